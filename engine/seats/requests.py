"""Asking players to roll or rest, their own proposals, and how a request follows the table."""

from dataclasses import dataclass, replace
from typing import Annotated

from ..campaign import Campaign, CampaignCommand, run
from ..core.limits import MAX_HEROES, Count, Id, Line
from ..core.play import Command, Play
from ..core.refusal import Refusal
from ..core.rows import put, without
from ..core.words import listed, sentences
from ..request import Askable, CommandText, Request, read_askable


@dataclass(frozen=True)
class AskFor(CampaignCommand):
    """Hand each command to its hero's player. `at_once` is the same, for those with nothing to choose."""

    commands: Annotated[tuple[CommandText, ...], Count(MAX_HEROES, "players to ask", least=1)]
    at_once: CommandText | None = None

    def run(self, campaign: Campaign, play: Play) -> Campaign:
        names: dict[str, list[str]] = {}
        for command in map(read_askable, self.commands):
            command, hero = _renewed(command, campaign, campaign), command.asked_of
            request = Request(play.new_id(), hero, command.text, command.task(campaign))
            names.setdefault(request.task, []).append(_name(campaign, hero))
            others = (one for one in campaign.requests if one.is_own or not _is_for(one, hero, command))
            campaign = replace(campaign, requests=(*others, request))
        for task, asked in names.items():
            play.announce("asked", f"The GM asks {listed(asked)} to {task}.")
        return run(campaign, read_askable(self.at_once), play) if self.at_once else campaign


@dataclass(frozen=True)
class ProposeRoll(CampaignCommand):
    """A player's own roll, for the GM to name a difficulty. Only the hero's picks are taken from `roll`."""

    hero: Id
    roll: CommandText
    trying: Line = ""

    def run(self, campaign: Campaign, play: Play) -> Campaign:
        name = _name(campaign, self.hero)
        roll = _answered(campaign.rules.plain_roll(campaign.game, self.hero), read_askable(self.roll))
        task = f"roll {_renewed(roll, campaign, campaign).picks(campaign)}"
        play.announce("asked", f"{name} asks to {task}.", self.hero)
        if self.trying:
            play.note("asked", f"{name} is trying: {self.trying}.", self.hero)
        request = Request(play.new_id(), self.hero, roll.text, task, "proposed", True, self.trying)
        others = (one for one in campaign.requests if not (one.is_own and one.hero == self.hero))
        return replace(campaign, requests=(*others, request))


@dataclass(frozen=True)
class AllowRoll(CampaignCommand):
    """Name the difficulty of a roll that was proposed. The die is still its player's."""

    request: Id
    difficulty: int

    def run(self, campaign: Campaign, play: Play) -> Campaign:
        if (request := open_request(campaign, self.request)).state != "proposed":
            raise Refusal("That roll has its difficulty.")
        plain = campaign.rules.plain_roll(campaign.game, request.hero, self.difficulty, is_own=True)
        roll = _answered(plain, request.command)
        request = replace(request, text=roll.text, task=roll.task(campaign), state="asked")
        play.announce("asked", f"The GM asks {_name(campaign, request.hero)} to {request.task}.")
        return _with(campaign, request)


@dataclass(frozen=True)
class AnswerRequest(CampaignCommand):
    """The player's part. It is played at once if it can be, and otherwise in its turn."""

    request: Id
    answer: CommandText

    def run(self, campaign: Campaign, play: Play) -> Campaign:
        if (request := open_request(campaign, self.request)).state == "proposed":
            raise Refusal("The GM has not named a difficulty yet.")
        command = _answered(request.command, read_askable(self.answer))
        if command.must_wait(campaign):
            play.announce("asked", f"{_name(campaign, request.hero)} is ready to {request.task}.")
        # It goes to the end of the line.
        ready = replace(request, text=command.text, state="ready")
        return replace(campaign, requests=(*without(campaign.requests, request.id), ready))


@dataclass(frozen=True)
class EndRequest(CampaignCommand):
    """The GM turns it down or takes it back, or the player who proposed it thinks again."""

    request: Id

    def run(self, campaign: Campaign, play: Play) -> Campaign:
        request = open_request(campaign, self.request)
        name = _name(campaign, request.hero)
        if play.player:
            text = f"{name} no longer asks to roll."
        elif request.state == "proposed":
            text = f"The GM turns down {name}'s roll."
        else:
            text = f"The GM no longer asks {name} to {request.task}."
        play.announce("request_ended", text, request.hero)
        return replace(campaign, requests=without(campaign.requests, request.id))


