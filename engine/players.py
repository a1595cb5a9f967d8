"""The one filter between a campaign and the players' eyes.

The player display is drawn from a `PlayerView` alone, so what is not copied here cannot reach it.
"""

from itertools import islice
from typing import NamedTuple

from .campaign import Campaign
from .core.journal import Journal
from .core.words import counted, signed
from .doubledown.enemy import Enemy
from .doubledown.hero import OUT, Hero, Holder
from .doubledown.roll import Roll
from .doubledown.settling import verdict
from .doubledown.table import Table
from .osrplus.hero import ATTRIBUTES, Adventurer
from .osrplus.roster import Roster
from .scenecheck.acts import act_name, outcome
from .scenecheck.solo import aim, solo_headline
from .scenecheck.state import Checks, Stakes
from .session import Session

RECENT_LINES = 6


class SeenTag(NamedTuple):
    name: str
    level: int
    spent: bool


class SeenCard(NamedTuple):
    """`track` is stress or health, as (now, most)."""

    name: str
    is_enemy: bool = False
    state: str = ""
    detail: str = ""
    track: tuple[int, int] | None = None
    tags: tuple[SeenTag, ...] = ()


class SeenSide(NamedTuple):
    name: str
    cards: tuple[SeenCard, ...]
    to_act: bool = False


class SeenDie(NamedTuple):
    name: str
    total: int
    written: str


class SeenRoll(NamedTuple):
    dice: tuple[SeenDie, ...]
    lines: tuple[str, ...]


class SeenCheck(NamedTuple):
    """Only the act in play has its stakes shown; later acts are still the GM's secret."""

    title: str
    stakes: Stakes | None
    offer: str
    settled: tuple[str, ...]


class PlayerView(NamedTuple):
    name: str
    sides: tuple[SeenSide, ...]
    tension: int | None
    roll: SeenRoll | None
    check: SeenCheck | None
    recent: tuple[str, ...]


def player_view(session: Session) -> PlayerView:
    campaign, game, numbers = session.campaign, session.campaign.game, session.campaign.show_enemy_numbers
    return PlayerView(
        campaign.name,
        _sides(game, numbers) if isinstance(game, Table) else _party(game),
        game.tension if isinstance(game, Table) else None,
        _roll(campaign),
        _check(campaign.checks),
        _recent(session.journal, numbers),
    )


def _sides(table: Table, numbers: bool) -> tuple[SeenSide, ...]:
    """Enemies are seen only once they are in the scene."""
    scene = table.scene

    def card(member: Hero | Enemy) -> SeenCard:
        seen = _holder(member) if isinstance(member, Hero) else _enemy(member, numbers)
        return seen._replace(
            state=seen.state or ("Exhausted" if scene and member.id in scene.exhausted else "")
        )

    sides = [
        SeenSide(side.name, tuple(card(table.member(m)) for m in side.members), side.id == scene.to_act)
        for side in (scene.sides if scene else ())
        if scene
    ]
    others = tuple(_holder(holder) for holder in table.holders if not (scene and scene.side_of(holder.id)))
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
    card = SeenCard(enemy.name, is_enemy=True, state="" if enemy.health else "Defeated")
    if not numbers:
        return card._replace(detail="Hurt" if 0 < enemy.health < block.health else "")
    tags = tuple(SeenTag(tag.name, tag.level, False) for tag in block.tags)
    return card._replace(detail=f"Bonus {signed(block.bonus)}", track=(enemy.health, block.health), tags=tags)


def _party(roster: Roster) -> tuple[SeenSide, ...]:
    cards = [_adventurer(hero) for hero in roster.active]
    if roster.shared_tags:
        cards.append(
            SeenCard("Shared tags", tags=tuple(SeenTag(t.name, 0, t.spent) for t in roster.shared_tags))
        )
    return (SeenSide("The party", tuple(cards)),)


def _adventurer(hero: Adventurer) -> SeenCard:
    scores = [
        f"{name} {n - lost}" for name, n, lost in zip(ATTRIBUTES, hero.attributes, hero.damage, strict=True)
    ]
    return SeenCard(
        hero.name,
        state=counted(hero.wounds, "wound") if hero.wounds else "",
        detail=" · ".join([*scores, f"Fate {hero.fate}"]),
        tags=tuple(SeenTag(trait.name, 0, trait.spent) for trait in hero.traits),
    )


def _roll(campaign: Campaign) -> SeenRoll | None:
    checks = campaign.checks
    if isinstance(campaign.game, Table) and campaign.game.roll:
        return _d20_roll(campaign.game.roll, campaign.show_enemy_numbers)
    if not (checks.solo or checks.in_mid_scene) or not (attempt := checks.attempt()).throws:
        return None
    if checks.solo:
        name, line = f"{checks.solo.name}: {aim(checks.solo)}", solo_headline(checks.solo)
    else:
        name, line = "The party", outcome(checks.running().act, checks.running().number)
    return SeenRoll(
        (SeenDie(name, attempt.total, attempt.written),), (line if attempt.is_rolled else "Roll on…",)
    )


def _d20_roll(roll: Roll, numbers: bool) -> SeenRoll:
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


def _check(checks: Checks) -> SeenCheck | None:
    if not (scene := checks.scene):
        return None
    settled = tuple(f"Act {n}: {outcome(act, n)}" for n, act in enumerate(scene.acts, 1) if act.settled)
    if scene.is_finished:
        return SeenCheck(scene.name, None, "", settled)
    offer = scene.act.raised
    line = f"{offer.kind.title()} {offer.state}{': ' if offer.prize else ''}{offer.prize}" if offer else ""
    return SeenCheck(f"{scene.name}: {act_name(scene)}", scene.act.stakes, line, settled)


def _recent(journal: Journal, numbers: bool) -> tuple[str, ...]:
    lines = (
        " ".join(
            event.text if numbers else event.masked or event.text
            for event in entry.events
            if not event.secret
        )
        for entry in journal.newest_first()
        if not entry.undone
    )
    return tuple(islice(filter(None, lines), RECENT_LINES))
