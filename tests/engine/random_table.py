"""The moves of random play that are Double Down's own."""

from typing import get_args

from engine.doubledown import settings
from engine.doubledown.enemies import editing as foes
from engine.doubledown.enemies import library, presets
from engine.doubledown.fight import acting, harm, scenes
from engine.doubledown.fight import sides as side_moves
from engine.doubledown.heroes import editing as sheets
from engine.doubledown.heroes import experience, rest
from engine.doubledown.heroes.editing import AddHero
from engine.doubledown.heroes.stats import GiveStat, NameStats
from engine.doubledown.prep.encounter import Fight, Foe
from engine.doubledown.rolling import corrections, rolls, settling, tension
from engine.doubledown.rolling.picks import EnemyPick
from engine.doubledown.rolling.spending import BaneKind, BoonKind
from engine.doubledown.rolling.tension import SpendTension
from engine.doubledown.seat import commands as playing
from engine.doubledown.seat.week import ChangeTags, ListedTag, TagsChanged
from engine.doubledown.sharing import share_encounter, share_enemy, share_hero
from engine.doubledown.table.enemy import Group
from engine.doubledown.table.hero import Status, TagKind
from engine.doubledown.table.state import Switch
from engine.doubledown.table.turns import may_act
from engine.scenery import clocks, conditions, places
from engine.scenery.condition import Lasting

from .random_heroes import bring_heroes
from .random_values import NAMES, SECRET, Chooser