def open_request(campaign: Campaign, wanted: int) -> Request:
    if found := next((one for one in campaign.requests if one.id == wanted and one.state != "done"), None):
        return found
    raise Refusal("That request is over.")


def to_answer(requests: tuple[Request, ...], hero: int | None) -> Request | None:
    """The newest that waits for this hero's player, or else one whose answer they can still change."""
    own = [one for one in reversed(requests) if one.hero == hero and one.state in ("asked", "ready")]
    return min(own, key=lambda one: one.state == "ready", default=None)


def following(before: Campaign, campaign: Campaign, command: Command, play: Play) -> Campaign:
    """After any command: end the requests that cannot stand, and play those whose turn has come."""
    if not campaign.requests:
        return campaign
    if isinstance(command, Askable) and play.player is None and not _is_tied(play):
        campaign = _met(campaign, command)
    while True:
        before = campaign = _standing(before, campaign, play)
        ready = (one for one in campaign.requests if one.state == "ready")
        if not (request := next((one for one in ready if not one.command.must_wait(campaign)), None)):
            break
        try:
            campaign = _played(campaign, request, play)
        except Refusal as refusal:
            if isinstance(command, AnswerRequest) and command.request == request.id:
                raise Refusal(refusal.message, refusal.field) from None
            again = f"{_name(campaign, request.hero)} must choose again"
            play.announce("request_ended", sentences(refusal.message, again), request.hero)
            campaign = _with(campaign, replace(request, state="asked"))
    is_over = all(one.state == "done" for one in campaign.requests)
    return replace(campaign, requests=()) if is_over else campaign


def _met(campaign: Campaign, command: Askable) -> Campaign:
    """The GM has done it for the player."""
    for one in campaign.requests:
        if one.state != "done" and type(one.command) is type(command) and one.command.is_met_by(command):
            campaign = _with(campaign, replace(one, state="done"))
    return campaign


def _standing(before: Campaign, campaign: Campaign, play: Play) -> Campaign:
    heroes, kept = campaign.rules.heroes(campaign.game), []
    for one in campaign.requests:
        try:
            if one.state != "done":
                kept.append(replace(one, text=_renewed(one.command, before, campaign).text))
            elif one.hero in heroes and not one.is_own:
                kept.append(one)
        except Refusal as refusal:
            name = heroes.get(one.hero) or before.rules.heroes(before.game).get(one.hero, "A hero")
            text = sentences(refusal.message, f"{name} will not {one.task}")
            play.announce("request_ended", text, one.hero)
    return replace(campaign, requests=tuple(kept))


def _played(campaign: Campaign, request: Request, play: Play) -> Campaign:
    """In its player's name, so the override of the step that it follows does not reach it."""
    own = play.of_player(request.hero)
    after = run(campaign, request.command, own)
    play.events, play.next_id = [*play.events, *own.events], own.next_id
    return _with(after, replace(request, state="asked" if _is_tied(own) else "done"))


def _is_tied(play: Play) -> bool:
    """Then it is to be rolled again."""
    return any(event.kind == "tied" for event in play.events[-1:])


def _renewed(command: Askable, was: Campaign, now: Campaign) -> Askable:
    _name(now, command.asked_of)
    return command.renewed(was, now)


def _answered(asked: Askable, answer: Askable) -> Askable:
    if type(answer) is not type(asked) or answer.asked_of != asked.asked_of:
        raise Refusal("That is not what the GM asked for.")
    return asked.answered(answer)


def _is_for(request: Request, hero: int, like: Askable) -> bool:
    return request.hero == hero and (type(request.command) is type(like) or request.state == "done")


def _name(campaign: Campaign, hero: int) -> str:
    if name := campaign.rules.heroes(campaign.game).get(hero):
        return name
    raise Refusal("That hero is not in play.")


def _with(campaign: Campaign, request: Request) -> Campaign:
    return replace(campaign, requests=put(campaign.requests, request))
