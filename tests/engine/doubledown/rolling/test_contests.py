import pytest

from engine.doubledown.enemies.editing import AddEnemies, EditEnemy, MarkEnemyTag, RemoveEnemies, SetHealth
from engine.doubledown.rolling.corrections import CorrectDie
from engine.doubledown.rolling.picks import EnemyPick, HeroPick, flat_difficulty
from engine.doubledown.rolling.rolls import AnswerHero, Contest, DoubleDown, RollAgainst
from engine.doubledown.rolling.settling import Settle
from engine.doubledown.rolling.spending import Spend
from engine.doubledown.settings import SetSwitch
from engine.doubledown.table.enemy import EnemyTag, StatBlock, available_tags
from engine.samples.dragon import dragon_fight
from tests.engine.helpers import DoubleDownGame, Game


@pytest.fixture
def game():
    """Everyone is at +3 without a tag."""
    game = DoubleDownGame()
    game.hero("Ana", Sword=2)
    game.hero("Bo", Bow=2)
    game.enemy("Troll", 3, 20, Arms=3, Bite=2, Club=1)
    game.enemy("Rat", 3, 2)
    return game


def contest(game, starter, die, rival, rival_die):
    game.do(Contest(game.pick(starter, die), game.pick(rival, rival_die)))


def use(game, *tags, enemy="Troll", hero_die=19):
    for tag in tags:
        game.do(Contest(game.pick(enemy, 5, tag), game.pick("Ana", hero_die)), Settle(()))
        game.do(SetHealth(game[enemy].id, 2))


def available(game, name="Troll"):
    tags = available_tags(game[name].block, game[name].used, fresh=game.table.uses("fresh_cycle"))
    return [tag.name for tag in tags]


def test_the_sample_fight_plays_the_worked_example():
    game = Game(dragon_fight())
    maren, dragon = game.campaign.table.heroes[0], game.campaign.table.enemies[0]
    sword = next(tag for tag in maren.tags if tag.name == "Broadsword")
    game.do(Contest(HeroPick(maren.id, 2, sword.id), EnemyPick(dragon.id, "Fire Breath")), dice=[4, 10])
    roll = game.campaign.table.roll
    assert (roll.starter.total, roll.rival.total, roll.banes) == (10, 18, 4)
    game.do(DoubleDown(), Settle(), dice=[20])
    assert "Maren: Critical Success, 8 boons at difficulty 18." in game.said
    assert "Young Red Dragon: Failure, so it takes 5 damage." in game.said
    assert "Young Red Dragon is defeated by 5 damage." in game.said


def test_the_first_dice_have_no_criticals(game):
    contest(game, "Ana", 20, "Troll", 1)
    assert game.outcomes == {"Ana": "Success", "Troll": "Failure"}
    assert game.table.roll.boons == 0


@pytest.mark.parametrize(
    ("starter", "rival", "winner"),
    [("Ana", "Troll", "Ana"), ("Troll", "Ana", "Ana"), ("Bo", "Ana", "Bo"), ("Rat", "Troll", "Rat")],
)
def test_a_tie_goes_to_a_hero_over_an_enemy_and_otherwise_to_the_starter(game, starter, rival, winner):
    contest(game, starter, 10, rival, 10)
    assert game.outcomes[winner] == "Success"


def test_a_switch_rerolls_ties(game):
    game.do(SetSwitch("reroll_ties", True))
    game.do(Contest(game.pick("Ana"), game.pick("Troll")), dice=[10, 10, 4, 4, 3, 9])
    assert game.outcomes == {"Ana": "Failure", "Troll": "Success"}


def test_a_rerolled_tie_of_real_dice_asks_for_new_ones_and_uses_no_tag(game):
    game.do(SetSwitch("reroll_ties", True), Contest(game.pick("Ana", 10), game.pick("Troll", 7, "Arms")))
    assert "roll again" in game.said
    assert (game.table.roll, game["Troll"].used) == (None, ())


def test_only_the_loser_doubles_down_and_a_winner_who_stays_ahead_gains_nothing(game):
    contest(game, "Ana", 12, "Bo", 2)
    game.do(DoubleDown(11))
    assert game.outcomes == {"Ana": "Success", "Bo": "Critical Failure"}
    assert (game.table.roll.boons, game.table.roll.banes) == (0, 6)


def test_an_overturned_winner_has_a_plain_failure_against_the_second_total(game):
    game.do(Contest(game.pick("Ana", 6, "Sword"), game.pick("Bo", 2, "Bow")), DoubleDown(20))
    assert game.outcomes == {"Ana": "Failure", "Bo": "Critical Success"}
    assert (game.table.roll.boons, game.table.roll.banes) == (4, 5)
    game.do(Settle())
    assert (game["Ana"].stress, game["Sword"].exhausted, game["Bow"].exhausted) == (5, False, True)


@pytest.mark.parametrize(
    ("answer", "said"),
    [("succeed", "Bo lets Ana's attempt succeed."), ("fail", "Bo makes Ana's attempt fail.")],
)
def test_a_hero_may_answer_another_without_a_roll(game, answer, said):
    game.scene("Ana", "Bo")
    heroes = game.table.heroes
    game.do(AnswerHero(*game.ids("Ana", "Bo"), answer))
    assert (game.said, game.table.heroes, game.may_act) == (said, heroes, ["Bo"])


def test_nobody_contests_themselves(game):
    game.refuses(Contest(game.pick("Ana"), game.pick("Ana")), "two different")


def test_correcting_a_die_takes_back_the_double_down_of_someone_who_was_not_behind(game):
    contest(game, "Ana", 2, "Troll", 10)
    game.do(DoubleDown(1), CorrectDie("starter", 12))
    assert game.outcomes == {"Ana": "Success", "Troll": "Failure"}


