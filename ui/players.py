"""The player display. It is drawn from the engine's `PlayerView` and nothing else."""

from typing import TYPE_CHECKING

from engine.core.refusal import Refusal
from engine.players import PlayerView, SeenCard, SeenCheck, SeenRoll, SeenSide, player_view
from ui.actions import action, back
from ui.checks.stakes import stake_cards
from ui.kit.markup import Markup, h, join
from ui.kit.widgets.buttons import button, icon, icon_button
from ui.kit.widgets.cards import side_head
from ui.kit.widgets.layout import empty
from ui.kit.widgets.marks import badge, pips, tag, tags
from ui.pages import Page, View, screen
from ui.platform.device import Device
from ui.platform.painter import Painter
from ui.shell import bare
from ui.storage.shelf import SAVE, Shelf

if TYPE_CHECKING:
    from ui.app import App


@screen
def players(view: View) -> Page:
    """On the GM's own phone, to hand round the table."""
    tools = join(
        icon_button("external-link", "Open in a second window", _open_window()),
        button("GM view", back(), "plain", key="p"),
    )
    return _page(player_view(view.session))._replace(tools=tools)


@action
def _open_window(app: "App") -> None:
    app.device.open_window(f"{app.device.address()}#players={app.place.campaign}")
    app.place = app.place.popped()


class PlayerWindow:
    """A second window, which follows the GM's saves and never writes."""

    def __init__(self, device: Device, campaign: str) -> None:
        self._device, self._campaign = device, campaign
        self._shelf, self._painter = Shelf(device.storage), Painter(device)
        self._latest = ""

    def draw(self, changed_key: str | None = None) -> None:
        if changed_key not in (None, SAVE + self._campaign):
            return
        try:
            seen = player_view(self._shelf.load(self._campaign, recent_only=True))
        except Refusal:
            text = "The player display works in the same browser as the GM's table. Open it again from there."
            self._painter.paint(bare(Page("Player display", empty("monitor", "No table to show", text))))
            return
        self._painter.paint(bare(_page(seen)))
        self._device.hold(back=False, awake=True, unsaved=False, picture=None)
        if seen.recent and seen.recent[0] != self._latest:
            self._latest = seen.recent[0]
            self._device.announce(self._latest, [])


def _page(seen: PlayerView) -> Page:
    acting = next((side.name for side in seen.sides if side.to_act), None)
    tension = seen.tension is not None and h("p.pool", icon("flame"), f"Tension {seen.tension}")
    body = h(
        "div.players",
        h("div.marquee", acting and h("p", f"{acting} to act"), tension),
        h("div.now", seen.check and _check(seen.check), seen.roll and _roll(seen.roll)),
        h("div.sides", map(_side, seen.sides)),
        h("ol.recent", [h("li", line) for line in seen.recent], aria_label="Lately"),
    )
    return Page(seen.name, body, bare=True)


def _side(side: SeenSide) -> Markup:
    head = side_head(side.name, to_act=side.to_act)
    return h("section.side", head, h("div.cards", map(_card, side.cards)))


def _card(card: SeenCard) -> Markup:
    kind, track = ("enemy", "health") if card.is_enemy else ("hero", "stress")
    return h(
        f"article.card.{kind}.{'dim' if card.state in ('Exhausted', 'OUT', 'Defeated', 'Dead') else ''}",
        h("h3", card.name, " ", badge(card.state)),
        h(
            "p.vitals",
            card.track and pips(track.title(), *card.track, track),
            card.detail and h("span", card.detail),
        ),
        tags(tag(seen.name, seen.level, "used" if seen.spent else "") for seen in card.tags),
    )


def _roll(roll: SeenRoll) -> Markup:
    dice = [h("div", h("h2", die.name), h("b.total", die.total), h("p", die.written)) for die in roll.dice]
    return h("section.landing", h("div.totals", dice), [h("p.verdict", line) for line in roll.lines])


def _check(check: SeenCheck) -> Markup:
    return h(
        "section.landing",
        h("h2", check.title),
        check.stakes is not None and stake_cards(check.stakes),
        check.offer and h("p.verdict", check.offer),
        [h("p", line) for line in check.settled],
    )
