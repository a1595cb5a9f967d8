"""Short and long rests."""

from dataclasses import dataclass, replace
from typing import Literal, Self

from ...core.limits import Id
from ...core.play import Play
from ...core.refusal import Refusal
from ...core.words import listed
from ...request import Askable, Situation
from ..table.command import TableCommand
from ..table.hero import Hero, Holder, exhausted_tags
from ..table.state import Table


def short_rest(holder: Holder) -> tuple[int, int]:
    """The stress and the number of tags that a short rest recovers. A side sheet recovers all its tags."""
    tags = len(exhausted_tags(holder))
    return (holder.stress // 2, tags // 2) if isinstance(holder, Hero) else (0, tags)


@dataclass(frozen=True)
class Rest(TableCommand, Askable):
    """`tags` are the ones that the players pick to recover in a short rest."""

    length: Literal["short", "long"]
    who: tuple[Id, ...]
    tags: tuple[Id, ...] = ()

    def run(self, table: Table, play: Play) -> Table:
        table.require_no_roll()
        if not self.who:
            raise Refusal("Choose who rests.", "who")
        for holder, tag in map(table.tag, self.tags):
            if holder.id not in self.who or not tag.exhausted:
                raise Refusal(f"{tag.label} is not an exhausted tag of someone who is resting.")
        for resting in dict.fromkeys(self.who):
            table = table.with_(self._rested(table.in_play(resting), play))
        return table

    @property
    def asked_of(self) -> int:
        return self.who[0] if self.who else 0

    def task(self, now: Situation) -> str:
        return f"take a {self.length} rest"

    def must_wait(self, now: Situation) -> bool:
        return bool(now.game.roll or now.game.falls)

    def answered(self, answer: Self) -> Self:
        return replace(self, tags=answer.tags)

    def renewed(self, was: Situation, now: Situation) -> Self:
        if now.game.scene and not was.game.scene:
            raise Refusal("An action scene has begun.")
        return self

    def is_met_by(self, other: Self) -> bool:
        return self.asked_of in other.who

    def _rested(self, holder: Holder, play: Play) -> Holder:
        stress, allowed = short_rest(holder)
        recovered = exhausted_tags(holder)
        if isinstance(holder, Hero) and self.length == "long":
            stress = holder.stress
        elif isinstance(holder, Hero):
            recovered = [tag for tag in recovered if tag.id in self.tags]
            if len(recovered) > allowed:
                play.forbid(f"A short rest recovers only {allowed} of {holder.name}'s tags.")
        gains = listed([*([f"{stress} stress"] if stress else []), *(tag.label for tag in recovered)])
        text = f"{holder.name} takes a {self.length} rest{f' and recovers {gains}' if gains else ''}."
        play.announce("rested", text, holder.id)
        tags = tuple(replace(tag, exhausted=False) if tag in recovered else tag for tag in holder.tags)
        if isinstance(holder, Hero):
            return replace(holder, tags=tags, stress=holder.stress - stress)
        return replace(holder, tags=tags, is_out=False)
