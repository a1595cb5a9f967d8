"""The first screen: the samples, and every campaign on this device."""

import re
from dataclasses import dataclass

from engine.core.refusal import Refusal
from engine.core.words import counted
from engine.games import GAMES
from engine.session import Session
from ui.campaigns.about import AboutPage
from ui.campaigns.files import export, export_raw, import_file
from ui.campaigns.links import PasteLinkPage
from ui.campaigns.offline import offline_status
from ui.host import Host
from ui.kit.actions import Intent, action
from ui.kit.intents import show
from ui.kit.markup import EMPTY, Markup, h, join
from ui.kit.navigation import Navigator
from ui.kit.notices import Notices
from ui.kit.pages import Content, GameScreens, Page, View, screen, sheet
from ui.kit.widgets.buttons import button, icon, icon_button, primary, row_button, two_lines
from ui.kit.widgets.inputs import choices, text_field
from ui.kit.widgets.layout import (
    banner,
    binned,
    buttons,
    fold,
    group,
    hint,
    rows,
    section,
    takes_drops,
    with_tools,
)
from ui.platform.dates import day
from ui.storage.shelf import Slot

from .manage import ErasePage, ManagePage, delete_campaign

UNNAMED = "Our campaign"


@screen("home")
@dataclass(frozen=True)
class HomePage(Page):
    def draw(self, view: View) -> Content:
        slots = view.shelf.slots()
        masthead = h(
            "div.masthead",
            h("span.crest", icon("d20")),
            h("h1", "Table Stakes"),
            h("p", "Run the scene. Know the odds. Keep your eyes on the table."),
        )
        first, *_ = games = [(kind, game) for kind, game in view.games.items() if game.samples]
        doors = h(
            "div.doors",
            _door(
                first[1].samples[0].label,
                "No set-up: you roll in three taps",
                _try_sample(first[0], 0),
                "swords",
            ),
            _door("New campaign", "For your own table", show(NewCampaignPage()), "plus"),
            takes_drops(_door("Import", "Open a campaign that you have", import_file(), "upload")),
        )
        more = fold(
            "Lessons and other samples", h("div.samples", [_samples(*one, one is first) for one in games])
        )
        links = buttons(
            button("Paste a link", show(PasteLinkPage()), "quiet"),
            button("About and credits", show(AboutPage()), "quiet"),
        )
        style = "div.home" if all(slot.marks.deleted for slot in slots) else "div.home.returning"
        return Content(
            "Table Stakes",
            h(style, masthead, doors, _campaigns(view, slots), more, offline_status(view), links),
        )


def _door(title: str, detail: str, intent: Intent, picture: str) -> Markup:
    return button(h("span", h("b", title), " ", h("small", detail)), intent, "row", icon=picture)


def _campaigns(view: View, slots: list[Slot]) -> Markup:
    kept = [one for one in slots if not one.marks.deleted]
    sound = [one for one in kept if not one.fault]
    deleted = [
        (one.name, delete_campaign(one.id, False), show(ErasePage(one.id)))
        for one in slots
        if one.marks.deleted
    ]
    yours = bool(kept) and section(
        "Your campaigns",
        [_damaged(one) for one in kept if one.fault],
        bool(sound) and rows([_row(view, one) for one in sound]),
        tool=bool(sound)
        and button("Export all", export([one.id for one in sound]), "quiet", icon="download"),
    )
    return join(yours, binned(deleted))


def _samples(kind: str, game: GameScreens, has_a_door: bool) -> Markup:
    head = h("div", h("h2", GAMES[kind].name), h("p", game.sample_pitch))
    guided = [
        button(two_lines(one.label, "Guided, in two minutes"), _try_sample(kind, at), "primary")
        for at, one in enumerate(game.samples)
        if one.is_guided
    ]
    tries = [
        button(one.label, _try_sample(kind, at))
        for at, one in enumerate(game.samples)
        if not one.is_guided and (at or not has_a_door)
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
    heroes: str = ""

    def draw(self, view: View) -> Content:
        kind = self.game if self.game in view.games else next(iter(view.games))
        game = self.field(lambda f: f.game)._replace(value=kind)
        body = join(
            text_field(view, self.field(lambda f: f.name), "Campaign name", UNNAMED),
            text_field(
                view, self.field(lambda f: f.heroes), "The heroes' names (optional)", "Odile, Bram, Tam"
            ),
            group("Game", choices(game, [(one, GAMES[one].name) for one in view.games])),
            hint(view.games[kind].pitch),
        )
        return Content(
            "New campaign",
            body,
            primary("Start the campaign", _start(self.name.strip() or UNNAMED, kind, self.heroes)),
        )


@action(Host, Navigator)
def _start(host: Host, pages: Navigator, name: str, game: str, heroes: str) -> None:
    session = Session.start(name, game)
    try:
        for hero in dict.fromkeys(filter(None, map(str.strip, re.split("[,;，、]", heroes)))):
            session = host.applied(session, pages.games[game].new_hero(session.campaign, hero))
    except Refusal as refusal:
        raise Refusal(refusal.message, "heroes") from None
    host.load(host.add(session))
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
