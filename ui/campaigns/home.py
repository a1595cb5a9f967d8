"""The first screen: the samples, and every campaign on this device."""

from dataclasses import dataclass

from engine.core.words import counted
from engine.games import GAMES
from engine.session import Session
from ui.campaigns.about import AboutPage
from ui.campaigns.files import export, export_raw, import_file
from ui.campaigns.links import PasteLinkPage
from ui.campaigns.offline import offline_status
from ui.host import Host
from ui.kit.actions import action
from ui.kit.intents import show
from ui.kit.markup import EMPTY, Markup, h, join
from ui.kit.navigation import Navigator
from ui.kit.notices import Notices
from ui.kit.pages import Content, GameScreens, Page, View, screen, sheet
from ui.kit.widgets.buttons import button, icon, icon_button, primary, row_button, two_lines
from ui.kit.widgets.inputs import choices, text_field
from ui.kit.widgets.layout import banner, binned, buttons, group, hint, rows, section, with_tools
from ui.platform.dates import day
from ui.storage.shelf import Slot

from .manage import ErasePage, ManagePage, delete_campaign


@screen("home")
@dataclass(frozen=True)
class HomePage(Page):
    def draw(self, view: View) -> Content:
        slots = view.shelf.slots()
        samples = h(
            "div.samples", [_samples(kind, game) for kind, game in view.games.items() if game.samples]
        )
        masthead = h(
            "div.masthead",
            h("span.crest", icon("d20")),
            h("h1", "Table Stakes"),
            h("p", "Run the scene. Know the odds. Keep your eyes on the table."),
        )
        yours, about = _campaigns(view, slots), button("About and credits", show(AboutPage()), "quiet")
        order = (samples, yours) if all(slot.marks.deleted for slot in slots) else (yours, samples)
        return Content("Table Stakes", h("div.home", masthead, order, offline_status(view), about))


def _campaigns(view: View, slots: list[Slot]) -> Markup:
    kept = [one for one in slots if not one.marks.deleted]
    sound = [one for one in kept if not one.fault]
    deleted = [
        (one.name, delete_campaign(one.id, False), show(ErasePage(one.id)))
        for one in slots
        if one.marks.deleted
    ]
    return section(
        "Your campaigns",
        [_damaged(one) for one in kept if one.fault],
        rows([_row(view, one) for one in sound])
        if sound
        else hint("Campaigns are saved on this device as you play."),
        buttons(
            button("New campaign", show(NewCampaignPage()), "primary" if sound else "plain", icon="plus"),
            button("Import", import_file(), icon="upload"),
            button("Paste a link", show(PasteLinkPage()), icon="clipboard-paste"),
            bool(sound) and button("Export all", export([one.id for one in sound]), icon="download"),
        ),
        binned(deleted),
    )


def _samples(kind: str, game: GameScreens) -> Markup:
    head = h("div", h("h2", GAMES[kind].name), h("p", game.sample_pitch))
    guided = [
        button(two_lines(one.label, "Guided, in two minutes"), _try_sample(kind, at), "primary")
        for at, one in enumerate(game.samples)
        if one.is_guided
    ]
    tries = [
        button(one.label, _try_sample(kind, at)) for at, one in enumerate(game.samples) if not one.is_guided
    ]
    return h(f"section.sample.{kind}", icon(game.icon), head, buttons(guided), h("div.tries", tries))


def _row(view: View, slot: Slot) -> Markup:
    assert slot.session
    campaign = slot.session.campaign
    heroes = counted(len(campaign.rules.heroes(campaign.game)), "hero", "heroes")
    detail = f"{campaign.rules.name} · {heroes} · {day(view.device, slot.played)}"
    manage = icon_button("ellipsis", f"Manage {slot.name}", show(ManagePage(slot.id)))
    return with_tools(row_button(slot.name, detail, _open(slot.id)), manage)


def _damaged(slot: Slot) -> Markup:
    return banner(
        "danger",
        f"{slot.name} cannot be opened. {slot.fault} It has been left exactly as it is.",
        button("Open the last good backup", _open_backup(slot.id)) if slot.session else EMPTY,
        button("Download the raw text", export_raw(slot.id)),
        button("Delete", delete_campaign(slot.id, True), "quiet"),
    )


@sheet("campaigns.new")
@dataclass(frozen=True)
class NewCampaignPage(Page):
    name: str = ""
    game: str = ""

    def draw(self, view: View) -> Content:
        kind = self.game if self.game in view.games else next(iter(view.games))
        game = self.field(lambda f: f.game)._replace(value=kind)
        body = join(
            text_field(view, self.field(lambda f: f.name), "Campaign name"),
            group("Game", choices(game, [(one, GAMES[one].name) for one in view.games])),
            hint(view.games[kind].pitch),
        )
        return Content("New campaign", body, primary("Start the campaign", _start(self.name.strip(), kind)))


@action(Host, Navigator)
def _start(host: Host, pages: Navigator, name: str, game: str) -> None:
    host.load(host.add(Session.start(name, game)))
    pages.sent()


@action(Host, Navigator)
def _try_sample(host: Host, pages: Navigator, kind: str, at: int) -> None:
    sample = pages.games[kind].samples[at]
    campaign = host.add(sample.make(host.device.now()))
    host.shelf.mark(campaign, guided=sample.is_guided)
    host.load(campaign)
    pages.follow(host)
    if sample.first:
        pages.show(sample.first)


@action(Host)
def _open(host: Host, campaign: str) -> None:
    host.load(campaign)


@action(Host)
def close_campaign(host: Host) -> None:
    host.close()


@action(Host, Notices)
def _open_backup(host: Host, notices: Notices, campaign: str) -> None:
    if backup := host.shelf.slot(campaign).session:
        host.load(host.add(backup))
        notices.say("This is a copy made from the backup. The damaged save is untouched.")
