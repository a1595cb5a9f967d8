"""What a correction does to the table as it stands, in words."""

from collections.abc import Iterator
from typing import NamedTuple

from ..campaign import Campaign
from ..checks.grades import RESULTS
from ..scenery.state import Scenery


class Difference(NamedTuple):
    what: str
    was: str
    now: str


def differences(was: Campaign, now: Campaign) -> list[Difference]:
    old, new = ({(key, what): value for key, what, value in _readings(one)} for one in (was, now))
    found = (Difference(key[1], old.get(key, "none"), new.get(key, "none")) for key in old | new)
    return [one for one in found if one.was != one.now]


def _readings(campaign: Campaign) -> Iterator[tuple[int, str, str]]:
    game, checks = campaign.game, campaign.checks
    for scene in filter(None, (checks.scene, *checks.aside)):
        for number, act in enumerate(scene.acts, 1):
            result = RESULTS[act.attempt.judged(number, act.clean_at).result] if act.settled else "To roll"
            yield scene.id, scene.name if scene.is_single else f"Act {number}", result.lower()
    yield from campaign.rules.readings(game)
    for clock in game.clocks if isinstance(game, Scenery) else ():
        yield clock.id, clock.name, f"{clock.filled} of {clock.size}"
    for thread in campaign.memory.threads:
        yield thread.id, thread.text, "an open thread"
