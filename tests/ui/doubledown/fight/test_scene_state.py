"""Tiles, arrivals and allies, and what a scene keeps when it changes or ends."""

import pytest

from engine.doubledown.enemies.editing import AddEnemies, RemoveEnemies, SetHealth
from engine.doubledown.fight.acting import Move
from engine.doubledown.fight.scenes import EndScene, NewSide, ResumeScene, StartScene
from engine.doubledown.fight.sides import JoinSide, NameSide
from engine.doubledown.heroes.editing import AddHero
from engine.doubledown.table.enemy import StatBlock
from engine.scenery.clocks import WriteClock
from engine.scenery.conditions import SetCondition
from engine.scenery.places import NamePlace
from engine.seats.view import player_view
from tests.engine.journal.test_recap import told
from tests.ui.device import Controls
from tests.ui.doubledown.rolling.test_corrections import GOBLIN, full_table


def ids(gm, name):
    return tuple(one.id for one in (*gm.table.heroes, *gm.table.enemies) if one.name.startswith(name))


def where(gm, name):
    return {gm.table.scene.whereabouts[who].name for who in ids(gm, name)}


def sides(gm):
    return [[gm.table.member(who).name for who in side.members] for side in gm.table.scene.sides]


@pytest.fixture
def gm():
    return full_table()


@pytest.fixture
def mill(gm):
    """The heroes are in the loft, and six goblins in the mill."""
    gm.do(RemoveEnemies(tuple(one.id for one in gm.table.enemies)), AddEnemies(GOBLIN, 6))
    party = tuple(hero.id for hero in gm.table.party)
    return gm.do(NamePlace("Yard"), NamePlace("Mill", who=ids(gm, "Goblin")), NamePlace("Loft", who=party))


def test_a_groups_tile_counts_a_condition_and_forgets_the_defeated(mill):
    first, *rest = ids(mill, "Goblin")

    def shown():
        card = player_view(mill.session).table.sides[1].cards[0]
        return card.place, *card.marks

    assert "Goblin ×6 1 burning Mill 6 to act" in mill.do(SetCondition((first,), "burning")).text
    assert shown() == ("Mill", "1 burning")
    mill.do(SetHealth(first, 0), Move(tuple(rest), mill.table.scene.places[0].id))
    assert "Goblin ×5 Yard 5 to act" in mill.text
    assert shown() == ("Yard",)
    assert mill.tap("Goblin ×5").text.startswith("Goblin × 5")


def test_a_groups_condition_comes_off_in_one_tap(mill):
    assert "Goblin ×6 prone Mill" in mill.tap("Goblin ×6", "Condition", "prone").text
    assert mill.tap("Goblin ×6", "Remove prone").table.conditions == ()
    assert mill.session.journal.last.events[0].text == "Goblin × 6 are no longer prone."


def test_a_group_has_a_target_chip_for_each_place_and_condition(mill):
    goblins = ids(mill, "Goblin")
    mill.do(SetCondition(goblins[2:3], "prone"), Move(goblins[4:], mill.table.scene.places[0].id))
    chips = "Goblin 1 3/3 health MillGoblin 3 3/3 health Mill · proneGoblin 5 3/3 health Yard"
    assert chips in mill.tap("Attack with Bram").text


def test_newcomers_arrive_with_their_own(mill):
    mill.tap("Goblin ×6", "Add one", "Close").do(AddHero("Wren"), AddEnemies(StatBlock("Ogre", 3, 6)))
    assert [where(mill, name) for name in ("Goblin", "Wren", "Ogre")] == [{"Mill"}, {"Loft"}, {"Mill"}]


def test_a_hidden_enemy_appears_where_it_waited_or_beside_its_victim(mill):
    mill.tap("Add", "Enemy").type("block.name", "Archer").tap("Nobody yet", "Yard", "Add to the table")
    assert "Archer appears at Yard!" in mill.tap("Reveal Archer").text
    mill.do(AddEnemies(StatBlock("Assassin", 3, 2), off_stage=True))
    mill.tap("Assassin", "Attack").real(3, 15)
    assert where(mill, "Assassin") == {"Loft"}


