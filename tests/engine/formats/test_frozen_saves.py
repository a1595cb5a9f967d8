"""Files and links made by release 1, which every later release must open whole. Never regenerate them."""

import json

from engine.adventures.adventure import LOOSE
from engine.checks.acts import SettleAct
from engine.checks.solo import SettleCheck
from engine.checks.state import Raise, Stakes
from engine.core.sums import Part
from engine.doubledown.fight.harm import DeathRoll
from engine.doubledown.prep.encounter import Foe
from engine.doubledown.rolling.settling import Settle
from engine.doubledown.table.enemy import EnemyTag, StatBlock
from engine.doubledown.table.hero import STATS
from engine.exports import import_sessions
from engine.sharing import unpack
from tests.engine.helpers import DoubleDownGame, OsrGame
from tests.paths import SAVES

IMP = StatBlock("Soot Imp", 1, 2, (EnemyTag("Chimney Dive", 2),))


def opened(game, name):
    (game.session,) = import_sessions((SAVES / name).read_bytes())
    return game


def followed(kind, game):
    code = json.loads((SAVES / "v1-links.json").read_bytes())[kind]
    game.do(unpack(code))
    return game


def undone_to_the_start(session):
    while session.undo_steps:
        session = session.undo()
    return session.campaign


def test_the_double_down_save_has_its_sheets():
    game = opened(DoubleDownGame(), "v1-doubledown.json")
    assert [(h.name, h.status, h.stress, h.experience, h.earned) for h in game.table.heroes] == [
        ("Maren", "active", 2, 7, 7),
        ("Tobin", "active", 8, 3, 7),
        ("Ysolde", "active", 4, 7, 7),
        ("Zoë", "dead", 0, 7, 7),
    ]
    assert (game["Maren"].stats, game.table.stats[8]) == ((4, 2, 3, 2, 1, 4, 5, 3, 3), "Luck")
    assert game["Zoë"].notes == "Owes the guild.\nAfraid of 龍."
    assert (game["High Ground"].kind, game["Corruption"].kind) == ("one_use", "corruption")
    assert (game["Longbow"].exhausted, game["Shallow Keel"].level) == (True, 2)
    assert game["The Heron"].owners == game.ids("Maren", "Tobin")


def test_the_double_down_save_has_its_settings_and_preparations():
    game = opened(DoubleDownGame(), "v1-doubledown.json")
    table = game.table
    assert (game.campaign.name, game.campaign.show_odds, table.tension) == ("The Ember Road", False, 1)
    assert table.switches == ("custom_stats", "death_roll", "corruption", "side_sheets", "fresh_cycle")
    assert (table.library, table.dropped_from_bestiary) == ((IMP,), ("Bandit",))
    *encounters, plan = game.campaign.prep.adventure(LOOSE).scenes
    assert [(one.name, one.deleted) for one in encounters] == [("Rooftops", False), ("Old idea", True)]
    assert [act.stakes for act in plan.acts] == [Stakes("Across", "Wet", "Swept away")]
    assert (game.checks.scene.name, game.checks.scene.act.attempt.total) == ("The parley", 11)
    assert [side.name for side in table.last_scene.sides] == ["Heroes", "Enemies"]


def test_the_double_down_save_plays_on_from_mid_roll():
    game = opened(DoubleDownGame(), "v1-doubledown.json")
    assert [(e.health, e.used) for e in game.table.enemies] == [(5, ("Fire Breath",)), (0, ()), (2, ())]
    assert ([effort.total for effort in game.table.roll.efforts], game.may_act) == ([10, 18], ["Maren"])
    game.session = game.session.redo()
    assert game.table.roll.boons == 8
    game.do(Settle(), DeathRoll(die=20))
    assert (game["Young Red Dragon"].health, game["Tobin"].stress, game.may_act) == (0, 7, ["Soot Imp 2"])


