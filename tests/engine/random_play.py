"""Seeded random play: mostly sensible moves, with every other command and some nonsense mixed in."""

from contextlib import suppress
from random import Random
from typing import get_args

from engine import campaign as general
from engine.core.refusal import Refusal
from engine.doubledown import (
    acting,
    clocks,
    conditions,
    corrections,
    experience,
    harm,
    library,
    places,
    playing,
    rest,
    rolls,
    scenes,
    settings,
    settling,
    tension,
)
from engine.doubledown import enemies as foes
from engine.doubledown import heroes as sheets
from engine.doubledown import sides as side_moves
from engine.doubledown.condition import Lasting
from engine.doubledown.enemy import Group
from engine.doubledown.fight import Foe
from engine.doubledown.hero import Status, TagKind
from engine.doubledown.picks import EnemyPick
from engine.doubledown.shared import share_encounter, share_enemy, share_hero
from engine.doubledown.spending import BaneKind, BoonKind
from engine.doubledown.stats import NameStats
from engine.doubledown.table import Switch, Table
from engine.doubledown.tension import SpendTension
from engine.doubledown.turns import may_act
from engine.memory.nights import DivideNights, NameNight
from engine.memory.notes import ChangeNote, ChangeThread
from engine.memory.recap import WriteRecap
from engine.osrplus import heroes as osr
from engine.osrplus import rest as nights
from engine.osrplus.shared import share_adventurer
from engine.samples.dragon import dragon_fight
from engine.samples.heist import sample_scene_check
from engine.scenecheck import acts, roles, solo, throwing
from engine.scenecheck import scenes as checks
from engine.scenecheck.casting import CastAct
from engine.scenecheck.claims import HERO_ROLES, TakeRole
from engine.scenecheck.grades import ROWS
from engine.scenecheck.state import Casting, Fixed

from .random_adventures import AdventureMoves
from .random_heroes import bring_heroes
from .random_values import NAMES, SECRET, Chooser


def seeded_dice(seed):
    rng = Random(seed)
    return lambda sides: rng.randint(1, sides)


def random_play(game, seed, steps):
    """Yields the session before, the command, and the session after or the refusal."""
    player, dice = Player(seed), seeded_dice(seed)
    session = dragon_fight() if game == "doubledown" else sample_scene_check()
    for step in range(steps):
        command = player.command(session.campaign)
        try:
            after = session.apply(command, dice, override=player.chance(0.15), at=1_800_000_000 + step)
        except Refusal as refusal:
            yield session, command, refusal
        else:
            yield session, command, after
            session = after.undo() if after.undo_steps and player.chance(0.03) else after


