"""Throwing a roll's dice: the first ones, and the double down."""

from dataclasses import dataclass, replace
from typing import Literal, Self

from ...core.journal import Journal
from ...core.limits import Id
from ...core.play import Play
from ...core.refusal import Refusal
from ...core.sums import known
from ...core.words import listed
from ...request import Askable, Situation
from ..fight.rotation import end_turn
from ..fight.sides import arrive
from ..table.command import TableCommand
from ..table.outcomes import band
from ..table.roll import Difficulty, Effort, Face, Roll, TagUse
from ..table.state import Table
from ..table.turns import claim_turn, may_act
from .picks import EnemyPick, HeroPick, Pick, objections, parts_of, taking_part


@dataclass(frozen=True)
class RollAgainst(TableCommand, Askable):
    """Roll against a difficulty, which may stand for the effort of `enemy`.

    `actor` spends their turn on it: the hero, the enemy, or nobody. A success fills a segment of `clock`.
    """

    hero: HeroPick
    difficulty: Difficulty
    actor: Id | None = None
    enemy: EnemyPick | None = None
    support: bool = False
    helped: Id | None = None
    resists_corruption: bool = False
    clock: Id | None = None

    def run(self, table: Table, play: Play) -> Table:
        picks: list[Pick] = [self.hero, self.enemy] if self.enemy else [self.hero]
        table = _begin(table, picks, self.actor, play)
        effort, clock = effort_of(table, self.hero, play), self.clock and table.clock(self.clock).id
        aim = f"difficulty {self.difficulty} ({band(self.difficulty).name})"
        if self.enemy:
            aim = f"{table.enemy(self.enemy.who).name} at {aim}"
        company = listed(table.holder(helper).name for helper in self.hero.helpers)
        who = f"{effort.name}, with {company}," if company else effort.name
        verb = "rolls to support" if self.support else "rolls"
        play.reckon("rolled", f"{who} {verb} against {aim}: {effort.sum_with(effort.die)}.", effort.who)
        roll = Roll(effort, None, self.difficulty, None, self.actor, self.support, self.helped, clock=clock)
        return landed(table, _marked(table, roll, picks, self.resists_corruption), play)

    @property
    def asked_of(self) -> int:
        return self.hero.who

    def task(self, now: Situation) -> str:
        return f"roll against {self.difficulty} ({band(self.difficulty).name})"

    def picks(self, now: Situation) -> str:
        parts = parts_of(now.game, self.hero)
        return " with ".join(part.label for part in parts[: 1 if self.hero.tag is None else 2])

    def must_wait(self, now: Situation) -> bool:
        return _must_wait(now.game, self.actor)

    def renewed(self, was: Situation, now: Situation) -> Self:
        picks: list[Pick] = [self.hero, self.enemy] if self.enemy else [self.hero]
        _require_possible(was.game, now.game, picks, self.actor)
        return self if any(one.id == self.clock for one in now.game.clocks) else replace(self, clock=None)

    def masked(self) -> Self:
        return replace(self, enemy=self.enemy and EnemyPick(self.enemy.who), clock=None)

    def answered(self, answer: Self) -> Self:
        return replace(self, hero=_answered(self.hero, answer.hero))


@dataclass(frozen=True)
class Contest(TableCommand, Askable):
    """A contested roll, such as an attack. In an action scene it takes the starter's turn, unless `free`."""

    starter: Pick
    rival: Pick
    free: bool = False
    resists_corruption: bool = False

    def run(self, table: Table, play: Play) -> Table:
        picks = [self.starter, self.rival]
        require_apart(table, self.starter, self.rival)
        actor = self._actor(table)
        table = _begin(table, picks, actor, play)
        while True:
            starter, rival = (effort_of(table, pick, play) for pick in picks)
            announce_die(f"{starter.name} takes on {rival.name}", starter, starter.die, play)
            announce_die(f"{rival.name} answers", rival, rival.die, play)
            if starter.total != rival.total or not table.uses("reroll_ties"):
                break
            play.announce("tied", "A tie: both roll again.", starter.who)
            if starter.real_die or rival.real_die:
                return table
        for pick in picks:
            if isinstance(pick, HeroPick) and starter.is_enemy != rival.is_enemy:
                table = _remember_stat(table, pick, attacking=pick is self.starter)
        roll = _marked(table, Roll(starter, rival, actor=actor), picks, self.resists_corruption)
        return landed(table, roll, play)

    @property
    def asked_of(self) -> int:
        """Between two heroes, the one who answers."""
        return next((pick.who for pick in (self.rival, self.starter) if isinstance(pick, HeroPick)), 0)

    def task(self, now: Situation) -> str:
        if self.asked_of == self.starter.who:
            return f"attack {now.game.member(self.rival.who).name}"
        return f"answer {now.game.member(self.starter.who).name}'s attack"

    def must_wait(self, now: Situation) -> bool:
        return _must_wait(now.game, self._actor(now.game))

    def renewed(self, was: Situation, now: Situation) -> Self:
        _require_possible(was.game, now.game, [self.starter, self.rival], self._actor(was.game))
        return self

    def is_met_by(self, other: Self) -> bool:
        return (other.starter.who, other.asked_of) == (self.starter.who, self.asked_of)

    def _actor(self, table: Table) -> int | None:
        return self.starter.who if table.scene and not self.free else None

    def masked(self) -> Self:
        starter, rival = (
            EnemyPick(pick.who) if isinstance(pick, EnemyPick) else pick
            for pick in (self.starter, self.rival)
        )
        return replace(self, starter=starter, rival=rival)

    def answered(self, answer: Self) -> Self:
        if isinstance(self.rival, HeroPick):
            return replace(self, rival=_answered(self.rival, answer.rival))
        assert isinstance(self.starter, HeroPick)
        return replace(self, starter=_answered(self.starter, answer.starter))


