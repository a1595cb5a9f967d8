"""The GM's side of requests: asking players to roll, answering their own rolls, and who has answered."""

from collections.abc import Callable
from dataclasses import dataclass

from engine.campaign import Campaign
from engine.core.words import listed
from engine.request import Request
from engine.seats.requests import AllowRoll, AskFor, EndRequest
from engine.seats.view import player_view
from ui.kit.actions import Intent
from ui.kit.intents import send, set_to, show
from ui.kit.markup import EMPTY, Markup, h, join
from ui.kit.pages import Content, Page, View, sheet
from ui.kit.widgets.buttons import button, chip, icon_button
from ui.kit.widgets.inputs import line, several
from ui.kit.widgets.layout import group, hint, section

from .hosting import seats_of

STATES = {"proposed": "Waiting for you", "asked": "Choosing", "ready": "Ready, in turn", "done": "Answered"}


@sheet("live.ask", keeps="nothing")
@dataclass(frozen=True)
class AskPage(Page):
    """With nobody picked, it asks everyone. The tap on a difficulty sends it."""

    who: tuple[int, ...] = ()
    stat: int | None = None

    def draw(self, view: View) -> Content:
        campaign, party = view.campaign, view.campaign.cast.party()
        able = {one.id: one.name for one in party.members if one.id in view.seated_heroes}
        so_far = bool(campaign.requests) and section("So far", [_row(view, one) for one in campaign.requests])
        if not able:
            return Content("Ask for a roll", join(so_far, hint("No hero who can roll has a seat.")))
        who, stat = self.field(lambda f: f.who), self.field(lambda f: f.stat)
        picked = [one for one in able if one in self.who]
        stats = [
            chip(name, set_to(stat, None if at == self.stat else at), on=at == self.stat)
            for at, name in enumerate(party.attributes)
        ]
        unseated = listed(one.name for one in party.members if one.id not in able)
        body = join(
            so_far,
            len(able) > 1
            and group(
                "Only some?", several(who, able.items()), chip("All but…", set_to(who, tuple(able)), on=None)
            ),
            group("Name a stat?", stats, style="chips.stat-chips"),
            unseated and hint(f"With no seat, and yours to roll for: {unseated}."),
        )

        def ask(difficulty: int) -> Intent:
            rolls = (
                campaign.rules.plain_roll(campaign.game, one, difficulty, self.stat) for one in picked or able
            )
            return send(AskFor(tuple(one.text for one in rolls)))

        names = listed(able[one] for one in picked or able) if picked or len(able) == 1 else "everyone"
        return Content("Ask for a roll", body, _difficulties(campaign, f"Ask {names}: how hard?", ask))


def _difficulties(campaign: Campaign, label: str, intent: Callable[[int], Intent]) -> Markup:
    chips = [
        chip(name, intent(number), on=None, detail=str(number or ""))
        for name, number in campaign.rules.difficulties.items()
    ]
    return h("div.how-hard", group(label, chips, style="chips.band-chips"))


def _name(view: View, request: Request) -> str:
    name, seats = view.campaign.rules.heroes(view.campaign.game)[request.hero], seats_of(view)
    return name if seats.is_playing(request.hero) or request.state != "asked" else f"{name} (away)"


def _row(view: View, request: Request) -> Markup:
    name = _name(view, request)
    end = request.state != "done" and icon_button(
        "x", f"Take back: {name}", send(EndRequest(request.id), "stay")
    )
    return line(name, end, f"{STATES[request.state]}: {request.task}")


def requests_in_the_dock(view: View) -> Markup:
    """A player's roll to answer, or else who is being waited for."""
    if not view.open_session or not (view.campaign.requests or view.seated_heroes):
        return EMPTY
    campaign, waiting = view.campaign, player_view(view.session).table.waiting
    proposed = [one for one in campaign.requests if one.state == "proposed"]
    if proposed and not (campaign.rules.waiting_on(campaign.game) or campaign.checks.solo):
        return _proposal(view, proposed[0], len(proposed) - 1)
    parts = [waiting.text] if waiting and waiting.hero in view.seated_heroes else []
    for state, title in STATES.items():
        if names := listed(_name(view, one) for one in campaign.requests if one.state == state):
            parts.append(f"{title}: {names}.")
    status = button(h("span.clamp", " ".join(parts)), show(AskPage()), "latest", icon="message-circle")
    return h("div.requests", status) if parts else EMPTY


def _proposal(view: View, request: Request, more: int) -> Markup:
    name = _name(view, request)
    text = h(
        "p.clamp",
        h("b", f"{name}: {request.trying}" if request.trying else name),
        " ",
        h("span", f"asks to {request.task}.", bool(more) and f" {more} more waiting."),
    )
    refuse = button(
        "Turn down", send(EndRequest(request.id), "stay"), "quiet", name=f"Turn down {name}'s roll"
    )
    chips = _difficulties(
        view.campaign, f"How hard for {name}", lambda n: send(AllowRoll(request.id, n), "stay")
    )
    return h("div.requests.proposal", h("div.prompt", text, refuse), chips)
