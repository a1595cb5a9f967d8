"""One scene: reading it, changing it and starting it. And the notes of the one that is being played."""

from dataclasses import dataclass, replace
from typing import Literal

from engine.adventures.adventure import Adventure, Scene, Way
from engine.adventures.editing import CopyScene, DeleteScene, MarkScene, MoveScene
from engine.campaign import Campaign
from engine.core.refusal import Refusal
from engine.staging import FinishScene, PlayScene
from ui.checks.act import ActPage
from ui.checks.plans import PlanPage
from ui.kit.actions import Intent, action
from ui.kit.intents import send, show, swap
from ui.kit.markup import EMPTY, Markup, h, join
from ui.kit.navigation import Navigator
from ui.kit.pages import Content, Page, View, screen, sheet, tall_sheet
from ui.kit.widgets.buttons import button, icon, icon_button, primary, row_button
from ui.kit.widgets.inputs import choices
from ui.kit.widgets.layout import buttons, fold, group, hint, rows, section, with_tools
from ui.kit.widgets.marks import badge
from ui.pictures.pictures import add_picture_button, figures

from .forms import SceneFormPage
from .notes import AT_A_TIME, notes_markup, show_other_button, still_showing
from .parts import act_cards, scene_summary
from .people import add_button, people_list

Tab = Literal["notes", "scenes", "people"]
TABS: tuple[tuple[Tab, str], ...] = (("notes", "Notes"), ("scenes", "Scenes"), ("people", "People"))
WAYS: dict[Way, tuple[str, str]] = {
    "action": ("Play it in turns", "swords"),
    "check": ("Play it as a check", "dices"),
    "talk": ("Play it as talk", "message-circle"),
}


def start(scene: Scene, way: Way, *, afresh: bool = False) -> Intent:
    return send(
        PlayScene(scene.id, way, afresh),
        ActPage() if way == "check" else NotesPage() if way == "talk" else "table",
    )


def is_on(campaign: Campaign, scene: Scene) -> bool:
    return campaign.prep.current == scene.id and not scene.played


def scene_button(campaign: Campaign, number: int, scene: Scene, forecast: Markup = EMPTY) -> Markup:
    """Each state has its own shape and word."""
    state = "current" if is_on(campaign, scene) else "played" if scene.played else "left"
    word = {"current": badge("Now", "turn"), "played": badge("Played"), "left": EMPTY}[state]
    text = h("span", h("b", scene.name, " ", word), " ", h("small", scene_summary(scene)), " ", forecast)
    mark = h("i.number", icon("check") if scene.played else number, aria_hidden="true")
    return button(join(text, mark), show(ScenePage(scene.id)), f"row.scene.{state}")


def outline_rows(view: View, adventure: Adventure) -> Markup:
    def row(number: int, scene: Scene) -> Markup:
        is_ahead = not scene.played and not is_on(view.campaign, scene)
        forecast = view.game.forecast(view, scene.setup) if scene.setup and is_ahead else EMPTY
        if is_on(view.campaign, scene):
            go = icon_button("notebook-text", f"Notes of {scene.name}", _to_notes())
        elif scene.acts and scene.ways[0] == "action":
            go = join(
                icon_button("dices", f"Start {scene.name} as a check", start(scene, "check")),
                icon_button("swords", f"Start {scene.name} in turns", start(scene, "action")),
            )
        else:
            go = icon_button("play", f"Start {scene.name}", start(scene, scene.ways[0]))
        return with_tools(scene_button(view.campaign, number, scene, forecast), go)

    return rows(row(number, scene) for number, scene in enumerate(adventure.outline, 1))


@action(Navigator)
def _to_notes(pages: Navigator) -> None:
    pages.close_all()
    pages.show(NotesPage())


def _kept(campaign: Campaign, scene: int) -> tuple[Adventure, Scene]:
    adventure, found = campaign.prep.scene(scene)
    if adventure.deleted or found.deleted:
        raise Refusal("That scene has been deleted.")
    return adventure, found


