"""What the players see of a Double Down table."""

from ..core.words import signed
from ..seats.seen import SeenCard, SeenClock, SeenDie, SeenRoll, SeenSide, SeenTable, SeenTag
from .enemy import Enemy
from .hero import OUT, Hero, Holder
from .roll import Roll
from .settling import verdict
from .table import Table


def seen_table(table: Table, *, numbers: bool) -> SeenTable:
    clocks = tuple(SeenClock(c.name, c.filled, c.size, c.is_threat) for c in table.clocks if not c.secret)
    roll = _roll(table.roll, numbers) if table.roll else None
    return SeenTable(_sides(table, numbers), roll, table.tension, clocks)


def _sides(table: Table, numbers: bool) -> tuple[SeenSide, ...]:
    """Enemies are seen only once they are in the scene."""
    scene = table.scene

    def card(one: Holder | Enemy) -> SeenCard:
        seen = _enemy(one, numbers) if isinstance(one, Enemy) else _holder(one)
        place = scene and scene.whereabouts.get(one.id)
        marks = (*([place.name] if place else []), *(each.label for each in table.conditions_on(one.id)))
        state = seen.state or ("Has acted" if scene and one.id in scene.exhausted else "")
        return seen._replace(state=state, is_idle=bool(state), marks=marks)

    sides = [
        SeenSide(side.name, tuple(card(table.member(m)) for m in side.members), side.id == scene.to_act)
        for side in (scene.sides if scene else ())
        if scene
    ]
    others = tuple(card(holder) for holder in table.holders if not (scene and holder.id in scene.members))
    return tuple(
        side for side in (*sides, SeenSide("Elsewhere" if scene else "Heroes", others)) if side.cards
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


def _roll(roll: Roll, numbers: bool) -> SeenRoll:
    thrown = [(effort.name, effort, effort.die) for effort in roll.efforts]
    if roll.second_die:
        thrown.append((f"{roll.gambler.name} doubles down", roll.gambler, roll.second_die))
    dice = tuple(
        SeenDie(name, die + effort.modifier, effort.sum_with(die) if numbers or not effort.is_enemy else "")
        for name, effort, die in thrown
    )
    lines = [] if roll.rival else [f"Difficulty {roll.difficulty}"]
    for effort, result in roll.results():
        shown = numbers or not effort.is_enemy
        lines.append(f"{effort.name}: {verdict(effort, result) if shown else result.outcome.label}")
    return SeenRoll(dice, tuple(lines))
