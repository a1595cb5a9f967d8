"""Making and correcting OSR+ heroes."""

from dataclasses import dataclass, replace
from typing import Annotated

from ..checks.party import Stance, StanceEffect, StanceModifier, Trait
from ..checks.state import Checks
from ..core.facts import HeroMoved
from ..core.limits import MAX_TAGS, Count, Id, Name, Notes
from ..core.play import Play
from ..core.refusal import Refusal
from ..core.rows import find, without
from ..plugin import NEWCOMER
from .hero import ATTRIBUTES, Adventurer, Counter, Points, Score, ScoreName, Scores, Status
from .roster import Roster, RosterCommand


@dataclass(frozen=True)
class TraitLine:
    """A skill or tag as it is written on a sheet. With an id, it renames that one and keeps its state."""

    name: Name
    id: Id | None = None


@dataclass(frozen=True)
class StanceLine:
    """A stance as it is written on a sheet."""

    name: Name
    effect: StanceEffect = "nothing"
    modifier: StanceModifier = 0
    nightly: bool = False
    id: Id | None = None


TraitLines = Annotated[tuple[TraitLine, ...], Count(MAX_TAGS, "skills or tags of a kind")]
StanceLines = Annotated[tuple[StanceLine, ...], Count(MAX_TAGS, "stances")]


@dataclass(frozen=True)
class WriteAdventurer(RosterCommand):
    """Add a hero or, with an id, rewrite one. `most` is their most HP, AP and MP, with 0 for none."""

    name: Name
    attributes: Scores = (3, 3, 3)
    skills: TraitLines = ()
    story_tags: TraitLines = ()
    weaknesses: TraitLines = ()
    stances: StanceLines = ()
    notes: Notes = ""
    hero: Id | None = None
    most: Annotated[tuple[Points, ...], Count(3, "counters")] = ()

    def run(self, roster: Roster, checks: Checks, play: Play) -> Roster:
        if self.hero is None:
            old = Adventurer(play.new_id(), self.name)
            play.announce("hero_added", f"{self.name} joins the party.", old.id)
        else:
            old = roster.hero(self.hero)
            play.note("corrected", f"{self.name}'s sheet is edited.", old.id)
        return roster.with_(
            replace(
                old,
                name=self.name,
                attributes=self.attributes,
                skills=_traits(self.skills, old.skills, play),
                story_tags=_traits(self.story_tags, old.story_tags, play),
                weaknesses=_traits(self.weaknesses, old.weaknesses, play),
                stances=tuple(_stance(line, old.stances, play) for line in self.stances),
                notes=self.notes,
                counters=(*map(Counter.up_to, old.counters, self.most), *old.counters[len(self.most) :]),
            )
        )

    def chooser(self, state: Roster) -> int | None:
        return NEWCOMER if self.hero is None else None


@dataclass(frozen=True)
class ShareTags(RosterCommand):
    """Rewrite the story tags that the whole party holds."""

    shared_tags: TraitLines

    def run(self, roster: Roster, checks: Checks, play: Play) -> Roster:
        names = ", ".join(line.name for line in self.shared_tags) or "none"
        play.announce("corrected", f"The party's shared tags: {names}.")
        return replace(roster, shared_tags=_traits(self.shared_tags, roster.shared_tags, play))


@dataclass(frozen=True)
class SetScore(RosterCommand):
    """Set a hero's wounds, fate points, or damage to an attribute."""

    hero: Id
    score: ScoreName
    value: Score

    def run(self, roster: Roster, checks: Checks, play: Play) -> Roster:
        hero = roster.hero(self.hero)
        if self.score == "wounds":
            hero, label = replace(hero, wounds=self.value), "wounds"
        elif self.score == "fate":
            hero, label = replace(hero, fate=self.value), "fate points"
        else:
            damage = (
                self.value if name == self.score else old
                for name, old in zip(ATTRIBUTES, hero.damage, strict=True)
            )
            hero, label = replace(hero, damage=tuple(damage)), f"damage to {self.score}"
        play.announce("corrected", f"{hero.name}'s {label}: now {self.value}.", hero.id)
        return roster.with_(hero)


@dataclass(frozen=True)
class MarkTrait(RosterCommand):
    """Correct whether a tag or stance has been used."""

    trait: Id
    spent: bool

    def run(self, roster: Roster, checks: Checks, play: Play) -> Roster:
        traits: list[Trait | Stance] = [*roster.shared_tags]
        for hero in roster.heroes:
            traits += [*hero.story_tags, *hero.weaknesses, *hero.stances]
        trait = find(traits, self.trait, "tag or stance")
        play.announce("corrected", f"{trait.name} is marked {'used' if self.spent else 'ready'}.")
        return roster.marking({trait.id}, spent=self.spent)


@dataclass(frozen=True)
class SetAdventurerStatus(RosterCommand):
    """Retire, delete or bring back a hero. Deleting one who is already deleted erases the sheet."""

    hero: Id
    status: Status

    def run(self, roster: Roster, checks: Checks, play: Play) -> Roster:
        hero = roster.hero(self.hero)
        if checks.solo and checks.solo.hero == hero.id:
            raise Refusal(f"Finish {hero.name}'s check first.")
        if hero.status == self.status == "deleted":
            play.note("erased", f"{hero.name}'s sheet is erased.")
            return replace(
                roster,
                heroes=without(roster.heroes, hero.id),
                conditions=tuple(one for one in roster.conditions if one.on != hero.id),
                scene_places=tuple(
                    replace(place, members=tuple(one for one in place.members if one != hero.id))
                    for place in roster.scene_places
                ),
            )
        verb = {"active": "returns", "retired": "retires", "deleted": "is deleted"}[self.status]
        play.announce("status_changed", f"{hero.name} {verb}.", hero.id)
        if hero.status != self.status and "deleted" not in (hero.status, self.status):
            play.remember(HeroMoved(hero.name, returned=self.status == "active"))
        return roster.with_(replace(hero, status=self.status))


def _traits(lines: tuple[TraitLine, ...], old: tuple[Trait, ...], play: Play) -> tuple[Trait, ...]:
    return tuple(
        Trait(play.new_id(), line.name)
        if line.id is None
        else replace(find(old, line.id, "tag"), name=line.name)
        for line in lines
    )


def _stance(line: StanceLine, old: tuple[Stance, ...], play: Play) -> Stance:
    stance = Stance(play.new_id(), line.name) if line.id is None else find(old, line.id, "stance")
    return replace(stance, name=line.name, effect=line.effect, modifier=line.modifier, nightly=line.nightly)
