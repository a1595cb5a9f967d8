"""HP, AP and MP."""

from dataclasses import dataclass
from typing import Annotated

from ..checks.state import Checks
from ..core.limits import Between, Id
from ..core.namesakes import shifts
from ..core.play import Play
from ..core.refusal import Refusal
from .hero import COUNTERS, MAX_POINTS, Adventurer, Counter, CounterName, Points
from .roster import Roster, RosterCommand


@dataclass(frozen=True)
class SetCounter(RosterCommand):
    hero: Id
    counter: CounterName
    now: Points

    def run(self, roster: Roster, checks: Checks, play: Play) -> Roster:
        hero = roster.hero(self.hero)
        most = _kept(hero, self.counter).most
        Counter(self.now, most).verify()
        play.announce("corrected", f"{hero.name}'s {self.counter}: now {self.now} of {most}.", hero.id)
        return roster.with_(hero.at(self.counter, self.now))

    def chooser(self, state: Roster) -> int:
        return self.hero


@dataclass(frozen=True)
class TakeDamage(RosterCommand):
    hero: Id
    points: Annotated[int, Between(1, MAX_POINTS)]

    def run(self, roster: Roster, checks: Checks, play: Play) -> Roster:
        hero = roster.hero(self.hero)
        _kept(hero, "HP")
        after = hero.damaged(self.points)
        told = "".join(f" {one}." for one in tallies(hero, after))
        play.announce("damaged", f"{hero.name} takes {self.points} damage.{told}", hero.id)
        return roster.with_(after)

    def chooser(self, state: Roster) -> int:
        return self.hero


def tallies(old: Adventurer, new: Adventurer) -> list[str]:
    """What has changed of a hero's counters, wounds and fate points."""
    pairs = list(zip(COUNTERS, old.counters, new.counters, strict=True))
    return shifts(
        [
            *(
                (f"Most {name}", was.most or None, now.most)
                for name, was, now in pairs
                if was.most != now.most
            ),
            *((name, was.now if was.most else now.most, now.now) for name, was, now in pairs if now.most),
            ("Wounds", old.wounds, new.wounds),
            ("Fate points", old.fate, new.fate),
        ]
    )


def _kept(hero: Adventurer, name: CounterName) -> Counter:
    if name not in hero.kept:
        raise Refusal(f"{hero.name} has no {name}. Give its most on their sheet first.")
    return hero.kept[name]
