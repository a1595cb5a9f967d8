"""An act: its stakes, a raise or wager, the roll, and the verdict."""

from dataclasses import dataclass, replace
from typing import Literal, Self

from ..core.facts import Ended, SceneBegan
from ..core.limits import Id, Line
from ..core.play import Play
from ..core.refusal import Pending, Refusal
from ..core.sums import known
from ..core.words import sentences
from ..request import Askable, Situation
from .afresh import SettlingD6
from .casting import line_up_of
from .d6 import Pips, Throw
from .grades import LADDERS, RESULTS, ROWS, Row, Verdict, grade_name
from .party import AnyCast
from .roles import LineUp, objections, parts_of, taking_part
from .state import UNNAMED, Act, CheckCommand, Checks, Raise, Said, SceneCheck, Stakes, saying
from .throwing import throw_dice


def _before_the_roll(checks: Checks) -> Act:
    checks.require_no_solo()
    act = checks.running().act
    if act.attempt.throws:
        raise Refusal("This act has been rolled.")
    return act


def _on_offer(checks: Checks) -> tuple[Act, Raise]:
    act = _before_the_roll(checks)
    if not act.raised or act.raised.state != "offered":
        raise Refusal("No raise or wager is on offer.")
    return act, act.raised


@dataclass(frozen=True)
class SetStakes(CheckCommand):
    """State the stakes of the act in play, and the row that a clean success needs."""

    stakes: Stakes
    clean_at: Row = "good"

    def run(self, checks: Checks, cast: AnyCast, play: Play) -> tuple[Checks, AnyCast]:
        act = checks.running().act
        if act.attempt.throws:
            play.forbid("Stakes are stated before the roll.")
        written = "".join(
            f" {name}: {text}." for key, name in RESULTS.items() if (text := getattr(self.stakes, key))
        )
        play.announce("stakes_set", f"The stakes are set; clean needs {self.clean_at.title()}.{written}")
        return checks.with_act(replace(act, stakes=self.stakes, clean_at=self.clean_at)), cast


@dataclass(frozen=True)
class OfferRaise(CheckCommand):
    """The GM offers a raise, or the party proposes a wager."""

    kind: Literal["raise", "wager"]
    prize: Line = ""

    def run(self, checks: Checks, cast: AnyCast, play: Play) -> tuple[Checks, AnyCast]:
        act = _before_the_roll(checks)
        if not checks.running().allows_raise:
            play.forbid("There is no raise or wager in act 1 of three.")
        if act.is_raised:
            raise Refusal("An act takes one raise or wager at most.")
        voices: tuple[Said, ...] = ()
        if play.player:
            if act.raised and act.raised.state == "offered":
                raise Refusal(f"A {act.raised.kind} is on offer already.")
            if not self.prize:
                raise Refusal("Say what you want to win.", "prize")
            voices = (
                Said(play.player, taking_part(cast.party(), checks.running()).member(play.player).name),
            )
        who = voices[0].name if voices else "The party"
        offer = "The GM offers a raise" if self.kind == "raise" else f"{who} proposes a wager"
        play.announce("raise_offered", f"{offer}: {self.prize}." if self.prize else f"{offer}.")
        return checks.with_act(replace(act, raised=Raise(self.kind, self.prize, voices=voices))), cast


@dataclass(frozen=True)
class WeighIn(CheckCommand):
    """A player's answer to the raise or wager on offer. The GM still decides."""

    hero: Id
    agrees: bool

    def run(self, checks: Checks, cast: AnyCast, play: Play) -> tuple[Checks, AnyCast]:
        act, offer = _on_offer(checks)
        member = taking_part(cast.party(), checks.running()).member(self.hero)
        play.announce(
            "answered", f"{member.name} is {'for' if self.agrees else 'against'} the {offer.kind}.", member.id
        )
        voices = saying(offer.voices, Said(member.id, member.name, agrees=self.agrees))
        return checks.with_act(replace(act, raised=replace(offer, voices=voices))), cast


@dataclass(frozen=True)
class AnswerRaise(CheckCommand):
    """Accept or decline what is on offer. Accepting with another `prize` alters it."""

    accept: bool
    prize: Line | None = None

    def run(self, checks: Checks, cast: AnyCast, play: Play) -> tuple[Checks, AnyCast]:
        act, offer = _on_offer(checks)
        if not self.accept:
            play.announce("raise_declined", f"The {offer.kind} is declined.")
            return checks.with_act(replace(act, raised=replace(offer, state="declined"))), cast
        prize = offer.prize if self.prize is None else self.prize
        altered = "" if prize == offer.prize else f" The prize is altered{prize and ': '}{prize}."
        play.announce("raise_accepted", f"The {offer.kind} is accepted, for −2 to the roll.{altered}")
        return checks.with_act(replace(act, raised=Raise(offer.kind, prize, "accepted"))), cast


