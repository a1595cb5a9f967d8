"""A d20 roll that is over, as a correction takes it up again."""

from abc import ABC
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from ...core.play import Play
from ...core.refusal import Refusal
from ...settling import Die, Settling, no_dice
from ..table.hero import Hero, stress_bonus
from .corrections import CorrectDie
from .rolls import may_double_down, roll_of


class SettlingD20(Settling, ABC):
    sides = 20

    def roll_name(self, now: Any) -> str:
        roll = roll_of(now.game)
        return f"{roll.starter.name}'s roll against {roll.rival.name if roll.rival else roll.difficulty}"

    def dice(self, now: Any) -> list[Die]:
        roll = roll_of(now.game)
        has_second = roll.second_die or may_double_down(now.game, roll)
        second = [Die("Double down", roll.second_die)] if has_second else []
        return [*(Die(one.name, one.die) for one in roll.efforts), *second]

    def showing(self, now: Any, die: int, face: int) -> Any:
        table, play = now.game, Play(no_dice, now.next_id)
        if die >= len((roll := roll_of(table)).efforts):
            return replace(now, game=replace(table, roll=replace(roll, second_die=play.roll(20, face))))
        if not (table := CorrectDie("rival" if die else "starter", face).run(table, play)).roll:
            raise Refusal("That makes a tie, which is rolled again. Enter the dice that broke it.")
        return replace(now, game=table)

    def called_off(self, now: Any) -> Any:
        return replace(now, game=now.game.after_a_roll())

    def doubts(self, was: Any, now: Any) -> Iterator[str]:
        for effort in roll_of(was.game).efforts:
            old, new = was.game.member(effort.who), now.game.member(effort.who)
            if old.is_standing and not new.is_standing:
                yield f"{new.name} would have been {'defeated' if effort.is_enemy else 'OUT'} by then."
            elif isinstance(old, Hero) and (bonus := stress_bonus(new.stress)) != stress_bonus(old.stress):
                yield f"{new.name}'s bonus from stress would have been +{bonus}."
            if used := was.game.find_tag(effort.tag):
                if not (found := now.game.find_tag(effort.tag)):
                    yield f"{used[0].name} would not have had {used[1].label}."
                elif found[1].exhausted and not used[1].exhausted:
                    yield f"{used[1].label} would have been exhausted."
