"""Handing a hero, an enemy or an encounter to another phone, by link or QR code."""

from typing import TYPE_CHECKING

from engine import sharing
from engine.campaign import GAME_NAMES
from engine.core.refusal import Refusal
from engine.core.rows import find
from engine.doubledown.library import look_up
from engine.doubledown.table import Table
from engine.osrplus.hero import ATTRIBUTES
from engine.session import Session
from engine.sharing import Shared, SharedAdventurer, SharedEncounter, SharedEnemy, SharedHero
from ui.actions import action, back
from ui.doubledown.cards import block_card
from ui.kit.markup import Markup, h, join
from ui.kit.widgets.buttons import button, primary, row_button
from ui.kit.widgets.cards import stat_grid
from ui.kit.widgets.layout import caution, hint, rows, section
from ui.kit.widgets.marks import tag, tags
from ui.pages import Page, View, sheet
from ui.platform.device import Device

if TYPE_CHECKING:
    from ui.app import App

# Beyond this, a code is too dense to scan from a phone's screen.
MOST_IN_A_QR_CODE = 1800


@sheet
def share(view: View) -> Page:
    shared = _subject(view)
    try:
        link = f"{view.device.address()}#share={sharing.pack(shared)}"
    except Refusal as refusal:
        return Page(f"Share {shared.name}", caution(refusal.message))
    body = join(
        _qr_code(view.device, link)
        if len(link) <= MOST_IN_A_QR_CODE
        else hint("This is too big for a QR code."),
        hint("Everything travels inside the link, with no server. Notes are left out."),
        h("input", value=link, readonly=True, aria_label="Link"),
    )
    send = view.device.can_share() and button("Share", _share_link(link), icon="share")
    return Page(f"Share {shared.name}", body, join(send, primary("Copy link", _copy(link), icon="copy")))


def _subject(view: View) -> Shared:
    game = view.campaign.game
    if not isinstance(game, Table):
        return sharing.share_adventurer(game.hero(view.id("hero")))
    if view.id("hero"):
        return sharing.share_hero(game, game.hero(view.id("hero")))
    if view.id("encounter"):
        return sharing.share_encounter(find(game.encounters, view.id("encounter"), "encounter"))
    return SharedEnemy(
        game.enemy(view.id("enemy")).block if view.id("enemy") else look_up(game, view.text("entry"))
    )


def _qr_code(device: Device, link: str) -> Markup:
    return h("div.qr", Markup(device.qr_code(link)), role="img", aria_label="QR code of the link")


@action
def _copy(app: "App", link: str) -> None:
    def done(copied: bool) -> None:
        app.handle(
            lambda: app.say(
                "Link copied."
                if copied
                else "This browser will not copy for us. Select the link and copy it."
            )
        )

    app.device.copy(link, done)


@action
def _share_link(app: "App", link: str) -> None:
    app.device.share_link(link)


@sheet
def received(view: View) -> Page:
    code = view.text("code")
    try:
        shared = sharing.unpack(code)
    except Refusal as refusal:
        return Page("That link will not open", caution(refusal.message), primary("OK", back()))
    game = sharing.game_of(shared)
    homes = [
        row_button(slot.name, "", _accept(code, slot.id), "plus")
        for slot in view.shelf.slots()
        if slot.session
        and not slot.fault
        and not slot.marks.deleted
        and slot.session.campaign.game.kind == game
    ]
    fresh = row_button("A new campaign", GAME_NAMES[game], _accept(code, None), "library-big")
    return Page(
        f"Shared with you: {shared.name}", join(_preview(shared), section("Add it to", rows(homes, fresh)))
    )


def _preview(shared: Shared) -> Markup:
    match shared:
        case SharedHero():
            stats = stat_grid(shared.stat_names, shared.stats)
            listed = [tag(line.name or "Unnamed", line.level) for line in shared.tags]
        case SharedAdventurer():
            stats = stat_grid(ATTRIBUTES, shared.attributes, "")
            listed = [tag(line.name) for line in (*shared.skills, *shared.story_tags, *shared.weaknesses)]
            listed += [tag(line.name) for line in shared.stances]
        case SharedEnemy():
            return block_card(shared.block)
        case SharedEncounter():
            return join([block_card(group.block, group.count) for group in shared.groups])
    return h("article.card.hero", h("h3", shared.name), stats, tags(listed))


@action
def _accept(app: "App", code: str, campaign: str | None) -> None:
    shared = sharing.unpack(code)
    # A new campaign is shelved only once the command is known to succeed.
    if campaign is None:
        fresh = Session.start(f"{shared.name[:60]}'s campaign", sharing.game_of(shared))
        campaign = app.add(fresh.apply(shared.added_to(fresh.campaign), app.dice, at=app.device.now()))
        app.open(campaign)
    elif campaign == app.place.campaign and app.session:
        app.run(shared.added_to(app.session.campaign), "close")
        return
    elif app.open(campaign) and app.session:
        app.run(shared.added_to(app.session.campaign))
    if isinstance(shared, SharedEnemy | SharedEncounter) and app.session:
        app.show(
            "prep.library.library" if isinstance(shared, SharedEnemy) else "prep.encounters.encounters", {}
        )