@dataclass(frozen=True)
class RollAct(CheckCommand, Askable):
    """Fix the line-up and roll. `die` is a real die's first face."""

    line_up: LineUp
    die: Pips | None = None

    def run(self, checks: Checks, cast: AnyCast, play: Play) -> tuple[Checks, AnyCast]:
        act, scene, line_up = _before_the_roll(checks), checks.running(), self.line_up
        if act.raised and act.raised.state == "offered":
            raise Pending(f"Accept or decline the {act.raised.kind} first.")
        party = taking_part(cast.party(), scene)
        parts, leader = (*known(parts_of(party, line_up)), *act.raise_parts), party.member(line_up.leader)
        for reason in objections(party, line_up, single=scene.is_single):
            play.forbid(reason)
        play.announce("led", f"{leader.name} leads {act_name(scene)}.", leader.id)
        helped = tuple(helper.trait for helper in (line_up.skill, line_up.story_tag) if helper)
        attempt = replace(
            act.attempt, parts=parts, throws=(Throw(),), helped=helped, weakness=line_up.weakness
        )
        checks = checks.with_act(replace(act, attempt=attempt, leader=leader.name, leader_id=leader.id))
        return throw_dice(checks, self.die, play), cast

    @property
    def asked_of(self) -> int:
        return self.line_up.leader

    def task(self, now: Situation) -> str:
        return f"roll for {act_name(now.checks.running())}"

    def must_wait(self, now: Situation) -> bool:
        raised = now.checks.running().act.raised
        return bool(now.checks.solo or (raised and raised.state == "offered"))

    def renewed(self, was: Situation, now: Situation) -> Self:
        """It follows the line-up, for as long as the same hero leads."""
        old, scene = was.checks.scene, now.checks.scene
        if not now.checks.in_mid_scene or scene.act.attempt.throws or (old and old.id != scene.id):
            raise Refusal("That act is not waiting for a roll.")
        party = taking_part(now.cast.party(), scene)
        line_up = line_up_of(party, scene, scene.act.casting) if party.members else None
        if not line_up or line_up.leader != self.asked_of:
            raise Refusal("The line-up has another leader.")
        return replace(self, line_up=line_up)

    def is_met_by(self, other: Self) -> bool:
        return True

    def masked(self) -> Self:
        return replace(self, die=None)

    def answered(self, answer: Self) -> Self:
        return replace(self, die=answer.die)


@dataclass(frozen=True)
class SettleAct(CheckCommand, SettlingD6):
    """Give the verdict. After the last act comes the recap."""

    def run(self, checks: Checks, cast: AnyCast, play: Play) -> tuple[Checks, AnyCast]:
        checks.require_no_solo()
        scene = checks.running()
        act, attempt = scene.act, scene.act.attempt
        if not attempt.is_rolled:
            raise Refusal("Finish the roll first.")
        play.announce("settled", outcome(act, scene.number))
        verdict = attempt.judged(scene.number, act.clean_at)
        if scene.number == 1:
            name = "" if scene.name == UNNAMED else scene.name
            play.remember(SceneBegan(name, scene.id, is_name_secret=scene.is_name_secret))
        play.remember(Ended(_as_recalled(scene, verdict), scene.id))
        poor = verdict.result == "poor"
        cast = cast.after_roll(attempt.helped, attempt.weakness, play, poor=poor).after_act(
            verdict.result, play
        )
        scene = scene.with_act(replace(act, settled=True))
        if scene.is_finished:
            lines = [
                f"Act {n}: {sentences(demand(one, n), *told_by(one), outcome(one, n))}"
                for n, one in enumerate(scene.acts, 1)
            ]
            play.announce(
                "recapped", "\n".join([f"Recap of {scene.public_name or 'the scene check'}.", *lines])
            )
        return replace(checks, scene=scene), cast


def act_name(scene: SceneCheck) -> str:
    return "the single act" if scene.is_single else f"act {scene.number} of 3"


def headline(verdict: Verdict) -> str:
    if verdict.critical == "failure":
        return "A critical failure, and so a poor result."
    if verdict.result == "poor":
        return f"A poor result, with a total of {verdict.total}."
    result = "A clean success" if verdict.result == "clean" else "Success at a cost"
    critical = " A critical success!" if verdict.critical else ""
    return f"{result}: {verdict.total} is {grade_name(verdict.grade)}.{critical}"


def _as_recalled(scene: SceneCheck, verdict: Verdict) -> str:
    """The act in play, for the night's recap."""
    act, which = scene.act, "it" if scene.is_single else f"act {scene.number}"
    results = {"clean": "a clean success", "cost": "success at a cost", "poor": "a poor result"}
    led = f"{act.leader or 'The party'} led {which} to {results[verdict.result]}"
    stakes = getattr(act.stakes, verdict.result)
    return sentences(f"{led}: {stakes}" if stakes else led, prize_line(act, verdict), *told_by(act))


def told_by(act: Act) -> list[str]:
    return [f"{one.name}: {one.text}" for one in act.lines]


def demand(act: Act, number: int) -> str:
    """Who led, and what the act asked of them."""
    least = LADDERS[number][ROWS.index(act.clean_at)]
    if least is None:
        return sentences(act.leader and f"{act.leader} led", "Any total would be a clean success")
    needed = f"{least} or more"
    if not act.leader:
        return f"A clean success needed {needed}."
    return f"{act.leader} led, and needed {needed} for a clean success."


def prize_line(act: Act, verdict: Verdict) -> str:
    if not act.raised or not act.is_raised:
        return ""
    line = f"The {act.raised.kind} is {'lost' if verdict.result == 'poor' else 'won'}"
    return f"{line}: {act.raised.prize}" if act.raised.prize else f"{line}."


def outcome(act: Act, number: int) -> str:
    verdict = act.attempt.judged(number, act.clean_at)
    return sentences(headline(verdict), getattr(act.stakes, verdict.result), prize_line(act, verdict))
