from fractions import Fraction

import pytest

from engine.adventures.adventure import PlannedAct
from engine.adventures.editing import WriteScene
from engine.campaign import Reveal, WriteNote
from engine.checks.acts import OfferRaise, RollAct, SettleAct
from engine.checks.casting import CastAct
from engine.checks.state import Casting, Fixed, Stakes
from engine.doubledown.enemies.editing import MarkEnemyTag, SetHealth
from engine.doubledown.enemies.library import AddToLibrary
from engine.doubledown.heroes.editing import AddHero
from engine.doubledown.prep.encounter import Fight, Foe
from engine.doubledown.rolling.corrections import CorrectDie
from engine.doubledown.rolling.rolls import Contest, DoubleDown, RollAgainst
from engine.doubledown.rolling.settling import Settle
from engine.doubledown.rolling.spending import Spend
from engine.doubledown.rolling.tension import SetTension, SpendTension
from engine.doubledown.table.enemy import StatBlock
from engine.osrplus.heroes import WriteAdventurer
from engine.seats.view import player_view
from engine.staging import PlayScene
from tests.engine.helpers import DoubleDownGame, OsrGame


def seen(game):
    return repr(player_view(game.session))


def fight(bonus=4, health=30, tag="Venom", level=2):
    game = DoubleDownGame()
    game.hero("Ana", Sword=2)
    game.enemy("Troll", bonus, health, **{tag: level, "Other": 1})
    game.scene("Ana", "Troll")
    return game


def test_players_see_the_cards_the_turn_the_tension_and_the_roll():
    game = fight()
    game.do(SetTension(3), Contest(game.pick("Ana", 9, "Sword"), game.pick("Troll", 4)))
    view = player_view(game.session).table
    assert [(side.cards[0].name, side.to_act) for side in view.sides] == [("Ana", True), ("Troll", False)]
    assert view.tension == 3
    assert [die[:4] for die in view.roll.dice] == [
        ("Ana", 14, "9 + Agility 3 + Sword 2 = 14", (9,)),
        ("Troll", 8, "", ()),
    ]


@pytest.mark.parametrize("numbers", [False, True])
def test_notes_preparations_and_enemies_in_the_wings_are_never_seen(numbers):
    game, block = DoubleDownGame(), StatBlock("SECRET", 1, 1)
    game.enemy("SECRET lurker")
    game.do(Reveal("enemy_numbers", numbers), SetTension(1))
    for command in (
        AddHero("Ana", notes="SECRET"),
        WriteNote("SECRET"),
        AddToLibrary((block,)),
        WriteScene("SECRET", "SECRET", setup=Fight((Foe(block),))),
        WriteScene("SECRET ambush", setup=Fight((Foe(StatBlock("Rat", 1, 1)), Foe(block, hidden=True)))),
        WriteScene("SECRET", acts=(PlannedAct(Stakes("SECRET")),)),
        SpendTension((Spend("complication", note="SECRET"),)),
        SetHealth(game["SECRET lurker"].id, 1),
    ):
        game.do(command)
        assert "SECRET" not in seen(game)
    game.do(PlayScene(game.campaign.prep.adventures[0].scenes[1].id))
    assert "Rat" in seen(game)
    assert "SECRET" not in seen(game)


def test_an_osr_heros_notes_are_never_seen():
    game = OsrGame(0)
    game.do(WriteAdventurer("Odile", notes="SECRET"))
    assert "Odile" in seen(game)
    assert "SECRET" not in seen(game)


def views_of_a_fight(bonus, health, tag, level, numbers):
    """The enemy's totals are the same whatever its numbers are."""
    game = fight(bonus, health, tag, level)
    troll, modifier = game["Troll"].id, bonus + level
    game.do(Reveal("enemy_numbers", numbers))
    for command in (
        Contest(game.pick("Ana", 15), game.pick("Troll", 12 - modifier, tag)),
        CorrectDie("rival", 13 - modifier),
        DoubleDown(14 - modifier),
        Settle(),
        Contest(game.pick("Troll", 17 - modifier, tag), game.pick("Ana", 2)),
        Settle(),
        MarkEnemyTag(troll, tag, False),
        RollAgainst(game.pick("Ana", 15), 15, enemy=game.pick("Troll", tag=tag)),
        Settle(),
        SetHealth(troll, health // 2),
    ):
        game.do(command, override=True)
        yield seen(game)


def test_enemies_with_different_hidden_numbers_look_exactly_alike():
    assert [*views_of_a_fight(4, 30, "Venom", 2, False)] == [*views_of_a_fight(7, 47, "Fangs", 3, False)]


def test_the_gm_can_show_enemy_numbers():
    first, _, _, settled, *_ = views_of_a_fight(4, 30, "Venom", 2, True)
    assert "6 + Bonus 4 + Venom 2 = 12" in first
    assert "22 of 30 left" in settled


def test_only_the_stakes_of_the_act_in_play_are_seen():
    game = OsrGame()
    game.start_check()
    for act in (1, 2, 3):
        assert player_view(game.session).check.stakes == Stakes(f"clean {act}", f"cost {act}", f"poor {act}")
        game.do(RollAct(game.line_up(), 3))
        assert not any(
            f"{word} {n}" in seen(game) for word in ("clean", "cost", "poor") for n in range(act + 1, 4)
        )
        game.do(SettleAct())
    assert len(player_view(game.session).check.settled) == 3


def test_players_see_a_raise_that_is_on_offer():
    game = OsrGame()
    game.start_check(1)
    game.do(OfferRaise("raise", "The crown"))
    assert player_view(game.session).check.offer == "Raise offered, for −2 to the roll: The crown"


def test_what_is_undone_leaves_the_display():
    game = fight()
    before = seen(game)
    game.do(SetTension(3))
    game.session = game.session.undo()
    assert seen(game) == before


def test_the_choice_hangs_until_it_is_made_with_its_odds_only_if_they_are_shown():
    game = fight()
    game.do(Contest(game.pick("Ana", 2), game.pick("Troll", 10)))
    assert player_view(game.session).table.roll.choice == ("Ana", "3 banes", 14, Fraction(1, 2))
    game.do(Reveal("odds", False))
    assert player_view(game.session).table.roll.choice.chance is None
    game.do(DoubleDown(3))
    assert player_view(game.session).table.roll.choice is None


def test_players_see_the_gms_line_up_before_the_roll():
    game = OsrGame()
    game.start_check(1)
    game.do(CastAct(Casting(1, Fixed((game["D"].id,)), weakness=Fixed((game["Flaw C"].id,)), suggests=True)))
    assert [role[1:4] for role in player_view(game.session).check.line_up] == [
        ("D", "", "d6"),
        ("A", "Deft", "+4"),
        ("B", "Skill B", "+2"),
        ("C", "Flaw C", "−2"),
    ]
