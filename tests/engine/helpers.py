"""A campaign that a test can play one line at a time."""

import pytest

from engine.checks.roles import Help, LineUp
from engine.checks.scenes import StartCheck
from engine.checks.state import Stakes
from engine.core.refusal import Refusal
from engine.doubledown.enemies.editing import AddEnemies
from engine.doubledown.fight.scenes import NewSide, StartScene
from engine.doubledown.heroes.editing import AddHero, SetStress, TagLine
from engine.doubledown.rolling.picks import EnemyPick, HeroPick
from engine.doubledown.settings import SetSwitch
from engine.doubledown.table.enemy import EnemyTag, StatBlock
from engine.doubledown.table.turns import may_act
from engine.osrplus.heroes import TraitLine, WriteAdventurer
from engine.session import Session


class Game:
    def __init__(self, session):
        self.session = session

    @property
    def campaign(self):
        return self.session.campaign

    @property
    def checks(self):
        return self.campaign.checks

    @property
    def said(self):
        """The newest journal entry."""
        return " ".join(event.text for event in self.session.journal.last.events)

    def do(self, *commands, dice=(), override=False):
        """`dice` are the faces that the app's own dice show, and all must be used."""
        faces = list(dice)
        for command in commands:
            self.session = self.session.apply(command, lambda sides: faces.pop(0), override=override)
        assert not faces

    def forbids(self, command, reason):
        """The rules refuse this; the GM can override them, and the journal says so. Nothing is kept."""
        with pytest.raises(Refusal, match=reason) as caught:
            self.session.apply(command, lambda sides: 2)
        assert caught.value.overridable
        events = self.session.apply(command, lambda sides: 2, override=True).journal.last.events
        assert f"The GM overrides a rule: {caught.value.message}" in [event.text for event in events]

    def refuses(self, command, reason):
        """Not even the GM can do this."""
        for override in (False, True):
            with pytest.raises(Refusal, match=reason) as caught:
                self.session.apply(command, lambda sides: 2, override=override)
            assert not caught.value.overridable
        return caught.value

    def start_check(self, acts=3, absent=()):
        stakes = tuple(Stakes(f"clean {n}", f"cost {n}", f"poor {n}") for n in range(1, acts + 1))
        self.do(StartCheck("The heist", stakes, absent))


class DoubleDownGame(Game):
    """Heroes, enemies and tags go by name."""

    def __init__(self, *switches):
        super().__init__(Session.start("Test"))
        self.do(*(SetSwitch(switch, True) for switch in switches))

    @property
    def table(self):
        return self.campaign.table

    def __getitem__(self, name):
        holders = (*self.table.heroes, *self.table.side_sheets)
        things = (*holders, *self.table.enemies, *(tag for holder in holders for tag in holder.tags))
        (found,) = (thing for thing in things if thing.name == name)
        return found

    def ids(self, *names):
        return tuple(self[name].id for name in names)

    def hero(self, name, stat=3, stress=0, **tags):
        self.do(AddHero(name, (stat,) * 8, tuple(TagLine(*tag) for tag in tags.items())))
        self.do(SetStress(self[name].id, stress))

    def enemy(self, name, bonus=4, health=5, **tags):
        self.do(AddEnemies(StatBlock(name, bonus, health, tuple(EnemyTag(*tag) for tag in tags.items()))))

    def pick(self, name, die=None, tag=None, **more):
        if self[name] in self.table.enemies:
            return EnemyPick(self[name].id, tag, die)
        return HeroPick(self[name].id, 0, tag and self[tag].id, die=die, **more)

    def scene(self, *sides, first=0):
        """Each side is its members' names, with spaces between."""
        named = (NewSide(f"Side {at}", self.ids(*side.split())) for at, side in enumerate(sides))
        self.do(StartScene(tuple(named), first))

    @property
    def may_act(self):
        return sorted(self.table.member(who).name for who in may_act(self.table))

    @property
    def outcomes(self):
        return {effort.name: result.outcome.label for effort, result in self.table.roll.results()}


class OsrGame(Game):
    """Heroes A, B, C…, each with 4 in every attribute, a skill, a story tag and a weakness."""

    def __init__(self, heroes=4, stances=()):
        super().__init__(Session.start("Test", "osrplus"))
        for name in "ABCDEF"[:heroes]:
            lines = [(TraitLine(f"{kind} {name}"),) for kind in ("Skill", "Story", "Flaw")]
            self.do(WriteAdventurer(name, (4, 4, 4), *lines, stances if name == "A" else ()))

    def __getitem__(self, name):
        roster = self.campaign.roster
        things = (*roster.heroes, *roster.shared_tags, *(t for hero in roster.heroes for t in hero.traits))
        (found,) = (thing for thing in things if thing.name == name)
        return found

    @property
    def attempt(self):
        return self.checks.attempt()

    @property
    def verdict(self):
        scene = self.checks.running()
        return scene.act.attempt.judged(scene.number, scene.act.clean_at)

    def line_up(self, leader="A", attribute="B", skill=None, story=None, weakness=None):
        return LineUp(
            self[leader].id,
            0,
            self[attribute].id,
            skill and Help(self[skill].id, self[f"Skill {skill}"].id),
            story and Help(self[story].id, self[f"Story {story}"].id),
            weakness and self[f"Flaw {weakness}"].id,
        )
