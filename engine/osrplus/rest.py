"""Rest, and a new game night."""

from dataclasses import dataclass, replace

from ..checks.state import Checks
from ..core.limits import Id
from ..core.play import Play
from ..core.refusal import Refusal
from ..core.words import listed
from .roster import Roster, RosterCommand


@dataclass(frozen=True)
class TakeRest(RosterCommand):
    """Any rest brings stances back, and a night's rest also heals one wound."""

    who: tuple[Id, ...]
    overnight: bool = True

    def run(self, roster: Roster, checks: Checks, play: Play) -> Roster:
        if not self.who:
            raise Refusal("Choose who rests.", "who")
        for hero in map(roster.hero, dict.fromkeys(self.who)):
            regained = [stance.name for stance in hero.stances if stance.used]
            if regained and checks.in_mid_scene:
                play.forbid(f"{hero.name} regains {listed(regained)} only by a rest outside the scene check.")
            heals = self.overnight and hero.wounds > 0
            rest = "rests for the night" if self.overnight else "rests"
            play.announce("rested", f"{hero.name} {rest}{' and heals a wound' if heals else ''}.", hero.id)
            stances = tuple(replace(stance, used=False) for stance in hero.stances)
            roster = roster.with_(replace(hero, wounds=hero.wounds - heals, stances=stances))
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