@screen("adventures.scene")
@dataclass(frozen=True)
class ScenePage(Page):
    scene: int
    shown: int = AT_A_TIME

    def draw(self, view: View) -> Content:
        adventure, scene = _kept(view.campaign, self.scene)
        setup_page, number = view.game.setup_page(scene.id), adventure.outline.index(scene) + 1

        def edit(what: str, page: Page) -> Markup:
            return button("Edit", show(page), "quiet", icon="pencil", name=f"Edit the {what}")

        notes = notes_markup(view, adventure, scene, self.field(lambda f: f.shown))
        sections = [
            section(
                "Notes",
                notes or hint("What happens here, and what you will read aloud."),
                figures(view, scene.id),
                tool=edit("notes", SceneFormPage(scene.id)),
            )
        ]
        if scene.setup and setup_page:
            cards = join(view.game.forecast(view, scene.setup), view.game.setup_cards(scene.setup))
            sections.append(section("On the table", cards, tool=edit(view.game.setup_name, setup_page)))
        if scene.acts:
            sections.append(section("Scene check", act_cards(scene), tool=edit("acts", PlanPage(scene.id))))
        additions = buttons(
            button(view.game.setup_name.capitalize(), show(setup_page), icon="plus")
            if setup_page and not scene.setup
            else EMPTY,
            add_picture_button(scene.id),
            not scene.acts and button("Acts of a check", show(PlanPage(scene.id)), icon="plus"),
        )
        return Content(
            scene.name,
            h("div.narrow", sections, additions),
            self._ways(view.campaign, scene),
            icon_button("ellipsis", "More for this scene", show(SceneMenuPage(scene.id))),
            subtitle=f"Scene {number} of {len(adventure.outline)} · {adventure.name}",
        )

    def _ways(self, campaign: Campaign, scene: Scene) -> Markup:
        first, *others = scene.ways
        if is_on(campaign, scene):
            return join(
                button("Start it again", start(scene, first, afresh=True)),
                primary("To the table", _to_notes()),
            )
        if not others:
            return primary(
                "Play it again" if scene.played else "Start the scene", start(scene, first), icon="play"
            )
        other = [button(WAYS[way][0], start(scene, way)) for way in others]
        return join(other, primary(WAYS[first][0], start(scene, first)))


@sheet("adventures.scene_menu", keeps="nothing")
@dataclass(frozen=True)
class SceneMenuPage(Page):
    scene: int

    def draw(self, view: View) -> Content:
        home, scene = _kept(view.campaign, self.scene)
        mark = "Mark as still to play" if scene.played else "Mark as played"
        others = [
            button(one.name, send(MoveScene(scene.id, one.id)), "chip")
            for one in view.campaign.prep.kept
            if one.id != home.id
        ]
        body = join(
            rows(
                row_button(mark, "", send(MarkScene(scene.id, not scene.played)), "circle-check"),
                row_button("Copy", "The copy comes straight after it", send(CopyScene(scene.id)), "copy"),
                row_button("Delete", "It waits under Deleted", send(DeleteScene(scene.id)), "trash-2"),
            ),
            bool(others) and group("Move it to", others),
        )
        return Content(scene.name, body)


@tall_sheet("adventures.notes", keeps="nothing")
@dataclass(frozen=True)
class NotesPage(Page):
    """All that the GM looks up in mid-scene."""

    tab: Tab = "notes"
    query: str = ""
    shown: int = AT_A_TIME

    def draw(self, view: View) -> Content:
        if not (current := view.campaign.prep.current_scene):
            raise Refusal("No adventure is being played.")
        adventure, scene = current
        footer = join(
            not scene.played and button("Finish the scene", send(FinishScene(), "table")),
            primary("To the check", swap(ActPage()), icon="dices")
            if view.campaign.checks.in_mid_scene
            else next_button(adventure, scene),
        )
        if self.tab == "people":
            body = people_list(view, adventure, self.field(lambda f: f.query))
            footer = add_button(adventure, self.query, (self, replace(self, query="")), is_met=True)
        else:
            body = (
                outline_rows(view, adventure) if self.tab == "scenes" else self._notes(view, adventure, scene)
            )
        tabs = h("div.tabs", choices(self.field(lambda f: f.tab), TABS), role="group", aria_label="Show")
        return Content(scene.name, join(tabs, body), footer)

    def _notes(self, view: View, adventure: Adventure, scene: Scene) -> Markup:
        campaign, shown = view.campaign, self.field(lambda f: f.shown)
        rolls = [
            button(one.label, show(one.page), "chip", icon=one.icon, name=f"Roll for {one.label}")
            for one in view.game.rolls(campaign)
        ]
        under_way = (
            "check" if campaign.checks.in_mid_scene else "action" if campaign.is_in_a_scene else "talk"
        )
        ways = [
            button(WAYS[way][0], start(scene, way), icon=WAYS[way][1])
            for way in scene.ways
            if len(scene.ways) > 1 and way != under_way
        ]
        own = notes_markup(view, adventure, None, shown)
        about = own and fold(f"About {adventure.name}", own)
        is_first = not any(one.played for one in adventure.outline)
        return join(
            still_showing(view, scene.notes),
            is_first and about,
            under_way == "talk"
            and bool(rolls)
            and h("div.chips.rolls", rolls, role="group", aria_label="Rolls"),
            notes_markup(view, adventure, scene, shown) or hint("This scene has no notes."),
            figures(view, scene.id),
            buttons(
                ways,
                show_other_button(adventure, scene),
                add_picture_button(scene.id),
                button("Edit the notes", show(SceneFormPage(scene.id)), icon="pencil"),
            ),
            not is_first and about,
        )


def next_button(adventure: Adventure, scene: Scene) -> Markup:
    if not (upcoming := adventure.next_after(scene.id)):
        return EMPTY
    label = h("span.clamp", f"Next: {upcoming.name}")
    return button(label, show(ScenePage(upcoming.id)), "primary.next")
