"""What a player does from their own seat, where the GM would have used a command that needs more."""

from dataclasses import dataclass, replace

from ...core.limits import Id, Name
from ...core.play import Play
from ...core.refusal import Refusal
from ..rolling.intention import usual_pick
from ..rolling.picks import HeroPick
from ..rolling.rolls import Contest, roll_of
from ..table.command import TableCommand
from ..table.enemy import Enemy
from ..table.opponents import opponents
from ..table.state import Table


@dataclass(frozen=True)
class Strike(TableCommand):
    """Attack an enemy in the scene. It answers with its best available tag, and the app rolls for it."""

    hero: HeroPick
    target: Id

    def run(self, table: Table, play: Play) -> Table:
        for enemy in opponents(table, self.hero.who) if table.scene else ():
            if enemy.id == self.target and isinstance(enemy, Enemy):
                return Contest(self.hero, usual_pick(table, enemy, attacking=False)).run(table, play)
        raise Refusal("That enemy is not there to attack.")

    def chooser(self, state: Table) -> int | None:
        """Other heroes join a roll through the GM."""
        return self.hero.who if set(self.hero.helpers) <= set(own_sheets(state, self.hero.who)) else None


def own_sheets(table: Table, who: int) -> list[int]:
    return [sheet.id for sheet in table.side_sheets if who in sheet.owners and table.uses("side_sheets")]


@dataclass(frozen=True)
class Stand(TableCommand):
    """Decline to double down, and leave the roll for the GM to settle."""

    def run(self, table: Table, play: Play) -> Table:
        roll = roll_of(table)
        if table.stood or roll.second_die is not None:
            raise Refusal("That choice has been made.")
        play.announce("stood", f"{roll.gambler.name} stands.", roll.gambler.who)
        return replace(table, stood=True)

    def chooser(self, state: Table) -> int | None:
        return state.roll.gambler.who if state.roll else None


@dataclass(frozen=True)
class NameTag(TableCommand):
    """Name a tag that was left blank."""

    tag: Id
    name: Name

    def run(self, table: Table, play: Play) -> Table:
        holder, tag = table.tag(self.tag)
        if tag.name:
            raise Refusal(f"{tag.name} has a name already.")
        play.announce("tag_named", f"{holder.name} names a {tag.level}◆ tag: {self.name}.", holder.id)
        return table.with_tag(holder, replace(tag, name=self.name))

    def chooser(self, state: Table) -> int | None:
        return found[0].id if (found := state.find_tag(self.tag)) else None
