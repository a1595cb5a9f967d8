"""Writing adventures, and running them."""

from random import Random

import pytest

from engine.adventures.adventure import LOOSE, Adventure, PlannedAct, Scene
from engine.adventures.editing import (
    AddAdventure,
    CopyScene,
    DeleteAdventure,
    DeleteScene,
    MoveScene,
    WritePerson,
    WriteScene,
)
from engine.checks.state import Cue, Stakes
from engine.core.refusal import Refusal
from engine.doubledown.fight.acting import Pass
from engine.doubledown.fight.scenes import EndScene
from engine.doubledown.fight.sides import RevealEnemies
from engine.doubledown.prep.encounter import Fight, Foe
from engine.doubledown.prep.forecast import POLICIES, simulate
from engine.doubledown.table.enemy import StatBlock
from engine.exports import export_sessions, import_sessions
from engine.samples.one_shot import one_shot
from engine.scenery.clock import PlannedClock
from engine.seats.view import player_view
from engine.sharing import SharedAdventure, pack, unpack
from engine.staging import BringIn, FightPerson, FinishScene, PlayScene, PutAdventureAway, ReadAloud
from tests.engine.formats.test_frozen_saves import IMP, opened, undone_to_the_start
from tests.engine.helpers import DoubleDownGame, OsrGame

TROLL = StatBlock("Troll", 3, 6)
FIGHT = Fight(
    (Foe(IMP, 2, place="tower"), Foe(TROLL, hidden=True)), ("Moat", "Tower"), (PlannedClock("Tide"),)
)
ACT = PlannedAct(Stakes("In"), Cue("SECRET", "wisdom", "SECRET"))
BELL = Adventure(
    0,
    "Bell",
    "SECRET",
    (Scene(0, "Inn", "SECRET"), Scene(0, "Ford", "", (ACT,), FIGHT), Scene(0, "Vault", acts=(ACT,) * 3)),
)


@pytest.fixture
def game():
    game = DoubleDownGame()
    game.hero("Ana")
    game.do(AddAdventure(BELL))
    return game


def bell(game):
    return game.campaign.prep.adventures[0]


def at(game, name):
    return next(
        scene.id for one in game.campaign.prep.adventures for scene in one.scenes if scene.name == name
    )


def names(rows):
    return [one.name for one in rows]


def test_a_fight_starts_with_its_enemies_places_and_clocks_and_the_hidden_wait(game):
    game.do(PlayScene(at(game, "Ford")))
    moat, tower = game.table.scene.places
    assert (moat.members, tower.members) == (game.ids("Ana"), game.ids("Soot Imp 1", "Soot Imp 2"))
    assert (names(game.table.clocks), game.may_act) == (["Tide"], ["Ana"])
    assert "Troll" not in str(player_view(game.session))
    game.do(Pass(game["Ana"].id), RevealEnemies(game.ids("Troll")))
    assert (game.said, game.may_act) == ("Troll appears at Tower!", ["Soot Imp 1", "Soot Imp 2", "Troll"])


def test_a_scene_with_enemies_and_acts_plays_either_way_and_one_with_neither_is_talk(game):
    game.do(PlayScene(at(game, "Ford"), "check"))
    assert (game.table.enemies, names(game.table.clocks), game.checks.scene.act.cue) == (
        (),
        ["Tide"],
        ACT.cue,
    )
    assert "SECRET" not in str(player_view(game.session))
    game.do(PlayScene(at(game, "Ford"), "action"))
    assert (len(game.table.enemies), names(game.table.clocks), names(game.checks.aside)) == (
        3,
        ["Tide"],
        ["Ford"],
    )
    game.refuses(PlayScene(at(game, "Inn"), "action"), "cannot be played that way")
    game.do(PlayScene(at(game, "Inn")))
    assert not game.campaign.is_in_a_scene


def test_the_next_scene_clears_only_what_the_last_brought_and_one_undo_puts_it_back(game):
    game.enemy("Lurker")
    game.do(PlayScene(at(game, "Ford")), ReadAloud("Fog."))
    before = game.campaign
    assert player_view(game.session).campaign.read_aloud == "Fog."
    game.do(PlayScene(at(game, "Inn")))
    assert (names(game.table.enemies), game.table.clocks, game.campaign.read_aloud) == (["Lurker"], (), "")
    assert [scene.played for scene in bell(game).scenes] == [False, True, False]
    assert game.session.undo().campaign == before


def test_enemies_whom_the_gm_had_stay_do_but_those_never_revealed_go(game):
    game.do(PlayScene(at(game, "Ford")), EndScene("stay"), FinishScene())
    assert names(game.table.enemies) == ["Soot Imp 1", "Soot Imp 2"]


def test_the_next_scene_is_the_first_still_to_play_and_there_is_none_at_the_end(game):
    game.do(PlayScene(at(game, "Vault")))
    assert bell(game).next_after(at(game, "Vault")).name == "Inn"
    game.do(PlayScene(at(game, "Inn")), PlayScene(at(game, "Ford")), FinishScene())
    assert bell(game).next_after(at(game, "Ford")) is None
    game.do(PutAdventureAway())
    assert game.campaign.prep.current_scene is None