class TableMoves(Chooser):
    def next_in_fight(self, table):
        if table.falls:
            return [lambda: harm.DeathRoll(self.chance(0.8), self.d20())]
        if table.roll:
            kinds = get_args(BoonKind if table.roll.boons else BaneKind)
            return [
                settling.Settle,
                settling.Settle,
                lambda: settling.Settle(self.some(lambda: self.spend(table, kinds), 3)),
                lambda: rolls.DoubleDown(self.d20()),
                playing.Stand,
                lambda: corrections.ChangeTarget(self.pick(table, self.id((*table.party, *table.enemies)))),
                lambda: corrections.CorrectDie(self.one("starter", "rival", "second"), self.number(1, 20)),
            ]
        members = (*table.party, *table.enemies)
        who = self.one(*may_act(table) or [self.id(members)])
        corrupting = table.uses("corruption") and self.chance()
        return [
            lambda: acting.Pass(who, self.chance()),
            lambda: playing.Strike(self.hero_pick(table, who), self.id(table.enemies)),
            lambda: rolls.Contest(
                self.pick(table, who), self.pick(table, self.id(members)), self.chance(0.2), corrupting
            ),
            lambda: rolls.RollAgainst(
                self.hero_pick(table),
                self.number(1, 25),
                self.maybe(who, 0.2),
                self.maybe(EnemyPick(self.id(table.enemies)), 0.2),
                self.chance(0.2),
                self.maybe(self.id(table.heroes), 0.2),
                corrupting,
                self.maybe(self.id(table.clocks), 0.2),
            ),
        ]

    def any_table_move(self, table):
        heroes, enemies, members = table.heroes, table.enemies, (*table.heroes, *table.enemies)
        tags, sides = [t for h in table.holders for t in h.tags], table.scene.sides if table.scene else ()
        entry = self.one("Nobody", *(creature.block.name for creature in library.creatures(table)[:5]))
        blanks = [tag for tag in tags if not tag.name]

        def stats():
            return tuple(self.rng.randint(1, 5) for _ in table.stats)

        def lines():
            return self.some(
                lambda: sheets.TagLine(self.name(), self.number(1, 5), self.one(*get_args(TagKind))), 3
            )

        def new_sides():
            count = self.one(2, 2, 3, 4)
            seats = {member.id: self.rng.randrange(count + 1) for member in members}
            return tuple(
                scenes.NewSide(self.name(), tuple(m for m in seats if seats[m] == at)) for at in range(count)
            )

        return [
            lambda: sheets.AddHero(
                self.name(), self.maybe(stats()), lines(), SECRET, 3, self.maybe(self.id(heroes), 0.2)
            ),
            lambda: sheets.EditHero(
                self.id(heroes), self.name(), stats(), lines(), SECRET, self.number(0, 30)
            ),
            lambda: sheets.SetStress(self.id(heroes), self.one(0, 7, 7, self.number(0, 8))),
            *[lambda: playing.NameTag(self.id(blanks or tags), self.name())] * (8 if blanks else 1),
            lambda: sheets.MarkTag(self.id(tags), self.chance()),
            lambda: sheets.SetHeroStatus(self.id(heroes), self.one("active", "active", *get_args(Status))),
            lambda: sheets.EraseHolder(self.id((*heroes[3:], *table.side_sheets))),
            lambda: sheets.WriteSideSheet(
                self.name(),
                stats(),
                (self.id(heroes),),
                lines(),
                SECRET,
                sheet=self.maybe(self.id(table.side_sheets)),
            ),
            *[lambda: settings.SetSwitch(self.one(*get_args(Switch)), self.chance(0.8))] * 4,
            lambda: NameStats(tuple(f"Stat {n}" for n in range(self.number(8, 10)))),
            lambda: tension.SetTension(self.number(0, 9)),
            lambda: SpendTension(self.some(lambda: self.spend(table, get_args(BaneKind)), 2)),
            lambda: rest.Rest(
                self.one("short", "long"),
                self.some(lambda: self.id(table.holders), 4),
                self.some(lambda: self.id(tags), 1),
            ),
            lambda: experience.EndNight(self.number(0, 3)),
            lambda: experience.GiveTag(self.some(lambda: self.id(heroes), 2), self.name(), self.number(1, 5)),
            lambda: experience.BuyTag(self.id(table.holders), self.name(), self.number(1, 3)),
            lambda: self.given_stat(table),
            lambda: self.between_nights(table),
            lambda: experience.LevelTag(self.id(tags), self.number(0, 5), self.maybe(self.id(heroes), 0.2)),
            lambda: foes.AddEnemies(self.block(), self.number(1, 3), self.maybe(self.id(sides))),
            lambda: foes.EditEnemy(self.id(enemies), self.block(), self.chance()),
            lambda: foes.SetHealth(self.id(enemies), self.number(0, 3)),
            *[
                lambda enemy=enemy: foes.MarkEnemyTag(
                    enemy.id, self.one(*enemy.block.tags).name, self.chance()
                )
                for enemy in enemies[:2]
                if enemy.block.tags
            ],
            lambda: foes.MarkEnemyTag(self.id(enemies), self.one(*NAMES), self.chance()),
            lambda: foes.RemoveEnemies(self.some(lambda: self.id(enemies), 3)),
            lambda: library.AddToLibrary((self.block(SECRET),)),
            lambda: library.EditInLibrary(entry, self.maybe(self.block())),
            library.RestoreBestiary,
            lambda: foes.AddGroups((Group(self.block(), 2), Group(self.block()))),
            lambda: foes.AddEnemies(self.block(), off_stage=True),
            lambda: side_moves.RevealEnemies(self.some(lambda: self.id(enemies), 3, 1)),
            *[lambda: scenes.StartScene(new_sides(), self.number(0, 1))] * 2,
            lambda: presets.StartFight(new_sides(), groups=(Group(self.one(*presets.PRESETS), 2),)),
            lambda: bring_heroes(self, table, SECRET),
            lambda: share_hero(table, self.one(*heroes)) if heroes else share_enemy(self.block()),
            lambda: self.one(
                share_enemy(self.block()), share_encounter(self.name(), Fight((Foe(self.block()),)))
            ),
            lambda: scenes.EndScene(
                self.one("stay", "stay", "flee", "fall"),
                self.chance(),
                self.some(lambda: scenes.SideFate(self.id(sides), self.one("stay", "flee", "fall")), 2),
            ),
            *self.any_paper_move(table),
            lambda: side_moves.RemoveSide(self.id(sides), self.maybe(self.id(sides))),
            lambda: experience.GiveExperience(self.number(1, 3)),
            lambda: settings.SetNightlyExperience(self.number(0, 5)),
            scenes.ResumeScene,
            lambda: side_moves.JoinSide(self.id(members), self.maybe(self.id(sides), 0.7)),
            lambda: side_moves.NameSide(self.name(), self.maybe(self.id(sides))),
            lambda: acting.GiveTurn(self.id(sides)),
            lambda: acting.MarkActed(self.id(members), self.chance()),
            lambda: rolls.AnswerHero(
                self.id(heroes), self.id(heroes), self.one("succeed", "fail"), self.chance(0.8)
            ),
            corrections.CallOffRoll,
            settling.Settle,
            harm.DeathRoll,
        ]

    def any_paper_move(self, table):
        members, spots = (*table.heroes, *table.enemies), table.scene.places if table.scene else ()

        def few(rows):
            return self.some(lambda: self.id(rows), 3, 1)

        def clock():
            secret = self.chance()
            name, which = SECRET if secret else self.name(), self.maybe(self.id(table.clocks), 0.2)
            return clocks.WriteClock(
                name, self.number(2, 12), self.chance(), secret, self.chance(), self.chance(), which
            )

        return [
            lambda: places.NamePlace(self.name(), self.maybe(self.id(spots), 0.2)),
            lambda: places.RemovePlace(self.id(spots)),
            lambda: acting.Move(few(members), self.maybe(self.id(spots), 0.8), self.chance()),
            lambda: acting.PassTogether(few(members)),
            lambda: foes.MarkEnemies(few(table.enemies), self.one("red", None)),
            lambda: conditions.SetCondition(
                few(members), self.name(), self.one(*get_args(Lasting)), self.number(1, 2), self.number(-2, 2)
            ),
            lambda: conditions.EndCondition(self.some(lambda: self.id(table.conditions), 2, 1)),
            clock,
            lambda: clocks.SetClock(self.id(table.clocks), self.number(0, 4)),
            lambda: clocks.RemoveClock(self.id(table.clocks)),
        ]

    def given_stat(self, table):
        unknown = [(one.id, at) for one in table.holders for at, level in enumerate(one.stats) if not level]
        return (
            GiveStat(*self.one(*unknown), self.number(1, 5)) if unknown else AddHero(self.name(), (None,) * 8)
        )

    def between_nights(self, table):
        if not table.heroes:
            return ChangeTags(1, ())
        hero = self.one(*table.heroes)
        before = tuple(ListedTag(tag.name, tag.level, tag.id) for tag in hero.tags)
        return ChangeTags(hero.id, (TagsChanged(hero.id, before, (*before[1:], ListedTag(self.name(), 1))),))
