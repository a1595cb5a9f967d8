"""What each party brings to a roll, and the modifier that it adds up to."""

from dataclasses import dataclass
from typing import Literal

from ...core.limits import Id, Name
from ...core.refusal import Refusal
from ...core.sums import Part, stat_part, total_of
from ...core.words import listed
from ..table.enemy import waiting_for
from ..table.hero import Hero, Holder, StatIndex, stress_bonus
from ..table.roll import Face
from ..table.state import Table


@dataclass(frozen=True)
class HeroPick:
    """A hero's stat and tag. `die` is a real die's face; without one, the app rolls.

    `helpers` are the other heroes of a group roll, and any side sheet rolled with.
    The stat, the tag and the stress bonus may each be any participant's.
    """

    who: Id
    stat: StatIndex
    tag: Id | None = None
    irrelevant: bool = False
    die: Face | None = None
    helpers: tuple[Id, ...] = ()
    stat_from: Id | None = None
    stress_from: Id | None = None
    kind: Literal["hero"] = "hero"


@dataclass(frozen=True)
class EnemyPick:
    """An enemy's tag, by name. `die` is a real die's face; without one, the app rolls."""

    who: Id
    tag: Name | None = None
    die: Face | None = None
    kind: Literal["enemy"] = "enemy"


Pick = HeroPick | EnemyPick


def parts_of(table: Table, pick: Pick) -> tuple[Part, ...]:
    conditions = [Part(one.name, one.modifier) for one in table.conditions_on(pick.who) if one.modifier]
    if isinstance(pick, EnemyPick):
        block = table.enemy(pick.who).block
        tags = [Part(pick.tag, block.tag(pick.tag).level)] if pick.tag else []
        return (Part("Bonus", block.bonus), *tags, *conditions)
    return (*_hero_parts(table, pick), *conditions)


def modifier_of(table: Table, pick: Pick) -> int:
    return total_of(parts_of(table, pick))


def taking_part(pick: Pick) -> tuple[int, ...]:
    return (pick.who, *pick.helpers) if isinstance(pick, HeroPick) else (pick.who,)


def flat_difficulty(table: Table, pick: EnemyPick) -> int:
    return max(1, 10 + modifier_of(table, pick))


def support_difficulty(helped: Hero) -> int:
    return 10 + helped.stress


def _hero_parts(table: Table, pick: HeroPick) -> tuple[Part, ...]:
    def theirs(holder: Holder, label: str) -> str:
        if holder.id != pick.who and holder.id not in pick.helpers:
            raise Refusal(f"{holder.name} is not taking part in this roll.")
        return label if holder.id == pick.who else f"{holder.name}'s {label}"

    if pick.stat >= len(table.stats):
        raise Refusal("This campaign has no such stat.", "stat")
    source = table.holder(pick.stat_from or pick.who)
    parts = [stat_part(theirs(source, table.stats[pick.stat]), source.stats[pick.stat], source.id, pick.stat)]
    if pick.tag is not None:
        owner, tag = table.tag(pick.tag)
        label = theirs(owner, tag.label) + (" (irrelevant)" if pick.irrelevant else "")
        parts.append(Part(label, tag.bonus(irrelevant=pick.irrelevant)))
    stressed = table.hero(pick.stress_from or pick.who)
    bonus = Part(theirs(stressed, "Stress bonus"), stress_bonus(stressed.stress))
    return (*parts, bonus) if bonus.value else tuple(parts)


def objections(table: Table, pick: Pick) -> list[str]:
    """The rules that this pick would break."""
    if isinstance(pick, EnemyPick):
        enemy = table.enemy(pick.who)
        found = [] if enemy.is_standing else [f"{enemy.name} is defeated."]
        waits = waiting_for(enemy.block, enemy.used, pick.tag or "", fresh=table.uses("fresh_cycle"))
        return [*found, f"{pick.tag} must wait for {listed(waits)}."] if waits else found
    found = []
    everyone = (pick.who, *pick.helpers)
    for holder in (table.hero(pick.who), *map(table.holder, pick.helpers)):
        if holder.is_out:
            found.append(f"{holder.name} is OUT and cannot roll until rested.")
        if isinstance(holder, Hero):
            if holder.status != "active":
                found.append(f"{holder.name} is {holder.status}.")
        elif not table.uses("side_sheets"):
            found.append(f"Side sheets are turned off, so {holder.name} is not in play.")
        elif all(owner.id not in everyone for owner in table.payers(holder)):
            found.append(f"Only an owner can roll with {holder.name}.")
    if pick.tag is not None and (tag := table.tag(pick.tag)[1]).exhausted:
        found.append(f"{tag.label} is exhausted until it is recovered.")
    return found
