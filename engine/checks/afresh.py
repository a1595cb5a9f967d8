"""An act or a hero's own check that is over, as a correction takes it up again."""

from abc import ABC
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from ..core.play import Play
from ..settling import Die, Settling, no_dice
from .d6 import Throw
from .party import Party
from .state import Attempt

LABELS = {"pair": "Second die", "confirmation": "Confirmation", "explosion": "Explosion"}


class SettlingD6(Settling, ABC):
    sides = 6

    def roll_name(self, now: Any) -> str:
        if solo := now.checks.solo:
            return f"{solo.name}'s check"
        scene = now.checks.running()
        return f"{scene.act.leader}'s roll" + f" in act {scene.number}" * (not scene.is_single)

    def dice(self, now: Any) -> list[Die]:
        attempt = now.checks.attempt()

        def die(which: int, throw: Throw, at: int) -> Die:
            label = LABELS.get(replace(throw, faces=throw.faces[:at]).waits_for or "")
            return Die(label or ("Fate die" if which else "First die"), (*throw.faces, None)[at])

        return [die(which, attempt.throws[which], at) for which, at in _places(attempt)]

    def showing(self, now: Any, die: int, face: int) -> Any:
        """The faces after it are kept for as long as the throw still calls for them."""
        attempt = now.checks.attempt()
        which, at = (places := _places(attempt))[min(die, len(places) - 1)]
        old = attempt.throws[which]
        throw = replace(old, faces=old.faces[:at]).showing(Play(no_dice, 0).roll(6, face))
        for later in old.faces[at + 1 :]:
            throw = throw if throw.is_complete else throw.showing(later)
        throws = (*attempt.throws[:which], throw, *attempt.throws[which + 1 :])
        return replace(now, checks=now.checks.with_attempt(replace(attempt, throws=throws)))

    def called_off(self, now: Any) -> Any:
        if (checks := now.checks).solo:
            return replace(now, checks=replace(checks, solo=None, solos=checks.solos + 1))
        act = replace(checks.running().act, attempt=Attempt(), leader="", leader_id=None)
        return replace(now, checks=checks.with_act(act))

    def doubts(self, was: Any, now: Any) -> Iterator[str]:
        spent, before = _spent(now.cast.party()), _spent(was.cast.party())
        for tag in was.checks.attempt().tags & (spent.keys() - before.keys()):
            yield f"{spent[tag]} would have been spent."


def _places(attempt: Attempt) -> list[tuple[int, int]]:
    """Each is a throw and a place among its faces. An unfinished throw has one more."""
    throws = enumerate(attempt.throws)
    return [(which, at) for which, one in throws for at in range(len(one.faces) + (not one.is_complete))]


def _spent(party: Party) -> dict[int, str]:
    tags = (*party.shared_tags, *(tag for one in party.members for tag in (*one.story_tags, *one.weaknesses)))
    return {tag.id: tag.name for tag in tags if tag.spent}
