"""Plays a rule case through the commands and queries that the page uses. It holds no rules of its own."""

import re

from engine.adventures.reading import read_adventure
from engine.adventures.writing import write_adventure
from engine.checks.acts import AnswerRaise, OfferRaise, RollAct, SetStakes, SettleAct
from engine.checks.odds import act_odds
from engine.checks.roles import Help, LineUp
from engine.checks.scenes import StartCheck
from engine.checks.state import Stakes
from engine.checks.throwing import ThrowDie
from engine.core.refusal import Refusal
from engine.core.sums import total_of
from engine.doubledown.enemies.editing import AddEnemies, SetHealth
from engine.doubledown.enemies.statblocks import read_enemies
from engine.doubledown.fight.acting import Pass
from engine.doubledown.fight.scenes import NewSide, StartScene
from engine.doubledown.fight.sides import JoinSide
from engine.doubledown.heroes.editing import AddHero, SetStress, TagLine
from engine.doubledown.prep.encounter import fight_in
from engine.doubledown.rolling.gamble import doubling_down
from engine.doubledown.rolling.odds import contest_odds, roll_odds, tie_rule
from engine.doubledown.rolling.picks import EnemyPick, HeroPick, modifier_of
from engine.doubledown.rolling.rolls import Contest, DoubleDown, RollAgainst
from engine.doubledown.rolling.settling import Settle
from engine.doubledown.settings import SetSwitch
from engine.doubledown.table.enemy import EnemyTag, StatBlock, available_tags
from engine.doubledown.table.hero import OUT, STATS
from engine.doubledown.table.turns import may_act
from engine.osrplus.heroes import SetScore, TraitLine, WriteAdventurer
from engine.session import Session
from tests.enemy_cases import enemy_file, enemy_paste
from tests.hero_cases import hero_file, hero_text
from tests.notes_cases import adventure_notes

# Ids start at 1, so the engine refuses this one.
NOBODY = 0


def run_case(case):
    try:
        return KINDS[case["kind"]](case)
    except Refusal:
        return {"refused": True}


class _Game:
    """A campaign whose dice are all typed in."""

    def __init__(self, game="doubledown"):
        self.session = Session.start("A rule case", game)

    def do(self, *commands):
        for command in commands:
            self.session = self.session.apply(command, _no_dice)

    @property
    def table(self):
        return self.session.campaign.table

    @property
    def scene(self):
        return self.session.campaign.checks.scene


def _no_dice(sides):
    raise Refusal(f"The case is short of a d{sides}.")


def _hero(game, hero, die):
    tags = () if hero.get("tag") is None else (TagLine("Tag", hero["tag"]),)
    game.do(AddHero("Hero", (hero["stat"],) * len(STATS), tags))
    sheet = game.table.heroes[-1]
    game.do(SetStress(sheet.id, hero.get("stress", 0)))
    return HeroPick(sheet.id, 0, sheet.tags[0].id if tags else None, hero.get("irrelevant", False), die)


def _enemy(game, enemy, die):
    tags = () if enemy.get("tag") is None else (EnemyTag("Tag", enemy["tag"]),)
    game.do(AddEnemies(StatBlock("Enemy", enemy["bonus"], enemy["health"], tags)))
    return EnemyPick(game.table.enemies[-1].id, "Tag" if tags else None, die)


def _settle(game, hero):
    """Each party's result, and what the hero takes from the roll."""
    roll = game.table.roll
    game.do(Settle())
    outcomes = {effort.who: result.outcome.name.lower() for effort, result in roll.results()}
    exhausted = any(tag.exhausted for tag in game.table.hero(hero.who).tags)
    return outcomes, {"boons": roll.boons, "banes": roll.banes, "tag_exhausted": exhausted}


