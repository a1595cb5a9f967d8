"""An act's line-up before the roll: what the table has chosen, and the best of the rest."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any, Literal, NamedTuple

from ..core.limits import Id, Line
from ..core.play import Play
from ..core.refusal import Refusal
from ..core.sums import terms, total_of
from ..core.words import sentences, signed
from .odds import Chances, act_odds
from .party import AnyCast, Member, Party, Trait
from .roles import BONUS, Help, LineUp, best_attribute, parts_of, story_tags_of, suggest, taking_part
from .state import Act, Casting, CheckCommand, Checks, Fixed, Said, SceneCheck, saying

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


def open_roles(party: Party, scene: SceneCheck) -> list[Role]:
    """Those that a suggestion would fill, and that the roll waits for."""
    casting = scene.act.casting
    line_up = line_up_of(party, scene, casting)
    return [
        role
        for role in ROLES
        if (one := filling(party, line_up, role)).hero
        and one.fixed != getattr(casting, role)
        and not casting.suggests
    ]


def chances(party: Party, scene: SceneCheck, casting: Casting, *, extra: int = 0) -> Chances:
    """With any open role filled as it would be suggested, and with `extra` on the roll."""
    act = scene.act
    parts = (*parts_of(party, line_up_of(party, scene, casting)), *act.attempt.stances, *act.raise_parts)
    return act_odds(total_of(parts) + extra, scene.number, act.clean_at)


def story_tag_gain(party: Party, scene: SceneCheck, option: Option) -> Fraction:
    """What it would add to the chance of a clean success. Its hero may have to give up a better role."""
    freed: dict[str, Any] = {
        role: None
        for role in ("leader", "attribute_hero", "skill")
        if (one := getattr(scene.act.casting, role)) and one.ids[:1] == option.fixed.ids[:1]
    }
    freed |= {"skill": None} if scene.is_single else {}
    with_it, without = (
        chances(party, scene, casting).get("clean", Fraction())
        for casting in (
            replace(scene.act.casting, story_tag=option.fixed, **freed),
            replace(scene.act.casting, story_tag=None),
        )
    )
    return with_it - without


def with_line(act: Act, member: Member, text: str, play: Play) -> Act:
    said = Said(member.id, member.name, text.strip())
    if said.text == next((one.text for one in act.lines if one.hero == member.id), ""):
        return act
    play.announce(
        "role_taken",
        sentences(f"{member.name}: {said.text}" if said.text else f"{member.name} takes their line back"),
        member.id,
    )
    return replace(act, lines=tuple(one for one in saying(act.lines, said) if one.text))


@dataclass(frozen=True)
class SayLine(CheckCommand):
    """What a hero does in the act, in their player's words."""

    hero: Id
    text: Line

    def run(self, checks: Checks, cast: AnyCast, play: Play) -> tuple[Checks, AnyCast]:
        scene = checks.running()
        member = taking_part(cast.party(), scene).member(self.hero)
        return checks.with_act(with_line(scene.act, member, self.text, play)), cast


@dataclass(frozen=True)
class CastAct(CheckCommand):
    """Choose the attribute and any of the roles, for the table to see, perhaps with a hero's `line`."""

    casting: Casting
    line: SayLine | None = None

    def run(self, checks: Checks, cast: AnyCast, play: Play) -> tuple[Checks, AnyCast]:
        scene = checks.running()
        if scene.act.attempt.throws:
            raise Refusal("This act has been rolled.")
        if self.casting != scene.act.casting:
            party = taking_part(cast.party(), scene)
            line_up = line_up_of(party, scene, self.casting)
            leader, sum_ = party.member(line_up.leader), terms(parts_of(party, line_up))
            checks = checks.with_act(replace(scene.act, casting=self.casting))
            is_open = open_roles(party, checks.running())
            play.note(
                "cast", "The line-up changes." if is_open else f"{leader.name} is to lead, with d6{sum_}."
            )
        return self.line.run(checks, cast, play) if self.line else (checks, cast)
