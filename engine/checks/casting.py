"""An act's line-up before the roll: the GM's choices, and the best of the rest."""

from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from ..core.play import Play
from ..core.refusal import Refusal
from ..core.sums import terms
from ..core.words import signed
from .party import AnyCast, Party, Trait
from .roles import BONUS, Help, LineUp, best_attribute, parts_of, story_tags_of, suggest, taking_part
from .state import Casting, CheckCommand, Checks, Fixed, SceneCheck

Role = Literal["leader", "attribute_hero", "skill", "story_tag", "weakness"]
ROLES: dict[Role, str] = {
    "leader": "Leads and rolls",
    "attribute_hero": "Adds the attribute",
    "skill": "Adds a skill",
    "story_tag": "Adds a story tag",
    "weakness": "The GM's weakness tag",
}


class Option(NamedTuple):
    """One way to fill a role. `value` is what the line-up holds for it."""

    fixed: Fixed
    value: int | Help | None
    hero: str = ""
    trait: Trait | None = None
    adds: str = ""


NOBODY = Option(Fixed(), None)


def options(party: Party, role: Role, attribute: int) -> list[Option]:
    members = party.members
    if role in ("leader", "attribute_hero"):
        levels = ("?" if m.attributes[attribute] is None else signed(m.adds(attribute)) for m in members)
        return [
            Option(Fixed((m.id,)), m.id, m.name, None, "d6" if role == "leader" else level)
            for m, level in zip(members, levels, strict=True)
        ]
    if role == "weakness":
        return [
            NOBODY,
            *(Option(Fixed((t.id,)), t.id, m.name, t, signed(-BONUS)) for m in members for t in m.weaknesses),
        ]
    helps = ((m, t) for m in members for t in (m.skills if role == "skill" else story_tags_of(party, m)))
    return [
        NOBODY,
        *(Option(Fixed((m.id, t.id)), Help(m.id, t.id), m.name, t, signed(BONUS)) for m, t in helps),
    ]


def line_up_of(party: Party, scene: SceneCheck, casting: Casting) -> LineUp:
    """A choice that has become impossible matches no option, and is suggested afresh."""
    named = casting.attribute
    attribute = named if named is not None and named < len(party.attributes) else best_attribute(party)
    fixed: dict[str, int | Help | None] = {
        role: option.value
        for role in ROLES
        if getattr(casting, role)
        for option in options(party, role, attribute)
        if option.fixed == getattr(casting, role)
    }
    return suggest(party, attribute, single=scene.is_single, **fixed)


def filling(party: Party, line_up: LineUp, role: Role) -> Option:
    return next(one for one in options(party, role, line_up.attribute) if one.value == getattr(line_up, role))


@dataclass(frozen=True)
class CastAct(CheckCommand):
    """Choose the attribute and any of the roles, for the whole table to see."""

    casting: Casting

    def run(self, checks: Checks, cast: AnyCast, play: Play) -> tuple[Checks, AnyCast]:
        scene = checks.running()
        if scene.act.attempt.throws:
            raise Refusal("This act has been rolled.")
        if self.casting == scene.act.casting:
            return checks, cast
        party = taking_part(cast.party(), scene)
        line_up = line_up_of(party, scene, self.casting)
        leader = party.member(line_up.leader)
        play.note("cast", f"{leader.name} is to lead, with d6{terms(parts_of(party, line_up))}.", leader.id)
        return checks.with_act(replace(scene.act, casting=self.casting)), cast