def test_a_scene_brought_in_joins_the_fight_and_leaves_the_adventure_where_it_is(game):
    game.do(WriteScene("More", setup=Fight((Foe(IMP),))), PlayScene(at(game, "Ford")))
    game.do(Pass(game["Ana"].id), BringIn(at(game, "More"), "action"))
    assert game.may_act == ["Soot Imp 1", "Soot Imp 2", "Soot Imp 3"]
    assert game.campaign.prep.current_scene[1].name == "Ford"


def test_a_scene_too_big_for_the_table_is_refused(game):
    game.do(WriteScene("Horde", setup=Fight((Foe(IMP, 50),) * 5)))
    game.refuses(PlayScene(at(game, "Horde")), "room for 200 enemies")


def test_a_person_is_found_by_any_words_and_fights_under_their_own_name(game):
    game.do(WritePerson("Sable", "keeps the ferry", adventure=bell(game).id))
    (sable,) = bell(game).people_matching("FERRY sab")
    game.refuses(FightPerson(sable.id), "stat block first")
    game.do(WritePerson("Sable", stats=Fight((Foe(TROLL),)), person=sable.id))
    game.do(WritePerson("Mother Sable", person=sable.id), FightPerson(sable.id))
    assert (game["Mother Sable"].health, game.may_act) == (6, ["Ana"])


def test_scenes_are_copied_moved_binned_restored_and_erased(game):
    inn, vault = at(game, "Inn"), at(game, "Vault")
    game.do(CopyScene(inn), MoveScene(vault, bell(game).id, inn), DeleteScene(inn))
    assert names(bell(game).outline) == ["Vault", "Inn (2)", "Ford"]
    game.do(DeleteScene(inn, deleted=False), MoveScene(vault, LOOSE))
    assert names(bell(game).outline) == ["Inn", "Inn (2)", "Ford"]
    game.do(DeleteScene(vault), DeleteScene(vault))
    assert game.campaign.prep.adventure(LOOSE).scenes == ()


def test_rewriting_one_part_of_a_scene_leaves_the_others(game):
    game.do(WriteScene("Weir", notes="Wet.", scene=at(game, "Ford")))
    assert bell(game).scenes[1] == Scene(at(game, "Weir"), "Weir", "Wet.", (ACT,), FIGHT)
    game.do(WriteScene("Weir", acts=(), setup=Fight(), scene=at(game, "Weir")))
    assert bell(game).scenes[1].ways == ("talk",)


def test_adding_an_adventure_twice_replaces_nothing_and_a_binned_one_leaves_the_table(game):
    game.do(PlayScene(at(game, "Inn")), AddAdventure(BELL), DeleteAdventure(bell(game).id))
    assert (names(game.campaign.prep.kept), game.campaign.prep.current_scene) == (["Bell (2)"], None)


def test_a_long_adventure_adds_little_to_the_undo_steps(game):
    game.do(AddAdventure(Adventure(0, "Long", scenes=(Scene(0, "Part", "word " * 1000),) * 100)))
    steps = len(game.session.undo_steps)
    long = game.campaign.prep.adventures[1]
    game.do(MoveScene(long.scenes[0].id, long.id, long.scenes[2].id), PlayScene(long.scenes[5].id))
    assert len(game.session.undo_steps) == steps + 2


def test_one_games_enemies_are_refused_by_the_other():
    OsrGame().refuses(AddAdventure(BELL), "OSR\\+ has no use for")


def test_release_1s_encounters_and_checks_are_loose_scenes_and_its_undo_steps_outlast_a_change():
    game = opened(DoubleDownGame(), "v1-doubledown.json")
    start, before = undone_to_the_start(game.session), game.campaign.prep.adventure(LOOSE).scenes
    rooftops, old, plan = before
    assert (rooftops.setup, old.deleted) == (Fight((Foe(IMP, 2),)), True)
    assert plan.acts == (PlannedAct(Stakes("Across", "Wet", "Swept away")),)
    game.do(CopyScene(plan.id))
    (session,) = import_sessions(export_sessions([game.session]).encode())
    assert session.campaign.prep.adventure(LOOSE).scenes[:3] == before
    assert undone_to_the_start(session) == start


def test_an_adventure_travels_whole_in_a_link_if_it_fits():
    written = one_shot().campaign.prep.adventures[0].as_written()
    game = DoubleDownGame()
    game.do(unpack(pack(SharedAdventure(written, "doubledown"))))
    assert bell(game).as_written() == written
    with pytest.raises(Refusal, match="too big for a link"):
        pack(SharedAdventure(Adventure(0, "Long", "a" * 300_000), "doubledown"))
    with pytest.raises(Refusal, match="game must be one of"):
        unpack(pack(SharedAdventure(BELL, "chess")))


def test_the_one_shot_has_talk_a_chase_a_check_and_a_last_fight_that_is_in_doubt():
    campaign, chance = one_shot().campaign, Random(1)
    scenes = campaign.prep.adventures[0].scenes
    assert [scene.ways[0] for scene in scenes] == ["talk", "action", "action", "talk", "action"]
    assert all(act.cue.attribute_among(campaign.table.stats) is not None for act in scenes[2].acts)

    def best_chance(scene):
        enemies = [(foe.block, foe.block.health) for foe in scene.setup.foes for _ in range(foe.count)]
        runs = (
            simulate(campaign.table, enemies, one, 300, lambda sides: chance.randint(1, sides))
            for one in POLICIES
        )
        return max([*run][-1].chance for run in runs)

    assert 0.55 < best_chance(scenes[4]) < 0.8 < best_chance(scenes[2])
