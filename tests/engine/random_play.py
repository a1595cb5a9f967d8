"""Seeded random play: mostly sensible moves, with every other command and some nonsense mixed in."""

from contextlib import suppress
from random import Random

from engine import campaign as general
from engine.checks import acts, roles, solo, throwing
from engine.checks import scenes as checks
from engine.checks.casting import CastAct, SayLine
from engine.checks.claims import HERO_ROLES, TakeRole
from engine.checks.grades import ROWS
from engine.checks.state import Casting, Fixed
from engine.core.refusal import Refusal
from engine.corrections.correcting import CorrectRoll, NewFace
from engine.doubledown.table.state import Table
from engine.journal.nights import DivideNights, NameNight
from engine.journal.notes import ChangeNote, ChangeThread
from engine.journal.recap import WriteRecap
from engine.osrplus import heroes as osr
from engine.osrplus import rest as nights
from engine.osrplus.counters import SetCounter, TakeDamage
from engine.osrplus.reader import read_party
from engine.osrplus.setting import ClearScene, GoTo
from engine.osrplus.sharing import BringAdventurers, share_adventurer
from engine.samples.dragon import dragon_fight
from engine.samples.heist import sample_scene_check
from engine.scenery.clocks import WriteClock
from engine.scenery.conditions import SetCondition
from engine.scenery.places import NamePlace

from .random_adventures import AdventureMoves
from .random_requests import request_move
from .random_table import TableMoves
from .random_values import SECRET


def seeded_dice(seed):
    rng = Random(seed)
    return lambda sides: rng.randint(1, sides)


def random_play(game, seed, steps, corrects=True):
    """Yields the session before, the command, and the session after or the refusal."""
    player, dice = Player(seed), seeded_dice(seed)
    session = dragon_fight() if game == "doubledown" else sample_scene_check()
    for step in range(steps):
        command = player.command(session.campaign)
        if (
            corrects
            and step % 40 == 39
            and (rolls := [one.entry for one in session.undo_steps if one.command])
        ):
            command = CorrectRoll(rolls[-2:][0], (NewFace(0, step % 5 + 1),), step % 3 == 0)
        try:
            after = session.apply(command, dice, override=player.chance(0.15), at=1_800_000_000 + step)
        except Refusal as refusal:
            yield session, command, refusal
        else:
            yield session, command, after
            session = after.undo() if after.undo_steps and player.chance(0.03) else after


class Player(TableMoves):
    def command(self, campaign):
        self.campaign, game = campaign, campaign.game
        is_table = isinstance(game, Table)
        if self.chance(0.5):
            moves = self.next_in_fight(game) if is_table and self.chance(0.8) else self.next_in_check()
        else:
            moves = [*self.any_table_move(game)] if is_table else [*self.any_roster_move(game)] * 2
            moves += self.any_shared_move()
        move = self.rng.choice(moves)()
        return request_move(self, campaign, move) if self.chance(0.07) else move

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
                self.some(lambda: self.number(0, 6), 3, 3),
            ),
            lambda: SetCounter(self.id(heroes), self.one("HP", "AP", "MP"), self.number(0, 3)),
            lambda: TakeDamage(self.id(heroes), self.number(1, 9)),
            lambda: GoTo(self.id(heroes), self.maybe(self.id(roster.places()))),
            lambda: NamePlace(self.name()),
            lambda: (
                WriteClock(SECRET, secret=True, each_act=True)
                if self.chance()
                else WriteClock("Dawn", 3, each_act=True)
            ),
            lambda: SetCondition((self.id(heroes),), "rattled", self.one("scene", "until_removed"), 1, -1),
            ClearScene,
            lambda: BringAdventurers(
                tuple(one.arrival for one in read_party("Ivo\nDeft 4, HP 5\nNotes: SECRET", roster).heroes)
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
            return [
                lambda: acts.AnswerRaise(self.chance(), self.maybe("Less")),
                lambda: acts.WeighIn(self.id(members), self.chance()),
            ]
        return [
            *[lambda: acts.RollAct(self.line_up(), self.d6())] * 2,
            lambda: CastAct(Casting(self.maybe(self.number(0, 2)), self.maybe(Fixed((self.id(members),))))),
            lambda: CastAct(Casting(suggests=True)),
            lambda: SayLine(self.id(members), self.one("", "I climb")),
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