def test_the_double_down_save_has_its_history():
    session = opened(DoubleDownGame(), "v1-doubledown.json").session
    entries = list(session.journal.newest_first())
    assert (len(session.journal.pages), entries[0].undone, entries[-1].at) == (3, True, 1_798_000_000)
    assert [entry.number for entry in entries] == list(range(len(entries), 0, -1))
    assert entries[2].events[1].text == "Young Red Dragon answers: 10 + Bonus 4 + Fire Breath 4 = 18."
    assert entries[2].events[1].masked == "Young Red Dragon answers: a total of 18."
    start = undone_to_the_start(session)
    assert (start.name, len(start.table.heroes), start.table.switches) == ("The dragon fight", 3, ())


def test_the_osr_save_has_its_sheets_and_history():
    game = opened(OsrGame(0), "v1-osrplus.json")
    assert (game["Odile"].attributes, game["Odile"].fate, game["Bram"].wounds) == ((2, 3, 4), 2, 1)
    assert (game["Wren"].damage, game["Zoë"].status, game["Zoë"].notes) == (
        (0, 1, 0),
        "retired",
        "Left for Ys.",
    )
    assert all(game[name].spent for name in ("Leadership", "Cat's Footing", "Vertigo", "A Borrowed Gondola"))
    assert (game.checks.aside[0].name, game.campaign.prep.adventure(LOOSE).scenes[0].name) == (
        "Steal the drowned bell",
        "The fence",
    )
    assert len(game.session.journal.pages) == 2
    assert undone_to_the_start(game.session).checks.scene.name == "Steal the drowned bell"


def test_the_osr_save_plays_on_from_mid_explosion():
    game = opened(OsrGame(0), "v1-osrplus.json")
    first, second, _ = game.checks.scene.acts
    assert first.attempt.judged(1, first.clean_at) == (15, "exceptional", "clean", "success")
    assert (second.clean_at, second.raised) == (
        "exceptional",
        Raise("wager", "A page of the ledger", "accepted"),
    )
    assert not game.attempt.is_rolled
    assert second.attempt.parts[-1] == Part("Wager", -2)
    game.session = game.session.redo()
    game.do(SettleCheck())
    assert game.said == "Casimir: 15 against 13 is a critical success."
    game.do(SettleAct())
    assert game.said.startswith("A poor result, with a total of 11. It tolls, and the city wakes.")


def test_a_link_to_a_hero_opens():
    game = followed("hero", DoubleDownGame())
    assert (game["Tobin"].stats, game["Tobin"].experience) == ((5, 3, 4, 4, 2, 3, 1, 2, 3), 3)
    assert game.table.stats[8] == "Luck"
    assert [tag.level for tag in game["Tobin"].tags] == [3, 3, 2, 2, 1, 2, 2]
    assert game["High Ground"].kind == "one_use"


def test_a_link_to_an_osr_hero_opens():
    game = followed("adventurer", OsrGame(0))
    assert (game["Odile"].attributes, game["Leadership"].effect) == ((2, 3, 4), "reroll")
    assert ", ".join(trait.name for trait in game["Odile"].traits) == (
        "Influence, Culture, Knows Everyone, Disgraced Magistrate, Proud, In Debt, Leadership"
    )


def test_a_link_to_an_enemy_opens():
    (block,) = followed("enemy", DoubleDownGame()).table.library
    assert (block.name, block.bonus, block.health) == ("Young Red Dragon", 4, 5)
    assert (len(block.tags), block.tags[0]) == (4, EnemyTag("Fire Breath", 4))


def test_a_link_to_an_encounter_opens():
    (encounter,) = followed("encounter", DoubleDownGame()).campaign.prep.adventure(LOOSE).scenes
    assert (encounter.name, encounter.setup.foes) == ("Rooftops", (Foe(IMP, 2),))


def test_the_version_1_undo_steps_that_set_a_check_aside_and_named_the_stats_still_work():
    osr = opened(OsrGame(0), "v1-osrplus.json").session
    assert (len(osr.campaign.checks.aside), undone_to_the_start(osr).checks.aside) == (1, ())
    assert (
        undone_to_the_start(opened(DoubleDownGame(), "v1-doubledown.json").session).table.stat_names == STATS
    )
