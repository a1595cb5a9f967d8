"""The roll that the roll sheet's fields describe. A party's fields are named after its id."""

from dataclasses import dataclass, replace

from engine.core.refusal import Refusal
from engine.doubledown.enemy import Enemy, best_tag
from engine.doubledown.hero import Hero, Holder
from engine.doubledown.picks import EnemyPick, HeroPick, Pick, flat_difficulty, support_difficulty
from engine.doubledown.rolls import Contest, RollAgainst
from engine.doubledown.table import Table
from engine.doubledown.turns import why_not_act
from ui.pages import View

USUAL_DIFFICULTY = 12


@dataclass(frozen=True)
class Draft:
    """`rolling` holds those who roll a die: with a flat difficulty, the enemy does not."""

    starter: Pick
    rival: Pick | None
    rolling: tuple[Pick, ...]
    difficulty: int
    takes_turn: bool
    helped: int | None
    support: bool
    resists_corruption: bool

    @property
    def picks(self) -> tuple[Pick, ...]:
        return (self.starter, self.rival) if self.rival else (self.starter,)

    @property
    def is_contest(self) -> bool:
        return len(self.rolling) == 2

    def command(self, who: int | None = None, face: int | None = None) -> Contest | RollAgainst:
        """With a real die's face for one party, if it is given."""
        first, *rest = (replace(pick, die=face) if pick.who == who else pick for pick in self.rolling)
        if rest:
            return Contest(first, rest[0], not self.takes_turn, self.resists_corruption)
        assert isinstance(first, HeroPick)
        enemy = next((pick for pick in self.picks if isinstance(pick, EnemyPick)), None)
        actor = self.starter.who if self.takes_turn else None
        return RollAgainst(
            first, self.difficulty, actor, enemy, self.support, self.helped, self.resists_corruption
        )


def rivals(table: Table, who: Hero | Enemy) -> tuple[list[Hero | Enemy], list[Hero | Enemy]]:
    """Those whom this party would usually take on, and everyone else who is standing."""
    scene = table.scene
    side = scene and scene.side_of(who.id)
    opposed = (
        {m for other in scene.sides if other is not side for m in other.members} if scene and side else None
    )
    everyone: tuple[Hero | Enemy, ...] = (*table.enemies, *table.heroes)
    usual: list[Hero | Enemy] = []
    others: list[Hero | Enemy] = []
    for one in everyone:
        if one.is_standing and one is not who:
            is_usual = type(one) is not type(who) if opposed is None else one.id in opposed
            (usual if is_usual else others).append(one)
    return usual, others


def participants(table: Table, pick: HeroPick) -> list[Holder]:
    return [table.holder(one) for one in (pick.who, *pick.helpers)]


def read_draft(view: View) -> Draft:
    table = view.table
    who = table.member(view.id("who"))
    usual, others = rivals(table, who)
    rival_id = view.id("rival", next((one.id for one in (*usual, *others)), None))
    rival = next((one for one in (*usual, *others) if one.id == rival_id), None)
    starter = _pick(view, who, attacking=rival is not None)
    answer = _pick(view, rival, attacking=False) if rival else None
    picks = (starter, answer) if answer else (starter,)
    enemies = [pick for pick in picks if isinstance(pick, EnemyPick)]
    if enemies and not answer:
        raise Refusal(f"There is nobody for {who.name} to take on.")
    flat = len(enemies) == 1 and view.flag("flat")
    support = not answer and view.flag("support")
    helped = view.id("helped") if support else None
    if flat:
        suggested = flat_difficulty(table, enemies[0])
    else:
        suggested = support_difficulty(table.hero(helped)) if helped else USUAL_DIFFICULTY
    # An attack is a turn unless the GM says otherwise; any other roll is one only if it could be.
    in_scene = bool(table.scene and table.scene.side_of(who.id))
    takes_turn = in_scene and view.flag("turn", bool(answer) or not why_not_act(table, who.id))
    rolling = tuple(pick for pick in picks if not (flat and pick in enemies))
    corruption = table.uses("corruption") and view.flag("corruption")
    difficulty = view.number("difficulty", suggested)
    return Draft(starter, answer, rolling, difficulty, takes_turn, helped, support, corruption)


def _pick(view: View, who: Hero | Enemy, *, attacking: bool) -> Pick:
    table, die = view.table, view.id(f"{who.id}.die")
    if isinstance(who, Enemy):
        best = best_tag(who.block, who.used, fresh=table.uses("fresh_cycle"))
        return EnemyPick(who.id, view.get(f"{who.id}.tag", best.name if best else None), die)
    stat = view.number(f"{who.id}.stat", who.attack_stat if attacking else who.defence_stat)
    pick = HeroPick(who.id, stat, die=die, helpers=view.ids(f"{who.id}.helpers"))
    group = participants(table, pick)

    def if_taking_part(field: str) -> int | None:
        return next((holder.id for holder in group if holder.id == view.id(f"{who.id}.{field}")), None)

    tag = next(
        (tag.id for holder in group for tag in holder.tags if tag.id == view.id(f"{who.id}.tag")), None
    )
    irrelevant = tag is not None and view.flag(f"{who.id}.irrelevant")
    return replace(
        pick,
        tag=tag,
        irrelevant=irrelevant,
        stat_from=if_taking_part("stat_from"),
        stress_from=if_taking_part("stress_from"),
    )
