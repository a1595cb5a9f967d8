"""Rest, and a new game night."""

from dataclasses import dataclass, replace

from ..checks.state import Checks
from ..core.limits import Id
from ..core.play import Play
from ..core.refusal import Refusal
from ..core.words import listed
from .counters import tallies
from .roster import Roster, RosterCommand


@dataclass(frozen=True)
class TakeRest(RosterCommand):
    """Any rest brings stances back. A night's also restores all MP, and heals a wound or else 1 HP."""

    who: tuple[Id, ...]
    overnight: bool = True

    def run(self, roster: Roster, checks: Checks, play: Play) -> Roster:
        if not self.who:
            raise Refusal("Choose who rests.", "who")
        for hero in map(roster.hero, dict.fromkeys(self.who)):
            regained = [stance.name for stance in hero.stances if stance.used]
            if regained and checks.in_mid_scene:
                play.forbid(f"{hero.name} regains {listed(regained)} only by a rest outside the scene check.")
            after = replace(hero, stances=tuple(replace(stance, used=False) for stance in hero.stances))
            if self.overnight:
                after = after.at("MP", hero.counter("MP").most)
                after = (
                    replace(after, wounds=hero.wounds - 1)
                    if hero.wounds
                    else after.at("HP", hero.counter("HP").now + 1)
                )
            rest = "rests for the night" if self.overnight else "rests"
            healed = " and heals a wound" * (after.wounds < hero.wounds)
            told = "".join(f" {one}." for one in tallies(hero, replace(after, wounds=hero.wounds)))
            play.announce("rested", f"{hero.name} {rest}{healed}.{told}", hero.id)
            roster = roster.with_(after)
        return roster


@dataclass(frozen=True)
class NewNight(RosterCommand):
    """Every tag is ready again. A used stance still needs its rest."""

    def run(self, roster: Roster, checks: Checks, play: Play) -> Roster:
        play.announce("night_started", "A new game night: every tag is ready again.")
        tags = {tag.id for hero in roster.heroes for tag in (*hero.story_tags, *hero.weaknesses)}
        roster = roster.marking(tags | {tag.id for tag in roster.shared_tags}, spent=False)
        for hero in roster.heroes:
            stances = tuple(replace(stance, used_tonight=False) for stance in hero.stances)
            roster = roster.with_(replace(hero, stances=stances))
        return roster