class Player(Chooser):
    def command(self, campaign):
        self.campaign, game = campaign, campaign.game
        is_table = isinstance(game, Table)
        if self.chance(0.5):
            moves = self.next_in_fight(game) if is_table and self.chance(0.8) else self.next_in_check()
        else:
            moves = [*self.any_table_move(game)] if is_table else [*self.any_roster_move(game)] * 2
            moves += self.any_shared_move()
        return self.rng.choice(moves)()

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
            lambda: experience.LevelTag(self.id(tags), self.number(0, 5), self.maybe(self.id(heroes), 0.2)),
            lambda: foes.AddEnemies(self.block(), self.number(1, 3), self.maybe(self.id(sides))),
            lambda: foes.EditEnemy(self.id(enemies), self.block()),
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
            lambda: bring_heroes(self, table, SECRET),
            lambda: share_hero(table, self.one(*heroes)) if heroes else share_enemy(self.block()),
            lambda: self.one(share_enemy(self.block()), share_encounter(self.name(), [Foe(self.block())])),
            lambda: scenes.EndScene(self.one("stay", "stay", "flee", "fall"), self.chance()),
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
            lambda: places.Move(few(members), self.maybe(self.id(spots), 0.8), self.chance()),
            lambda: acting.PassTogether(few(members)),
            lambda: foes.MarkEnemies(few(table.enemies), self.one("red", None)),
            lambda: conditions.SetCondition(
                few(members), self.name(), self.one(*get_args(Lasting)), self.number(1, 2), self.number(-2, 2)
            ),
            lambda: conditions.EndCondition(self.id(table.conditions)),
            clock,
            lambda: clocks.SetClock(self.id(table.clocks), self.number(0, 4)),
            lambda: clocks.RemoveClock(self.id(table.clocks)),
        ]

    def any_roster_move(self, roster):
        heroes = roster.heroes
        traits = [*roster.shared_tags, *(trait for hero in heroes for trait in hero.traits)]
        hero = self.one(*heroes) if heroes else None

        def lines():
            return self.some(lambda: osr.TraitLine(self.name()), 2)

        def stance():
            return osr.StanceLine(
                self.name(), self.one("nothing", "modifier", "reroll"), self.number(-6, 6), self.chance()
            )

        def check():
            kind, edge = (
                self.one("success", "target", "opposed"),
                self.one("none", "advantage", "disadvantage"),
            )
            skill, tag = (
                self.maybe(self.id(own)) for own in (hero.skills, hero.story_tags + hero.weaknesses)
            )
            return solo.RollCheck(
                hero.id, self.number(0, 2), kind, self.number(1, 21), skill, tag, edge, self.d6()
            )

        return [
            lambda: osr.WriteAdventurer(
                self.name(),
                self.some(lambda: self.number(0, 6), 3, 3),
                *(lines() for _ in range(3)),
                self.some(stance, 2),
                SECRET,
                self.maybe(self.id(heroes)),
            ),
            lambda: osr.ShareTags(lines()),
            lambda: osr.SetScore(
                self.id(heroes), self.one("wounds", "fate", "Mighty", "Deft", "Smart"), self.number(0, 3)
            ),
            lambda: osr.MarkTrait(self.id(traits), self.chance()),
            lambda: osr.SetAdventurerStatus(
                self.id(heroes), self.one("active", "active", "retired", "deleted")
            ),
            lambda: nights.TakeRest(self.some(lambda: self.id(heroes), 3), self.chance()),
            nights.NewNight,
            *([check, lambda: share_adventurer(hero)] if hero else []),
        ]

    def line_up(self):
        party = self.campaign.cast.party()
        members, attribute = party.members, self.rng.randrange(len(party.attributes))
        if self.campaign.checks.scene and self.chance(0.7):
            scene = self.campaign.checks.scene
            with suppress(Refusal):
                return roles.suggest(roles.taking_part(party, scene), attribute, single=scene.is_single)
        skill, story = (
            self.maybe(
                self.one(None, *(roles.Help(m.id, trait.id) for m in members for trait in getattr(m, kind)))
            )
            for kind in ("skills", "story_tags")
        )
        weakness = self.maybe(self.id([tag for member in members for tag in member.weaknesses]))
        return roles.LineUp(self.id(members), attribute, self.id(members), skill, story, weakness)

    def next_in_check(self):
        state, members = self.campaign.checks, self.campaign.cast.party().members
        if not (state.solo or state.in_mid_scene):
            return [
                lambda: checks.StartCheck(self.name(), self.stakes(), self.some(lambda: self.id(members), 1))
            ]
        if state.attempt().is_rolled:
            return [
                *[solo.SettleCheck if state.solo else acts.SettleAct] * 3,
                lambda: throwing.SpendFate(self.id(members), self.chance()),
                lambda: throwing.UseStance(self.id([s for m in members for s in m.stances]), self.chance()),
            ]
        if state.attempt().throws:
            return [lambda: throwing.ThrowDie(self.d6())]
        if state.scene.act.raised and state.scene.act.raised.state == "offered":
            return [lambda: acts.AnswerRaise(self.chance(), self.maybe("Less"))]
        return [
            *[lambda: acts.RollAct(self.line_up(), self.d6())] * 2,
            lambda: CastAct(Casting(self.maybe(self.number(0, 2)), self.maybe(Fixed((self.id(members),))))),
            lambda: TakeRole(self.id(members), self.one(None, *HERO_ROLES)),
            lambda: acts.OfferRaise(self.one("raise", "wager"), self.one("", "More")),
        ]

    def any_shared_move(self):
        members = self.campaign.cast.party().members
        return [
            lambda: general.RenameCampaign(self.name()),
            lambda: general.Reveal(self.one("odds", "enemy_numbers"), self.chance()),
            *[lambda: self.one(*AdventureMoves(self, SECRET).all())()] * 7,
            lambda: general.WriteNote(f"{SECRET}\nplans", pinned=self.chance()),
            lambda: self.one(
                ChangeNote(self.number(1, 99), self.maybe(SECRET), self.chance(), deleted=self.chance()),
                NameNight(self.number(1, 99), self.name()),
                DivideNights(self.number(1, 99), self.chance()),
                WriteRecap(1, self.one("", SECRET), self.chance()),
                ChangeThread(self.id(self.campaign.memory.threads), self.maybe(SECRET)),
                ChangeThread(self.id(self.campaign.memory.threads)),
            ),
            lambda: checks.SitOut(self.id(members), self.chance()),
            checks.CloseCheck,
            checks.ResumeCheck,
            lambda: checks.DropCheck(self.id(self.campaign.checks.aside)),
            lambda: checks.NameCheck(self.name()),
            lambda: acts.SetStakes(self.stakes()[0], self.one(*ROWS)),
            lambda: self.one(
                acts.SettleAct(), solo.SettleCheck(), throwing.ThrowDie(), acts.AnswerRaise(True)
            ),
            lambda: throwing.UseStance(self.id([s for m in members for s in m.stances])),
        ]