@dataclass(frozen=True)
class AnswerHero(TableCommand):
    """Between two heroes, the target lets the attempt succeed or makes it fail, and nobody rolls."""

    starter: Id
    target: Id
    answer: Literal["succeed", "fail"]
    free: bool = False

    def run(self, table: Table, play: Play) -> Table:
        table.require_no_roll()
        starter, target = table.hero(self.starter), table.hero(self.target)
        if starter is target:
            raise Refusal("A contest needs two different parties.")
        takes_turn = table.scene and not self.free
        if takes_turn:
            claim_turn(table, starter.id, play)
        verb = "lets" if self.answer == "succeed" else "makes"
        play.announce("answered", f"{target.name} {verb} {starter.name}'s attempt {self.answer}.", starter.id)
        table = replace(table, rolls=table.rolls + 1)
        return end_turn(table, starter.id) if takes_turn else table


@dataclass(frozen=True)
class DoubleDown(TableCommand):
    """Roll the second die, for the roller or for whoever is behind in a contest."""

    die: Face | None = None

    def run(self, table: Table, play: Play) -> Table:
        roll = roll_of(table)
        if roll.second_die is not None:
            raise Refusal("A roll can be doubled down only once.")
        if not may_double_down(table, roll):
            play.forbid("In this campaign, enemies never double down.")
        die = play.roll(20, self.die)
        announce_die(f"{roll.gambler.name} doubles down against {roll.to_meet}", roll.gambler, die, play)
        return landed(table, replace(roll, second_die=die), play)

    def chooser(self, state: Table) -> int | None:
        return state.roll.gambler.who if state.roll and not state.stood else None


def roll_of(table: Table) -> Roll:
    if not table.roll:
        raise Refusal("No roll is waiting.")
    return table.roll


def may_double_down(table: Table, roll: Roll) -> bool:
    return roll.second_die is None and not (roll.gambler.is_enemy and table.uses("enemies_never_double_down"))


def landed(table: Table, roll: Roll, play: Play) -> Table:
    play.announce("landed", state_of_play(roll), roll.gambler.who)
    is_real = any(one.real_die for one in roll.efforts)
    if not table.roll and play.player:
        others = tuple(one for one in table.real_rollers if one != play.player)
        table = replace(table, real_rollers=(*others, play.player) if is_real else others)
    elif not table.roll:
        table = replace(table, real_dice=is_real)
    return replace(table.with_roll(roll), stood=False)


def state_of_play(roll: Roll) -> str:
    """Where the roll stands, as the GM would say it."""
    (gambler, result), leader = roll.results()[0], roll.leader
    if roll.second_die is not None:
        luck = "pays" if roll.gamble_paid else "backfires"
        return f"{gambler.name} doubles down, and it {luck}: {result.outcome.label}."
    if not leader:
        return f"{gambler.name} rolls {gambler.total} against {roll.to_meet}: {result.outcome.label}."
    if roll.is_tied:
        why = "a hero beats an enemy" if leader.is_enemy != gambler.is_enemy else "it goes to whoever started"
        return f"A tie at {leader.total}, and {why}: {leader.name} is ahead."
    return f"{leader.name} is ahead of {gambler.name}, {leader.total} to {gambler.total}."


def require_apart(table: Table, starter: Pick, rival: Pick) -> None:
    if starter.who == rival.who:
        raise Refusal("A contest needs two different parties.")
    for both in set(taking_part(starter)).intersection(taking_part(rival)):
        raise Refusal(f"{table.holder(both).name} cannot be on both sides of a roll.")


