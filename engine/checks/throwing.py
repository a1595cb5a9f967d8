"""Dice, fate points and stances, for an act or for a hero's own check."""

from dataclasses import dataclass, replace

from ..core.limits import Id
from ..core.play import Play
from ..core.refusal import Refusal
from ..core.sums import Part
from ..core.words import signed
from .d6 import Pips, Throw
from .party import AnyCast, Party, Stance
from .roles import taking_part
from .state import Attempt, CheckCommand, Checks


def throw_dice(checks: Checks, face: int | None, play: Play) -> Checks:
    """Add a real die's face to the unfinished throw or, with no face, roll it out."""
    attempt = checks.attempt()
    at = next((at for at, throw in enumerate(attempt.throws) if not throw.is_complete), None)
    if at is None:
        raise Refusal("No die is waiting to be rolled.")
    throw = attempt.throws[at].showing(play.roll(6, face))
    while face is None and not throw.is_complete:
        throw = throw.showing(play.roll(6))
    throws = (*attempt.throws[:at], throw, *attempt.throws[at + 1 :])
    # A friend's real fate die does not change how the roller rolls.
    is_real = face is not None and play.player in (None, checks.roller)
    attempt = replace(attempt, throws=throws, real_dice=attempt.real_dice or is_real)
    play.reckon("rolled", f"The roll: {attempt.sum_text}." if throw.is_complete else f"A {face}: roll on.")
    return checks.with_attempt(attempt)


@dataclass(frozen=True)
class ThrowDie(CheckCommand):
    """The next face of an explosion, a confirmation, a fate die or a reroll."""

    die: Pips | None = None

    def run(self, checks: Checks, cast: AnyCast, play: Play) -> tuple[Checks, AnyCast]:
        return throw_dice(checks, self.die, play), cast


@dataclass(frozen=True)
class SpendFate(CheckCommand):
    """Any hero's fate point adds one more d6. With `real_die`, it waits for a `ThrowDie`."""

    hero: Id
    real_die: bool = False

    def run(self, checks: Checks, cast: AnyCast, play: Play) -> tuple[Checks, AnyCast]:
        attempt = checks.attempt()
        if not attempt.is_rolled:
            raise Refusal("A fate point is spent after the roll.")
        if attempt.is_critical_failure:
            raise Refusal("A fate point cannot undo a critical failure.")
        cast = cast.after_fate(self.hero, play)
        checks = checks.with_attempt(replace(attempt, throws=(*attempt.throws, Throw()), payer=self.hero))
        return (checks if self.real_die else throw_dice(checks, None, play)), cast


def in_the_roll(checks: Checks, party: Party) -> Party:
    """Those whose stances can serve: a hero in their own check, or everyone who takes part in the act."""
    if checks.solo:
        return party._replace(members=tuple(m for m in party.members if m.id == checks.solo.hero))
    return taking_part(party, checks.running())


def why_useless(stance: Stance, attempt: Attempt) -> str | None:
    if stance.effect != "reroll":
        return None
    if not attempt.is_rolled:
        return f"{stance.name} is a reroll, so roll first."
    if any(throw.is_critical_failure for throw in attempt.throws[1:]):
        return f"{stance.name} rerolls the first die, which cannot undo the fate die's critical failure."
    return None


@dataclass(frozen=True)
class UseStance(CheckCommand):
    """Do what the stance says: nothing, a modifier, or a reroll of the leader's die."""

    stance: Id
    real_die: bool = False

    def run(self, checks: Checks, cast: AnyCast, play: Play) -> tuple[Checks, AnyCast]:
        attempt = checks.attempt()
        member, stance = in_the_roll(checks, cast.party()).stance(self.stance)
        if reason := why_useless(stance, attempt):
            raise Refusal(reason)
        if stance.spent:
            wait = "a rest outside a scene check" if stance.used else "the next game night"
            play.forbid(f"{stance.name} has been used, and comes back after {wait}.")
        effect = {"nothing": "", "modifier": f" for {signed(stance.modifier)}", "reroll": " to reroll"}
        play.announce("stance_used", f"{member.name} uses {stance.name}{effect[stance.effect]}.", member.id)
        if stance.effect == "modifier":
            stances = (*attempt.stances, Part(stance.name, stance.modifier))
            checks = checks.with_attempt(replace(attempt, stances=stances))
        elif stance.effect == "reroll":
            throws = (Throw(edge=attempt.throws[0].edge), *attempt.throws[1:])
            checks = checks.with_attempt(replace(attempt, throws=throws))
            checks = checks if self.real_die else throw_dice(checks, None, play)
        return checks, cast.after_stance(stance.id)
