"""An adventure as a file, as a link, and on paper."""

from dataclasses import dataclass

from engine import sharing
from engine.adventures.adventure import Adventure, Scene
from engine.campaign import Campaign
from engine.sharing import SharedAdventure
from ui.campaigns.links import SharePage
from ui.host import Host
from ui.kit.actions import action
from ui.kit.files import file_name, when_handed_over
from ui.kit.intents import show
from ui.kit.markup import EMPTY, Markup, h, join
from ui.kit.navigation import Navigator
from ui.kit.notices import Notices
from ui.kit.pages import Content, Link, Page, View, screen
from ui.kit.widgets.buttons import primary, row_button
from ui.pictures.pictures import on_paper
from ui.reference.printing import print_now

from .notes import notes_on_paper
from .parts import act_cards, person_line, scene_summary


def export_rows(view: View, adventure: Adventure) -> Markup:
    return join(
        row_button(
            "Export as Markdown", "It opens here again, or in any editor", _export(adventure.id), "download"
        ),
        view.device.can_share()
        and row_button("Share the file", "", _export(adventure.id, share=True), "share"),
        row_button("Share as a link", "For another GM, if it is short enough", _link(adventure.id), "link"),
        row_button("Print", "Pages to run it from", show(PrintAdventurePage(adventure.id)), "printer"),
    )


@action(Host, Notices)
def _export(host: Host, notices: Notices, wanted: int, *, share: bool = False) -> None:
    from engine.adventures.writing import write_adventure

    campaign = host.session.campaign
    adventure = campaign.prep.adventure(wanted)
    name = file_name(host.device, adventure.name, "md")
    text = write_adventure(adventure, campaign.rules.dialect(campaign.game))
    if share:
        host.device.share_file(name, text, when_handed_over(notices))
    else:
        host.device.save_file(name, text, "text/markdown", when_handed_over(notices))


@action(Host, Navigator)
def _link(host: Host, pages: Navigator, wanted: int) -> None:
    campaign = host.session.campaign
    shared = SharedAdventure(campaign.prep.adventure(wanted).as_written(), campaign.game.kind)
    # An open page is stored, so one that is too big is refused before it opens.
    sharing.pack(shared)
    pages.show(SharePage(shared))


def print_links(campaign: Campaign) -> list[Link]:
    kept = [one for one in campaign.prep.kept if one.outline or one.people]
    return [Link(one.name, "map", PrintAdventurePage(one.id), "Pages to run it from") for one in kept]


@screen("adventures.print")
@dataclass(frozen=True)
class PrintAdventurePage(Page):
    adventure: int

    def draw(self, view: View) -> Content:
        adventure = view.campaign.prep.adventure(self.adventure)
        gallery = view.campaign.gallery
        people = [
            h(
                "div.person",
                person_line(one),
                view.game.setup_cards(one.stats, to_tick=True) if one.stats else EMPTY,
                on_paper(gallery.of(one.id)),
            )
            for one in adventure.people
        ]
        body = h(
            "div.narrow.booklet",
            h("h2.title", adventure.name),
            notes_on_paper(adventure.notes, gallery.of(adventure.id)),
            [_scene(view, adventure, number, scene) for number, scene in enumerate(adventure.outline, 1)],
            bool(people) and h("section", h("h2", adventure.people_heading), people),
        )
        return Content("Print", body, primary("Print", print_now(), icon="printer"))


def _scene(view: View, adventure: Adventure, number: int, scene: Scene) -> Markup:
    return h(
        "section",
        h("header", h("h2", f"{number}. {scene.name}"), h("small", scene_summary(scene))),
        notes_on_paper(scene.notes, view.campaign.gallery.of(adventure.id)),
        on_paper(view.campaign.gallery.of(scene.id)),
        view.game.setup_cards(scene.setup, to_tick=True) if scene.setup else EMPTY,
        bool(scene.acts) and act_cards(scene),
    )
