"""The player display, drawn from the engine's `PlayerView`. static/js/stage.js fits it to the screen."""

import zlib

from engine.seats.view import PlayerView
from ui.kit.markup import EMPTY, Markup, h
from ui.kit.pages import Content, View
from ui.kit.widgets.buttons import icon
from ui.kit.widgets.faces import face
from ui.kit.widgets.layout import qr_code
from ui.scenery.clocks import clock_line

from .boards import boards
from .stage import stage


def display(view: View, player: PlayerView) -> Content:
    campaign, table = player.campaign, player.table
    style = "div.players.light" if campaign.gallery.is_light else "div.players"
    if view.code:
        code = h("div.join-code", h("h2", "Scan to take your seat"), qr_code(view, view.code))
        return Content(campaign.name, h(style, code), bare=True)
    acting = next((side.name for side in table.sides if side.to_act), None)
    clocks = [clock_line(one, "clock") for one in table.clocks]
    marquee = h(
        "div.marquee",
        acting and h("p", f"{acting} to act", table.round > 1 and h("small", f" round {table.round}")),
        bool(clocks) and h("div.clocks", clocks),
        bool(table.tension) and h("p.pool", icon("flame"), f"Tension {table.tension}"),
    )
    now = stage(player)
    return Content(
        campaign.name,
        h(style, marquee, now or boards(player), not now and _story(player), _moment(player)),
        bare=True,
    )


def _story(player: PlayerView) -> Markup:
    """Each line has an id of its own, so that a new one is a new element, and lands."""
    line = player.table.waiting.text if player.table.waiting else "".join(player.recent[:1])
    line = line if len(line) <= 240 else f"{line[:240].rpartition(' ')[0]}…"
    return h("p.story-line", line, id=f"line-{zlib.crc32(line.encode())}") if line else EMPTY


def _moment(player: PlayerView) -> Markup:
    if not (moment := player.moment):
        return EMPTY
    portrait = moment.name and face(player.campaign.look(moment.name))
    return h(
        f"div.moment.{moment.tone}",
        portrait,
        h("strong", moment.text),
        id=f"moment-{zlib.crc32(moment.text.encode())}",
        aria_hidden="true",
    )