def admit(table: Table, pick: Pick, against: int, play: Play) -> Table:
    """Hold a pick to the rules. A hidden enemy that strikes, or is struck, joins the scene."""
    parts_of(table, pick)
    for reason in objections(table, pick):
        play.forbid(reason)
    return arrive(table, pick.who, play, beside=against) if table.is_hidden(pick.who) else table


def _begin(table: Table, picks: list[Pick], actor: int | None, play: Play) -> Table:
    table.require_no_roll()
    if actor is not None and all(pick.who != actor for pick in picks):
        raise Refusal("Only someone in the roll can spend a turn on it.")
    facing = {one.who: other.who for one, other in zip(picks, reversed(picks), strict=True)}
    if actor is not None:
        table = arrive(table, actor, play, beside=facing[actor]) if table.is_hidden(actor) else table
        claim_turn(table, actor, play)
    for pick in picks:
        table = admit(table, pick, facing[pick.who], play)
    return table


def _must_wait(table: Table, actor: int | None) -> bool:
    return bool(table.roll or table.falls) or (actor is not None and actor not in may_act(table))


def _require_possible(was: Table, table: Table, picks: list[Pick], actor: int | None) -> None:
    """Of a request. Players read why not, so it names no hidden enemy, and no enemy's tag."""
    for pick in picks:
        if isinstance(pick, EnemyPick) and not (table.scene and pick.who in table.scene.members):
            raise Refusal("The enemy is not in the scene.")
        if not (member := table.member(pick.who)).is_standing:
            raise Refusal(f"{member.name} is out of the action.")
        if isinstance(pick, EnemyPick):
            tags = (None, *(tag.name for tag in table.enemy(pick.who).block.tags))
            if pick.tag not in tags or objections(table, pick):
                raise Refusal(f"{member.name} cannot make that move now.")
    if actor is None:
        return
    if not (scene := table.scene) or actor not in scene.members:
        raise Refusal("There is no turn to take for it.")
    # The last of a side to act is ready again at once.
    was_last = was.scene and may_act(was) == [actor] and was.scene.to_act != scene.to_act
    if actor in scene.exhausted or was_last:
        raise Refusal(f"{table.member(actor).name}'s turn is over.")


def _answered(asked: HeroPick, answer: Pick) -> HeroPick:
    """Who takes part is as the GM set it. A tag that the GM called irrelevant stays so."""
    if not isinstance(answer, HeroPick) or answer.who != asked.who:
        raise Refusal("That is not the roll that the GM asked for.")
    irrelevant = answer.irrelevant or (asked.irrelevant and answer.tag == asked.tag)
    return replace(asked, stat=answer.stat, tag=answer.tag, irrelevant=irrelevant, die=answer.die)


def effort_of(table: Table, pick: Pick, play: Play) -> Effort:
    name, die = table.member(pick.who).name, play.roll(20, pick.die)
    effort = Effort(
        pick.who, name, isinstance(pick, EnemyPick), known(parts_of(table, pick)), die, pick.die is not None
    )
    if isinstance(pick, EnemyPick):
        return effort
    always = pick.irrelevant and table.uses("irrelevant_always_exhausts")
    return replace(effort, tag=pick.tag, always_exhausts=always, helpers=pick.helpers)


def _marked(table: Table, roll: Roll, picks: list[Pick], resists_corruption: bool) -> Roll:
    if resists_corruption and not table.uses("corruption"):
        raise Refusal("Turn on the corruption rule in the campaign's settings first.")
    tags = tuple(TagUse(pick.who, pick.tag) for pick in picks if isinstance(pick, EnemyPick) and pick.tag)
    return replace(roll, resists_corruption=resists_corruption, enemy_tags=tags)


def _remember_stat(table: Table, pick: HeroPick, *, attacking: bool) -> Table:
    hero = table.hero(pick.who)
    return table.with_(
        replace(hero, attack_stat=pick.stat) if attacking else replace(hero, defence_stat=pick.stat)
    )


def announce_die(lead: str, effort: Effort, die: int, play: Play) -> None:
    text, masked = f"{lead}: {effort.sum_with(die)}.", f"{lead}: {effort.masked_with(die)}."
    play.reckon("rolled", text, effort.who, masked=masked)


def is_after_a_tie(journal: Journal, who: int) -> bool:
    """Whether this one's contest has just tied, and is to be rolled again."""
    last = journal.last
    return (
        last is not None
        and not last.undone
        and any(e.kind == "tied" and who in e.about for e in last.events[-1:])
    )
