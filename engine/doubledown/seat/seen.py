"""What the players see of a Double Down table."""

from collections.abc import Iterator, Sequence

from ...core.words import signed
from ...seats.seen import (
    SeenCard,
    SeenChoice,
    SeenClock,
    SeenDie,
    SeenRoll,
    SeenSide,
    SeenTable,
    SeenTag,
    SeenVerdict,
)
from ..rolling.odds import success_odds
from ..rolling.rolls import may_double_down
from ..rolling.settling import payout
from ..table.enemy import Enemy
from ..table.groups import LEAST_IN_A_GROUP, kind_of
from ..table.hero import OUT, Hero, Holder
from ..table.outcomes import Result
from ..table.roll import Effort, Roll
from ..table.state import Table


def seen_table(table: Table, *, numbers: bool) -> SeenTable:
    clocks = tuple(SeenClock(c.name, c.filled, c.size, c.is_threat) for c in table.clocks if not c.secret)
    roll = _roll(table, table.roll, numbers) if table.roll else None
    return SeenTable(_sides(table, numbers), roll, table.tension, clocks)


def _sides(table: Table, numbers: bool) -> tuple[SeenSide, ...]:
    """Enemies are seen only once they are in the scene."""
    scene = table.scene

    def card(one: Holder | Enemy) -> SeenCard:
        seen = _enemy(one, numbers) if isinstance(one, Enemy) else _holder(one)
        place = scene and scene.whereabouts.get(one.id)
        marks = (*([place.name] if place else []), *(each.label for each in table.conditions_on(one.id)))
        state = seen.state or ("Has acted" if scene and one.id in scene.exhausted else "")
        return seen._replace(state=state, is_idle=bool(state), marks=marks, is_down=bool(seen.state))

    def cards(members: Sequence[Hero | Enemy]) -> Iterator[SeenCard]:
        yield from (card(one) for one in members if isinstance(one, Hero))
        # By name alone, since which of them share a stat block is the GM's to know.
        kinds: dict[str, list[Enemy]] = {}
        for one in members:
            if isinstance(one, Enemy):
                kinds.setdefault(kind_of(one.block).name, []).append(one)
        for name, copies in kinds.items():
            seen = list(map(card, copies))
            yield from [_group(name, seen)] if len(seen) >= LEAST_IN_A_GROUP else seen

    sides = [
        SeenSide(side.name, tuple(cards([table.member(m) for m in side.members])), side.id == scene.to_act)
        for side in (scene.sides if scene else ())
        if scene
    ]
    others = tuple(card(holder) for holder in table.holders if not (scene and holder.id in scene.members))
    return tuple(
        side for side in (*sides, SeenSide("Elsewhere" if scene else "Heroes", others)) if side.cards
    )


def _group(name: str, copies: list[SeenCard]) -> SeenCard:
    standing = [one for one in copies if not one.is_down]
    is_idle = all(one.is_idle for one in copies)
    return SeenCard(
        f"{name} × {len(standing) or len(copies)}",
        is_enemy=True,
        state=(standing or copies)[0].state if is_idle else "",
        is_idle=is_idle,
        detail=f"{len(standing)} of {len(copies)} standing",
        marks=tuple(dict.fromkeys(mark for one in standing for mark in one.marks)),
        marker=copies[0].marker,
        is_down=not standing,
    )


def _holder(holder: Holder) -> SeenCard:
    tags = tuple(SeenTag(tag.name, tag.level, tag.exhausted) for tag in holder.tags if tag.name)
    if not isinstance(holder, Hero):
        return SeenCard(holder.name, state="OUT" if holder.is_out else "", tags=tags)
    state = "Dead" if holder.status == "dead" else "OUT" if holder.is_out else ""
    return SeenCard(holder.name, state=state, track=(holder.stress, OUT), tags=tags)


def _enemy(enemy: Enemy, numbers: bool) -> SeenCard:
    block = enemy.block
    card = SeenCard(
        enemy.name, is_enemy=True, state="" if enemy.health else "Defeated", marker=enemy.marker or ""
    )
    if not numbers:
        return card._replace(detail="Hurt" if 0 < enemy.health < block.health else "")
    tags = tuple(SeenTag(tag.name, tag.level, False) for tag in block.tags)
    return card._replace(detail=f"Bonus {signed(block.bonus)}", track=(enemy.health, block.health), tags=tags)


def _roll(table: Table, roll: Roll, numbers: bool) -> SeenRoll:
    def die(name: str, effort: Effort, face: int) -> SeenDie:
        if effort.is_enemy and not numbers:
            return SeenDie(name, face + effort.modifier, "", is_enemy=True)
        return SeenDie(name, face + effort.modifier, effort.sum_with(face), (face,), is_enemy=effort.is_enemy)

    def verdict(effort: Effort, result: Result) -> SeenVerdict:
        paid = payout(effort, result) if numbers or not effort.is_enemy else ""
        return SeenVerdict(
            effort.name, result.outcome.label, paid, "good" if result.outcome.is_success else "bad"
        )

    gambler, results = roll.gambler, {effort.who: result for effort, result in roll.results()}
    dice = [die(effort.name, effort, effort.die) for effort in roll.efforts]
    if roll.second_die:
        dice.append(die(f"{gambler.name} doubles down", gambler, roll.second_die))
    choice = None
    if may_double_down(table, roll) and not gambler.is_enemy and not table.stood:
        standing = payout(gambler, results[gambler.who]) or results[gambler.who].outcome.label
        choice = SeenChoice(
            gambler.name, standing, roll.to_meet, success_odds(gambler.modifier, roll.to_meet)
        )
    verdicts = tuple(verdict(effort, results[effort.who]) for effort in roll.efforts)
    return SeenRoll(tuple(dice), verdicts, "" if roll.rival else f"Difficulty {roll.difficulty}", choice)
