"""Stress, damage and worn-out tags, and what follows from each."""

from dataclasses import dataclass, replace

from ...core.facts import EnemyFell, HeroFell, TagGained
from ...core.limits import MAX_TAGS
from ...core.play import Play
from ...core.refusal import Refusal
from ...core.rows import without
from ..table.command import TableCommand
from ..table.enemy import Enemy
from ..table.groups import kind_of
from ..table.hero import OUT, Hero, Tag
from ..table.roll import Face
from ..table.state import Fall, Table

DIES_ON, HOLDS_ON = 1, 20


def inflict_stress(table: Table, hero: Hero, amount: int, play: Play, *, corrupting: bool = False) -> Table:
    stressed = replace(hero, stress=hero.stress + amount)
    play.announce("stressed", f"{hero.name} takes {amount} stress ({stressed.stress} of {OUT}).", hero.id)
    table = table.with_(stressed)
    if not stressed.is_out:
        return table
    fall = Fall(hero.id, corrupting)
    if table.uses("death_roll"):
        return replace(table, falls=(*table.falls, fall))
    return _go_out(table, fall, play)


def with_stress(table: Table, hero: Hero, stress: int) -> Table:
    """Set a hero's stress outright, which calls off any death roll that they face."""
    falls = tuple(fall for fall in table.falls if fall.hero != hero.id)
    return replace(table.with_(replace(hero, stress=stress)), falls=falls)


def _go_out(table: Table, fall: Fall, play: Play) -> Table:
    hero = table.hero(fall.hero)
    play.announce("went_out", f"{hero.name} is OUT.", hero.id)
    play.remember(HeroFell(hero.name))
    if not fall.corrupting or len(hero.tags) == MAX_TAGS:
        return table
    play.announce("corrupted", f"{hero.name} gains a 1◆ corruption tag.", hero.id)
    play.remember(TagGained(hero.name, "Corruption", 1))
    return table.with_tag(hero, Tag(play.new_id(), "Corruption", 1, "corruption"))


def damage(table: Table, enemy: Enemy, banes: int, play: Play) -> Table:
    """Each bane costs 1 health, and the excess is lost."""
    health = max(0, enemy.health - banes)
    if health:
        text = f"{enemy.name} loses {banes} health ({health} of {enemy.block.health} left)."
        play.announce("damaged", text, enemy.id, masked=f"{enemy.name} is hurt.")
    else:
        fall = f"{enemy.name} is defeated"
        play.announce("defeated", f"{fall} by {enemy.health} damage.", enemy.id, masked=f"{fall}.")
        play.remember(EnemyFell(kind_of(enemy.block).name, enemy.id))
    return table.with_(replace(enemy, health=health))


def wear_tag(table: Table, tag_id: int | None, play: Play, *, exhausts: bool) -> Table:
    """Deal with the tag that a roll used, unless it has been edited away since."""
    if not (found := table.find_tag(tag_id)):
        return table
    holder, tag = found
    if tag.kind == "one_use":
        play.announce("tag_used_up", f"{holder.name}'s {tag.label} is used up.", holder.id)
        return table.with_(replace(holder, tags=without(holder.tags, tag.id)))
    if not exhausts:
        return table
    play.announce("tag_exhausted", f"{holder.name}'s {tag.label} is exhausted.", holder.id)
    table = table.with_tag(holder, replace(tag, exhausted=True))
    if (
        tag.kind == "corruption"
        and table.uses("corruption")
        and isinstance(holder, Hero)
        and not holder.is_out
    ):
        return inflict_stress(table, table.hero(holder.id), 1, play)
    return table


@dataclass(frozen=True)
class DeathRoll(TableCommand):
    """Settle the hero who would go OUT: by a bare d20 or, if it is not `called`, without one."""

    called: bool = True
    die: Face | None = None

    def run(self, table: Table, play: Play) -> Table:
        if not table.falls:
            raise Refusal("Nobody is about to go OUT.")
        fall, hero = table.falls[0], table.hero(table.falls[0].hero)
        table = replace(table, falls=table.falls[1:])
        if not self.called:
            return _go_out(table, fall, play)
        die = play.roll(20, self.die)
        play.reckon("rolled", f"{hero.name}'s death roll is {die}.", hero.id)
        if die == DIES_ON:
            play.announce("died", f"{hero.name} dies.", hero.id)
            play.remember(HeroFell(hero.name, died=True))
            return table.with_(replace(hero, status="dead"))
        if die == HOLDS_ON:
            play.announce("recovered", f"{hero.name} holds on at {OUT - 1} stress.", hero.id)
            return table.with_(replace(hero, stress=OUT - 1))
        return _go_out(table, fall, play)