def _combat(case):
    game, dice = _Game(), case["dice"]
    hero, enemy = _hero(game, case["hero"], dice["hero"]), _enemy(game, case["enemy"], dice["enemy"])
    game.do(Contest(hero, enemy) if case["attacker"] == "hero" else Contest(enemy, hero))
    if dice.get("double_down") is not None:
        game.do(DoubleDown(dice["double_down"]))
    outcomes, taken = _settle(game, hero)
    return {
        "hero_outcome": outcomes[hero.who],
        **taken,
        "enemy_outcome": outcomes[enemy.who],
        "enemy_health": game.table.enemy(enemy.who).health,
    }


def _roll(case):
    game, dice = _Game(), case["dice"]
    hero = _hero(game, case["hero"], next(iter(dice), None))
    game.do(RollAgainst(hero, case["difficulty"], support=case.get("support", False)))
    game.do(*map(DoubleDown, dice[1:2]))
    modifier = game.table.roll.starter.modifier
    outcomes, taken = _settle(game, hero)
    return {"modifier": modifier, "outcome": outcomes[hero.who], **taken}


def _turns(case):
    game, ids, heroes = _Game(), {}, set()

    def add_enemy(name, side=None):
        game.do(AddEnemies(StatBlock(name, 0, 1), side=side))
        ids[name] = game.table.enemies[-1].id

    for at, names in enumerate(case["sides"]):
        for name in names:
            if name in ids:
                continue
            if at == 0:
                game.do(AddHero(name))
                ids[name] = game.table.heroes[-1].id
                heroes.add(name)
            else:
                add_enemy(name)
    sides = (NewSide(f"Side {at}", tuple(map(ids.get, names))) for at, names in enumerate(case["sides"]))
    game.do(StartScene(tuple(sides), case["first"]))
    side_ids = {at: side.id for at, side in enumerate(game.table.scene.sides)}
    for verb, name, *side in case["steps"]:
        who = ids.get(name, NOBODY)
        if verb == "act":
            game.do(Pass(who))
        elif verb == "defeat":
            game.do(SetStress(who, OUT) if name in heroes else SetHealth(who, 0))
        elif name in ids:
            game.do(JoinSide(who, side_ids.get(side[0], NOBODY)))
        else:
            add_enemy(name, side_ids.get(side[0], NOBODY))
    return {"may_act": sorted(name for name, who in ids.items() if who in may_act(game.table))}


def _enemy_tags(case):
    game = _Game()
    block = StatBlock("Enemy", 0, 1, tuple(EnemyTag(name, 1) for name in case["tags"]))
    game.do(SetSwitch("fresh_cycle", case["cycle"] == "fresh"), AddEnemies(block))
    hero, enemy = _hero(game, {"stat": 1}, 10), game.table.enemies[0].id
    for name in case["used"]:
        game.do(RollAgainst(hero, 10, enemy=EnemyPick(enemy, name)), Settle())
    tags = available_tags(block, game.table.enemy(enemy).used, fresh=game.table.uses("fresh_cycle"))
    return {"available": sorted(tag.name for tag in tags)}


def _roll_odds(case):
    game, first_die = _Game(), case.get("first_die")
    hero = _hero(game, case["hero"], 10 if first_die is None else first_die)
    # A roll that would be refused has no odds.
    game.do(RollAgainst(hero, case["difficulty"]))
    if first_die is None:
        chances = roll_odds(modifier_of(game.table, hero), case["difficulty"])
    else:
        prospects = doubling_down(game.table).prospects
        chances = {prospect.result.outcome: prospect.chance for prospect in prospects}
    return {outcome.name.lower(): str(chance) for outcome, chance in chances.items()}


def _combat_odds(case):
    game = _Game()
    hero, enemy = _hero(game, case["hero"], 10), _enemy(game, case["enemy"], 10)
    game.do(Contest(hero, enemy))
    table = game.table
    odds = contest_odds(
        modifier_of(table, hero),
        modifier_of(table, enemy),
        table.enemy(enemy.who).health,
        doubles=case["hero_doubles"],
        ties=tie_rule(table, is_hero=True, rival_is_hero=False, starts=True),
    )
    return {"hero_wins": str(odds.wins), "enemy_defeated": str(odds.defeats)}


