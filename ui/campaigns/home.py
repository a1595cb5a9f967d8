"""The first screen: the samples, and every campaign on this device."""

from typing import TYPE_CHECKING

from engine.campaign import GAME_NAMES, Game
from engine.core.words import counted
from engine.doubledown.table import Table
from engine.session import Session
from ui.actions import action, show
from ui.campaigns.files import export, export_raw, import_file
from ui.kit.markup import EMPTY, Markup, h, join
from ui.kit.widgets.buttons import button, icon, icon_button, primary, row_button
from ui.kit.widgets.fields import choices, text_field
from ui.kit.widgets.layout import banner, binned, buttons, group, hint, rows, section, with_tools
from ui.pages import Page, View, screen, sheet
from ui.platform.dates import day
from ui.storage.shelf import Slot

if TYPE_CHECKING:
    from ui.app import App

OFFLINE = {
    "unavailable": (
        "wifi-off",
        "Offline use needs HTTPS and a browser window that allows it. All else works here.",
    ),
    "saving": ("download", "Saving the app for offline use…"),
    "ready": ("circle-check", "Ready for offline use."),
    "update": ("circle-check", "Ready for offline use."),
    "failed": (
        "wifi-off",
        "The app could not be saved for offline use. Reload with a connection to try again.",
    ),
}
PITCHES: dict[Game, str] = {
    "doubledown": "Turn by turn with a d20: contested rolls, boons and banes. It can run scene checks too.",
    "osrplus": "A whole scene in one or three rolls of a d6: roles, stakes and raises.",
}


@screen
def home(view: View) -> Page:
    slots = view.shelf.slots()
    kept = [slot for slot in slots if not slot.marks.deleted]
    deleted = [
        (slot.name, delete_campaign(slot.id, False), show("campaigns.manage.erase", campaign=slot.id))
        for slot in slots
        if slot.marks.deleted
    ]
    sound = [slot for slot in kept if not slot.fault]
    yours = section(
        "Your campaigns",
        [_damaged(slot) for slot in kept if slot.fault],
        rows([_row(view, slot) for slot in sound])
        if sound
        else hint("Campaigns are saved on this device as you play."),
        buttons(
            button(
                "New campaign",
                show("campaigns.home.new_campaign"),
                "primary" if sound else "plain",
                icon="plus",
            ),
            button("Import", import_file(), icon="upload"),
            bool(sound) and button("Export all", export([slot.id for slot in sound]), icon="download"),
        ),
        binned(deleted),
    )
    samples = h(
        "div.samples",
        _sample("doubledown", "swords", "Three heroes, one dragon, turn by turn.", "Try the dragon fight"),
        _sample("osrplus", "dices", "A whole heist in three rolls.", "Try a scene check"),
    )
    masthead = h(
        "div.masthead",
        h("span.crest", icon("d20")),
        h("h1", "Table Stakes"),
        h("p", "Run the scene. Know the odds. Keep your eyes on the table."),
    )
    about = button("About and credits", show("campaigns.settings.about"), "quiet")
    order = (yours, samples) if kept else (samples, yours)
    return Page("Table Stakes", h("div.home", masthead, order, offline_status(view), about))


def offline_status(view: View) -> Markup:
    picture, text = OFFLINE[view.device.offline()]
    status = h("p.status", icon(picture), h("span", text))
    if not view.device.needs_home_screen():
        return status
    advice = (
        "Safari erases a site's saves after a week without a visit, unless it is on the Home Screen. Tap "
        "Share, then Add to Home Screen. The installed app starts empty, so export your campaigns and "
        "import them there."
    )
    return join(status, h("p.status", icon("share"), h("span", advice)))


def _sample(game: Game, picture: str, pitch: str, label: str) -> Markup:
    head = h("div", h("h2", GAME_NAMES[game]), h("p", pitch))
    return h(f"section.sample.{game}", icon(picture), head, primary(label, _try_sample(game)))


def _row(view: View, slot: Slot) -> Markup:
    assert slot.session
    game = slot.session.campaign.game
    heroes = counted(len(game.party if isinstance(game, Table) else game.active), "hero", "heroes")
    detail = f"{GAME_NAMES[game.kind]} · {heroes} · {day(view.device, slot.played)}"
    manage = icon_button("ellipsis", f"Manage {slot.name}", show("campaigns.manage.manage", campaign=slot.id))
    return with_tools(row_button(slot.name, detail, open_campaign(slot.id)), manage)


def _damaged(slot: Slot) -> Markup:
    return banner(
        "danger",
        f"{slot.name} cannot be opened. {slot.fault} It has been left exactly as it is.",
        button("Open the last good backup", _open_backup(slot.id)) if slot.session else EMPTY,
        button("Download the raw text", export_raw(slot.id)),
        button("Delete", delete_campaign(slot.id, True), "quiet"),
    )


@sheet
def new_campaign(view: View) -> Page:
    game: Game = view.get("game", "doubledown")
    body = join(
        text_field(view, "name", "Campaign name"),
        group("Game", choices("game", game, GAME_NAMES.items())),
        hint(PITCHES[game]),
    )
    return Page("New campaign", body, primary("Start the campaign", _start(view.text("name"), game)))


@action
def _start(app: "App", name: str, game: Game) -> None:
    app.open(app.add(Session.start(name, game)))


@action
def _try_sample(app: "App", game: Game) -> None:
    from engine.samples import dragon_fight, sample_scene_check

    app.open(app.add((dragon_fight if game == "doubledown" else sample_scene_check)(app.device.now())))
    if game == "osrplus":
        app.show("checks.act.act", {})


@action
def open_campaign(app: "App", campaign: str) -> None:
    app.open(campaign)


@action
def close_campaign(app: "App") -> None:
    app.close()


@action
def delete_campaign(app: "App", campaign: str, deleted: bool) -> None:
    app.shelf.mark(campaign, deleted=deleted)
    app.close()
    if deleted:
        app.say(f"{app.shelf.slot(campaign).name} is under Deleted, where it can be restored.")


@action
def _open_backup(app: "App", campaign: str) -> None:
    if backup := app.shelf.slot(campaign).session:
        app.open(app.add(backup))
        app.say("This is a copy made from the backup. The damaged save is untouched.")
