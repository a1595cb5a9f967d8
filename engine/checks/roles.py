"""Who does what in an act: the rules for a line-up, its sum, and the best one."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Annotated, Any

from ..core.limits import Between, Id
from ..core.refusal import Refusal
from ..core.rows import find
from ..core.sums import Part, stat_part
from .party import Member, Party, Trait
from .state import SceneCheck

BONUS = 2

AttributeIndex = Annotated[int, Between(0, 99)]


@dataclass(frozen=True)
class Help:
    """A hero, and the skill or story tag that they add."""

    hero: Id
    trait: Id


@dataclass(frozen=True)
class LineUp:
    """`attribute` is a position in the party's list; `weakness` is the tag that the GM applies."""

    leader: Id
    attribute: AttributeIndex
    attribute_hero: Id
    skill: Help | None = None
    story_tag: Help | None = None
    weakness: Id | None = None


def taking_part(party: Party, scene: SceneCheck) -> Party:
    return party._replace(members=tuple(member for member in party.members if member.id not in scene.absent))


def story_tags_of(party: Party, member: Member) -> tuple[Trait, ...]:
    return (*member.story_tags, *party.shared_tags)


def attribute_parts(party: Party, member: Member, attribute: int) -> list[Part]:
    if attribute >= len(party.attributes):
        raise Refusal("There is no such attribute.", "attribute")
    label = f"{member.name}'s {party.attributes[attribute]}"
    parts = [stat_part(label, member.attributes[attribute], member.id, attribute)]
    losses = (("Damage", member.damage[attribute]), ("Wounds", member.wounds))
    return [*parts, *(Part(label, -amount) for label, amount in losses if amount), *member.conditions]


def parts_of(party: Party, line_up: LineUp) -> tuple[Part, ...]:
    parts = attribute_parts(party, party.member(line_up.attribute_hero), line_up.attribute)
    parts += [Part(f"{member.name}'s {trait.name}", BONUS) for member, trait in _helpers(party, line_up)]
    if line_up.weakness is not None:
        member, trait = party.weakness(line_up.weakness)
        parts.append(Part(f"{member.name}'s {trait.name}", -BONUS))
    return tuple(parts)


def _helpers(party: Party, line_up: LineUp) -> Iterator[tuple[Member, Trait]]:
    if line_up.skill:
        member = party.member(line_up.skill.hero)
        yield member, find(member.skills, line_up.skill.trait, "skill")
    if line_up.story_tag:
        member = party.member(line_up.story_tag.hero)
        yield member, find(story_tags_of(party, member), line_up.story_tag.trait, "story tag")


def objections(party: Party, line_up: LineUp, *, single: bool) -> list[str]:
    """The rules that this line-up would break."""
    size, skill, story = len(party.members), line_up.skill, line_up.story_tag
    leader, busy = party.member(line_up.leader), {line_up.leader, line_up.attribute_hero}
    found = []
    if size >= 3 and len(busy) == 1:
        found.append(f"With three or more heroes, {leader.name} cannot both lead and add the attribute.")
    if skill and skill.hero in busy and size > 1:
        found.append(f"{party.member(skill.hero).name} has a role already, so cannot add the skill.")
    if story and (story.hero in busy or (skill and skill.hero == story.hero)) and not (size == 1 and single):
        found.append(
            f"A story tag needs a hero with no other role, and {party.member(story.hero).name} has one."
        )
    if single and skill and story:
        found.append("A single act takes a skill or a story tag, never both.")
    used = [trait for _, trait in _helpers(party, line_up)]
    if line_up.weakness is not None:
        used.append(party.weakness(line_up.weakness)[1])
    if len({trait.id for trait in used}) < len(used):
        found.append("One tag cannot count twice in a roll.")
    found += [f"{trait.name} is in a roll already." for trait in used if trait.id in party.busy]
    return found + [spent_reason(party, trait) for trait in used if trait.spent]


def spent_reason(party: Party, trait: Trait) -> str:
    return f"{trait.name} is {'exhausted' if party.bridged else 'spent until the next game night'}."


def best_attribute(party: Party) -> int:
    return max(
        range(len(party.attributes)), key=lambda at: max((m.adds(at) for m in party.members), default=0)
    )


def suggest(party: Party, attribute: int, *, single: bool, **fixed: Any) -> LineUp:
    """The legal line-up with the highest sum. A story tag is spent only by choice, so it suggests none.

    Roles that the GM has `fixed` stay so. If they break a rule, it is the line-up that breaks fewest.
    """
    if not party.members:
        raise Refusal("Nobody can take part in this scene check.")
    # At most three other roles compete for a hero, so the best four for each role are enough.
    strongest = sorted(party.members, key=lambda member: -member.adds(attribute))[:4]
    story = fixed.get("story_tag")
    taken = {*party.busy, fixed.get("weakness"), story and story.trait}
    skills = [Help(m.id, trait.id) for m in party.members for trait in _first_ready(m.skills, taken)][:4]
    options = [
        (member.adds(attribute) + BONUS * bool(skill), member, skill)
        for member in ([party.member(fixed["attribute_hero"])] if "attribute_hero" in fixed else strongest)
        for skill in ([fixed["skill"]] if "skill" in fixed else (None, *skills))
    ]
    options.sort(key=lambda option: -option[0])
    tried = []
    for _, member, skill in options:
        busy = {member.id, *(helper.hero for helper in (skill, story) if helper)}
        free = next((other for other in party.members if other.id not in busy), member)
        line_up = LineUp(
            fixed.get("leader", free.id), attribute, member.id, skill, story, fixed.get("weakness")
        )
        if not (broken := objections(party, line_up, single=single)):
            return line_up
        tried.append((len(broken), line_up))
    return min(tried, key=lambda pair: pair[0])[1]


def _first_ready(traits: tuple[Trait, ...], taken: set[int | None]) -> list[Trait]:
    return [trait for trait in traits if not trait.spent and trait.id not in taken][:1]