def _rolled_act(case, die):
    """Four heroes, played up to the first die of the act that the case is about."""
    game, lines = _Game("osrplus"), (TraitLine("Trait"),)
    for name in ("Leader", "Strong", "Skilled", "Storied"):
        game.do(WriteAdventurer(name, (case["attribute"],) * 3, lines, lines, lines))
    leader, strong, skilled, storied = game.session.campaign.roster.heroes
    single = case["act"] == "single"
    game.do(SetScore(strong.id, "wounds", case.get("wounds", 0)))
    game.do(StartCheck("Scene", (Stakes(),) * (1 if single else 3)))
    while not single and game.scene.number != case["act"]:
        game.do(RollAct(LineUp(leader.id, 0, strong.id), 2), SettleAct())
    game.do(SetStakes(Stakes(), case.get("clean_at", "good")))
    if case.get("raise"):
        game.do(OfferRaise("raise"), AnswerRaise(accept=True))
    line_up = LineUp(
        leader.id,
        0,
        strong.id,
        Help(skilled.id, skilled.skills[0].id) if case.get("skill") else None,
        Help(storied.id, storied.story_tags[0].id) if case.get("story_tag") else None,
        leader.weaknesses[0].id if case.get("weakness") else None,
    )
    game.do(RollAct(line_up, die))
    return game


def _scene_act(case):
    dice = iter(case["dice"])
    game = _rolled_act(case, next(dice, None))
    while not game.scene.act.attempt.is_rolled:
        game.do(ThrowDie(next(dice, None)))
    number = game.scene.number
    game.do(SettleAct())
    act = game.scene.acts[number - 1]
    return act.attempt.judged(number, act.clean_at)._asdict()


def _scene_odds(case):
    scene = _rolled_act(case, 2).scene
    chances = act_odds(total_of(scene.act.attempt.parts), scene.number, scene.act.clean_at)
    return {result: str(chance) for result, chance in chances.items()}


def _enemy_text(case):
    return {
        "enemies": [
            {
                "name": block.name,
                "bonus": block.bonus,
                "health": block.health,
                "tags": [[tag.name, tag.level] for tag in block.tags],
            }
            for block in read_enemies(case["text"])
        ]
    }


def long_words(text):
    return set(re.findall(r"[^\W\d_]{4,}", text.casefold()))


def _adventure_text(case):
    campaign = Session.start("A rule case").campaign
    dialect = campaign.rules.dialect(campaign.game)
    adventure = read_adventure(case["text"], dialect).adventure

    def scene(one, fight):
        return {
            "name": one.name,
            "enemies": [[foe.block.name, foe.count] for foe in fight.foes],
            "places": list(fight.places),
            "clocks": [[clock.name, clock.size] for clock in fight.clocks],
            "acts": len(one.acts),
        }

    return {
        "title": adventure.name,
        "scenes": [scene(one, fight_in(one.setup)) for one in adventure.scenes],
        "people": [person.name for person in adventure.people],
        "lost": sorted(long_words(case["text"]) - long_words(write_adventure(adventure, dialect))),
    }


KINDS = {
    "adventure_notes": adventure_notes,
    "adventure_text": _adventure_text,
    "combat": _combat,
    "combat_odds": _combat_odds,
    "enemy_file": enemy_file,
    "enemy_paste": enemy_paste,
    "enemy_tags": _enemy_tags,
    "enemy_text": _enemy_text,
    "hero_file": hero_file,
    "hero_text": hero_text,
    "roll": _roll,
    "roll_odds": _roll_odds,
    "scene_act": _scene_act,
    "scene_odds": _scene_odds,
    "turns": _turns,
}