@pytest.mark.parametrize("order", [("Ana", 12, "Troll", 2), ("Troll", 2, "Ana", 12)])
def test_each_bane_costs_an_enemy_one_health_as_attacker_or_defender(game, order):
    contest(game, *order)
    game.do(Settle())
    assert game["Troll"].health == 17


def test_excess_damage_is_lost_and_a_defeated_enemy_is_forbidden_to_fight(game):
    contest(game, "Ana", 19, "Rat", 2)
    game.do(Settle())
    assert (game["Rat"].health, game["Troll"].health) == (0, 20)
    game.forbids(Contest(game.pick("Rat"), game.pick("Ana")), "Rat is defeated")


def test_a_heros_banes_are_offered_as_stress_and_may_be_spent_otherwise(game):
    contest(game, "Troll", 15, "Ana", 2)
    game.do(Settle())
    assert game["Ana"].stress == 4
    game.session = game.session.undo()
    game.do(Settle((Spend("tension", amount=2),)))
    assert (game["Ana"].stress, game.table.tension) == (0, 2)


def test_an_enemy_doubles_down_only_when_the_gm_chooses_and_gains_no_boons(game):
    contest(game, "Ana", 12, "Troll", 2)
    assert game.table.roll.second_die is None
    game.do(DoubleDown(20))
    assert (game.outcomes["Troll"], game.table.roll.boons) == ("Critical Success", 0)


def test_a_switch_forbids_enemies_but_not_heroes_to_double_down(game):
    game.do(SetSwitch("enemies_never_double_down", True))
    contest(game, "Ana", 12, "Troll", 2)
    game.forbids(DoubleDown(), "enemies never double down")
    game.do(CorrectDie("rival", 19), DoubleDown(19))
    assert game.outcomes["Ana"] == "Success"


def test_enemies_may_contest_each_other(game):
    contest(game, "Rat", 9, "Troll", 2)
    assert game.table.roll.banes == 0
    game.do(Settle())
    assert (game["Rat"].health, game["Troll"].health) == (2, 18)


def test_a_flat_difficulty_is_ten_plus_bonus_and_tag_and_deals_no_damage(game):
    troll = game.pick("Troll", tag="Bite")
    assert flat_difficulty(game.table, troll) == 15
    game.do(RollAgainst(game.pick("Ana", 20), 15, enemy=troll), Settle())
    assert (game["Troll"].health, available(game)) == (20, ["Arms", "Club"])


@pytest.mark.parametrize("hero_die", [2, 19])
def test_an_enemy_tag_counts_as_used_win_or_lose(game, hero_die):
    use(game, "Bite", hero_die=hero_die)
    game.forbids(Contest(game.pick("Troll", tag="Bite"), game.pick("Ana")), "must wait for Arms and Club")


def test_a_used_tag_waits_until_every_other_has_been_used_since(game):
    use(game, "Club", "Arms", "Bite")
    assert available(game) == ["Club"]
    use(game, "Club")
    assert available(game) == ["Arms"]


def test_a_fresh_cycle_brings_all_the_tags_back_together(game):
    game.do(SetSwitch("fresh_cycle", True))
    use(game, "Club", "Arms", "Bite")
    assert available(game) == ["Arms", "Bite", "Club"]
    use(game, "Bite", "Club")
    assert available(game) == ["Arms"]


def test_using_no_tag_is_legal_and_frees_none(game):
    use(game, "Arms", None, None)
    assert available(game) == ["Bite", "Club"]
    game.do(MarkEnemyTag(game["Troll"].id, "Arms", False))
    assert available(game) == ["Arms", "Bite", "Club"]


@pytest.mark.parametrize("fresh", [False, True])
def test_a_lone_tag_is_always_available(game, fresh):
    game.do(SetSwitch("fresh_cycle", fresh))
    game.enemy("Wolf", Fangs=2)
    use(game, "Fangs", "Fangs", enemy="Wolf")
    assert available(game, "Wolf") == ["Fangs"]


def test_copies_are_numbered_and_each_has_its_own_health_and_history(game):
    wolf = StatBlock("Wolf", 1, 9, (EnemyTag("Fangs", 2), EnemyTag("Howl", 1)))
    game.do(AddEnemies(wolf, 2), AddEnemies(wolf))
    use(game, "Fangs", enemy="Wolf 2")
    assert [game[f"Wolf {n}"].health for n in (1, 2, 3)] == [9, 2, 9]
    assert (available(game, "Wolf 1"), available(game, "Wolf 2")) == (["Fangs", "Howl"], ["Howl"])


@pytest.mark.parametrize(
    ("block", "reason"),
    [
        (StatBlock("Wolf", 1, 0), "Health must be"),
        (StatBlock("Wolf", 11, 1), "from 0 to 10"),
        (StatBlock("Wolf", 1, 1, (EnemyTag("Bite", 1), EnemyTag("bite", 2))), "two tags called"),
    ],
)
def test_an_impossible_enemy_cannot_be_overridden(game, block, reason):
    game.refuses(AddEnemies(block), reason)


def test_editing_an_enemy_keeps_its_damage(game):
    game.do(SetHealth(game["Troll"].id, 17), EditEnemy(game["Troll"].id, StatBlock("Ogre", 1, 10)))
    assert game["Ogre"].health == 7
    game.refuses(SetHealth(game["Ogre"].id, 11), "more than 10 health")


def test_an_enemy_cannot_be_removed_from_under_a_roll(game):
    contest(game, "Ana", 12, "Troll", 2)
    game.refuses(RemoveEnemies(game.ids("Troll")), "roll in progress")
