"""An OSR+ hero in a link."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from itertools import count
from typing import Annotated, Literal, Self

from ..checks.party import Stance, Trait
from ..checks.state import Checks
from ..core.limits import MAX_HEROES, Count, Name, Notes
from ..core.names import unused_name
from ..core.namesakes import namesake, paired, shifts
from ..core.play import Play
from ..plugin import LinkCommand
from .counters import tallies
from .hero import ATTRIBUTES, STARTING_FATE, Adventurer, Counters, Score, Scores
from .heroes import StanceLine, StanceLines, TraitLine, TraitLines
from .roster import Roster, RosterCommand


@dataclass(frozen=True)
class SharedAdventurer(RosterCommand, LinkCommand):
    """`spent` holds positions among the hero's skills, tags and stances. Older links have no `counters`."""

    name: Name
    attributes: Scores
    skills: TraitLines
    story_tags: TraitLines
    weaknesses: TraitLines
    stances: StanceLines
    damage: Scores = (0, 0, 0)
    wounds: Score = 0
    fate: Score = STARTING_FATE
    spent: tuple[int, ...] = ()
    kind: Literal["adventurer"] = "adventurer"
    counters: Counters | None = None

    @property
    def title(self) -> str:
        return self.name

    def run(self, roster: Roster, checks: Checks, play: Play) -> Roster:
        if not (old := known_as(roster, self.name)):
            blank = Adventurer(play.new_id(), self.name)
            play.announce("hero_added", f"{self.name} joins the party.", blank.id)
            return self._written_over(blank, roster, play.new_id)
        if not (changes := self.changes(roster)):
            return roster
        play.note("corrected", f"{old.name}'s sheet is updated. {'. '.join(changes)}.", old.id)
        return self._written_over(old, roster, play.new_id)

    def changes(self, state: Roster) -> list[str] | None:
        if not (old := known_as(state, self.name)):
            return None
        new = self._written_over(old, state, count(-1, -1).__next__).hero(old.id)
        return list(_changes(old, new))

    def as_copy(self, state: Roster) -> Self:
        return replace(self, name=unused_name(self.name, (hero.name for hero in state.heroes)))

    def as_hero(self) -> Adventurer:
        """For a preview."""
        return self._written_over(Adventurer(0, self.name), Roster(), count(1).__next__).hero(0)

    def _written_over(self, old: Adventurer, roster: Roster, new_id: Callable[[], int]) -> Roster:
        """Whatever stays keeps its id, which a check in progress may be holding."""

        def traits(lines: TraitLines, held: tuple[Trait, ...]) -> tuple[Trait, ...]:
            pairs = zip(lines, paired(lines, held), strict=True)
            return tuple(was or Trait(new_id(), line.name) for line, was in pairs)

        def stance(line: StanceLine, was: Stance | None) -> Stance:
            base = was or Stance(new_id(), line.name)
            return replace(base, effect=line.effect, modifier=line.modifier, nightly=line.nightly)

        hero = replace(
            old,
            attributes=self.attributes,
            skills=traits(self.skills, old.skills),
            story_tags=traits(self.story_tags, old.story_tags),
            weaknesses=traits(self.weaknesses, old.weaknesses),
            stances=tuple(map(stance, self.stances, paired(self.stances, old.stances))),
            damage=self.damage,
            wounds=self.wounds,
            fate=self.fate,
            status="active",
            counters=self.counters or old.counters,
        )
        turned = {
            one.id: at in self.spent for at, one in enumerate(hero.traits) if one.spent != (at in self.spent)
        }
        used = {trait for trait, is_spent in turned.items() if is_spent}
        return roster.with_(hero).marking(used, spent=True).marking(turned.keys() - used, spent=False)


@dataclass(frozen=True)
class Arrival:
    sheet: SharedAdventurer
    notes: Notes = ""


@dataclass(frozen=True)
class BringAdventurers(RosterCommand):
    """Add or update several heroes in one step. Their `notes` are added to any that they have."""

    arrivals: Annotated[tuple[Arrival, ...], Count(MAX_HEROES, "heroes", least=1)]

    def run(self, roster: Roster, checks: Checks, play: Play) -> Roster:
        for one in self.arrivals:
            roster = one.sheet.run(roster, checks, play)
            if (hero := known_as(roster, one.sheet.name)) and one.notes not in hero.notes:
                play.note("corrected", f"{hero.name}'s notes are added to.", hero.id)
                roster = roster.with_(replace(hero, notes=f"{hero.notes}\n{one.notes}".strip()))
        return roster


def known_as(roster: Roster, name: str) -> Adventurer | None:
    retired = (hero for hero in roster.heroes if hero.status == "retired")
    return namesake(name, roster.active) or namesake(name, retired)


def _changes(old: Adventurer, new: Adventurer) -> Iterator[str]:
    if old.status != new.status:
        yield "Returns from retirement"
    yield from shifts(zip(ATTRIBUTES, old.attributes, new.attributes, strict=True))
    yield from shifts(zip((f"Damage to {name}" for name in ATTRIBUTES), old.damage, new.damage, strict=True))
    before = {trait.id: trait for trait in old.traits}
    for trait in new.traits:
        if not (was := before.pop(trait.id, None)):
            yield f"Gains {trait.name}"
        elif was.spent != trait.spent:
            yield f"{trait.name} is {'used' if trait.spent else 'ready'}"
        elif was != trait:
            yield f"{trait.name} works differently"
    yield from (f"Loses {trait.name}" for trait in before.values())
    yield from tallies(old, new)


def share_adventurer(hero: Adventurer) -> SharedAdventurer:
    skills, story_tags, weaknesses = (
        tuple(TraitLine(trait.name) for trait in traits)
        for traits in (hero.skills, hero.story_tags, hero.weaknesses)
    )
    stances = tuple(StanceLine(s.name, s.effect, s.modifier, s.nightly) for s in hero.stances)
    spent = tuple(at for at, trait in enumerate(hero.traits) if trait.spent)
    return SharedAdventurer(
        hero.name,
        hero.attributes,
        skills,
        story_tags,
        weaknesses,
        stances,
        hero.damage,
        hero.wounds,
        hero.fate,
        spent,
        counters=hero.counters if hero.kept else None,
    )