def test_a_chase_or_an_ambush_is_not_over_before_it_starts(gm):
    gm.do(EndScene("flee")).tap("Start an action scene", "Start the scene")
    assert "Only one side" not in gm.text
    gm.do(AddEnemies(GOBLIN), AddEnemies(StatBlock("Ogre", 3, 6), off_stage=True))
    assert "Only one side" not in gm.do(SetHealth(*ids(gm, "Goblin"), 0)).text
    assert "Only one side" in gm.tap("Reveal Ogre").do(SetHealth(*ids(gm, "Ogre"), 0)).text


def test_reveal_all_leaves_out_what_the_last_fight_left(gm):
    gm.do(AddEnemies(StatBlock("Spy", 1, 1), off_stage=True), EndScene())
    gm.do(StartScene((NewSide("Heroes", ids(gm, "Bram")), NewSide("Enemies"))))
    gm.do(*(AddEnemies(StatBlock(name, 1, 1), off_stage=True) for name in ("Archer", "Ogre")))
    assert "From earlier scenes" in gm.do(EndScene(), ResumeScene()).text
    assert sides(gm.tap("Reveal all"))[1] == ["Archer", "Ogre"]


def test_a_support_roll_in_a_chase_heals(gm):
    gm.do(EndScene("flee"), WriteClock("Escape", is_threat=False)).tap(
        "Start an action scene", "Start the scene"
    )
    assert "Towards Escape. A failure" in gm.tap("Roll for Bram").text
    gm.tap("Group, support", "Support roll", "Sister Ilsabet 5 stress").real(18)
    assert "Stand Sister Ilsabet recovers 3 stress" in gm.text
    gm.tap("Undo", "Towards Escape").real(18).tap("Stand")
    assert (gm.table.heroes[2].stress, gm.table.clocks[0].filled) == (2, 1)


@pytest.fixture
def turncoat(gm):
    return gm.do(JoinSide(*ids(gm, "Ferry Guard"), gm.table.scene.sides[0].id))


def test_an_ally_outlives_the_enemies_and_starts_the_next_fight_with_the_heroes(turncoat):
    gm = turncoat.tap("Scene", "End the scene")
    assert "With the heroes: Ferry Guard" in gm.text
    gm.app.tap(*[one for one in Controls(gm.markup).buttons if one[0] == "Defeated"][1][1:])
    gm = gm.tap("End the scene").reloaded()
    assert [(one.name, one.health) for one in gm.table.enemies] == [("Ferry Guard", 4)]
    assert ("Allies" in gm.text, "Enemies" in gm.text) == (True, False)
    assert "Ferry Guard sided with the heroes" in str(told(gm.session))
    gm.do(AddEnemies(GOBLIN)).tap("Start an action scene", "Start the scene")
    assert ("Ferry Guard" in sides(gm)[0], sides(gm)[1]) == (True, ["Goblin"])


def test_an_ally_who_turns_back_is_one_no_longer(turncoat):
    gm = turncoat.do(EndScene(), ResumeScene())
    gm.do(JoinSide(*ids(gm, "Ferry Guard"), gm.table.scene.sides[1].id), EndScene())
    assert "Ferry Guard" in sides(gm.tap("Start an action scene", "Start the scene"))[1]


def test_each_of_two_enemy_sides_has_its_own_fate(gm):
    gm.do(NameSide("Wisps"))
    gm.do(JoinSide(*ids(gm, "Lantern Wisp"), gm.table.scene.sides[2].id))
    gm.tap("Scene", "End the scene", "Flee or are spared", "End the scene")
    assert [one.name for one in gm.table.enemies] == ["Lantern Wisp"]
