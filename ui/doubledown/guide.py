"""Coaching a first fight in three rolls.

The first is against a difficulty, because there the hero gets the choice whatever the die shows.
"""

from engine.core.words import counted
from engine.doubledown.rolling.gamble import doubling_down
from engine.doubledown.rolling.picks import HeroPick
from engine.doubledown.rolling.rolls import may_double_down
from engine.doubledown.table.enemy import Enemy
from engine.doubledown.table.hero import Hero
from engine.doubledown.table.roll import Roll
from engine.doubledown.table.state import Table
from engine.doubledown.table.turns import last_side_standing, why_not_act
from engine.session import Session
from ui.doubledown.fight.table import TablePage
from ui.doubledown.rolling.choice import ChoicePage
from ui.doubledown.rolling.roll import RollPage
from ui.kit.markup import Markup, join
from ui.kit.pages import Page, View
from ui.kit.widgets.buttons import icon
from ui.kit.widgets.dice import percent
from ui.reference.guide import Tip, coaching_line, control
from ui.reference.terms import term

from .terms import BANE, BOON, CONTEST, DOUBLE_DOWN, EXHAUSTED, HEALTH, OUT, STAT, STRESS, TAG, TENSION

ROLLS = 3


def coach_fight(view: View, page: Page) -> Markup:
    table = view.campaign.table
    if isinstance(page, ChoicePage) and table.roll:
        return coaching_line(_after_the_dice(view, table.roll))
    if isinstance(page, RollPage):
        return coaching_line(_before_the_dice(table, page))
    return coaching_line(_at_the_table(view.session) if isinstance(page, TablePage) else None)


def _at_the_table(session: Session) -> Tip:
    table = session.campaign.table
    if table.roll or table.falls:
        return Tip("A roll is waiting", "Nothing was lost. The button below takes you back to it.")
    settled = _settled_rolls(session)
    members: tuple[Hero | Enemy, ...] = (*table.party, *table.enemies)
    is_on = table.scene and not last_side_standing(table) and settled < ROLLS
    ready = [one for one in members if is_on and not why_not_act(table, one.id)]
    if not ready:
        return _farewell(table)
    who, title = ready[0], f"Roll {settled + 1} of {ROLLS}"
    if isinstance(who, Enemy):
        text = join(f"Sides take turns, so {who.name} is next. Tap its ", control("Attack"), ".")
    elif settled:
        text = join("The heroes again, one at a time. Tap ", control("Attack"), f" on {who.name}'s card.")
    else:
        text = join(
            f"You are the GM, and no die is rigged. {who.name} wants to leap the broken bridge to reach "
            "the troll. Tap the ",
            control(join("die ", icon("d20"))),
            f" on {who.name}'s card.",
        )
    return Tip(title, text)


def _settled_rolls(session: Session) -> int:
    """The table's own count includes those that were called off."""
    events = (event for entry in session.journal.newest_first() if not entry.undone for event in entry.events)
    return session.campaign.table.rolls - sum(event.kind == "called_off" for event in events)


def _farewell(table: Table) -> Tip:
    fallen = next((one for one in table.party if one.is_out), None)
    text = join(
        fallen is not None and join(f"{fallen.name} is ", term(OUT, "OUT"), " until a rest. "),
        "Roll, stand or double down, then spend. Play on here, or start your own table from ",
        control("Menu"),
        ", then Campaigns.",
    )
    return Tip("That is the game", text, is_last=True)


def _before_the_dice(table: Table, page: RollPage) -> Tip | None:
    plan = page.intention(table)
    if not (pick := next((one for one in plan.picks if isinstance(one, HeroPick)), None)):
        return None
    hero, roll = table.hero(pick.who), join("Tap ", control("Roll"), ".")
    ready = [tag for tag in hero.tags if not tag.exhausted]
    if pick.tag:
        tag = table.tag(pick.tag)[1]
        if tag.exhausted:
            return Tip("Not that one", join(tag.title, " is ", term(EXHAUSTED), ". Tap it again to drop it."))
        spent = join("If this succeeds, ", tag.title, " is ", term(EXHAUSTED), ". ")
        pay = join(
            "A critical success earns ", term(BOON, "boons"), ", and a failure ", term(BANE, "banes"), ". "
        )
        return Tip("A tag has a price", join(spent, len(plan.rolling) == 1 and pay, roll))
    if len(plan.rolling) > 1:
        rule = join("An attack is a ", term(CONTEST), ": both roll, and the higher total wins. ")
        offer = join(f"Pick a tag that would help {hero.name}, or save them. ") if ready else ""
        return Tip("Two dice", join(rule, offer, roll))
    rule = join("You name the ", term(STAT), " and how hard it is. ")
    if not ready:
        return Tip("Build the roll", join(rule, roll))
    offer = join("The player may add one ", term(TAG), ": tap ", control(ready[0].title), ".")
    return Tip("Build the roll", join(rule, offer))


def _after_the_dice(view: View, roll: Roll) -> Tip:
    table, apply = view.campaign.table, join("Tap ", control("Apply"), ".")
    if may_double_down(table, roll) and not table.stood and not roll.gambler.is_enemy:
        return _the_choice(view, roll)
    gambled = roll.second_die is not None and not roll.gambler.is_enemy
    title = ("It paid off" if roll.gamble_paid else "It went wrong") if gambled else "The dice are in"
    if roll.boons:
        boons = term(BOON, counted(roll.boons, "boon"))
        text = join("The player spends ", boons, " now, on recovery, a one-use tag or a reward. ")
    elif roll.banes:
        text = join(
            *("You have ", term(BANE, counted(roll.banes, "bane")), " to spend on ", term(STRESS), ", "),
            *(term(TENSION), " for later, or a twist in the story. "),
        )
    elif any(one.is_enemy and result.banes for one, result in roll.results()):
        text = join("The enemy lost, and each ", term(BANE), " that it takes costs it 1 ", term(HEALTH), ". ")
    else:
        text = join("A plain Success gets it done, with no ", term(BOON, "boons"), " and no banes. ")
    return Tip(title, join(text, apply))


def _the_choice(view: View, roll: Roll) -> Tip:
    now = roll.results()[0][1]
    prospects = doubling_down(view.campaign.table).prospects
    climbs = sum(one.chance for one in prospects if one.result.outcome > now.outcome)
    if now.banes:
        standing = join(" and the GM gets ", term(BANE, counted(now.banes, "bane")))
    elif now.boons:
        standing = join(" and keep ", term(BOON, counted(now.boons, "boon")))
    else:
        standing = join(" and succeed, with no ", term(BOON, "boons"))
    odds = f"{percent(climbs)} to do better" if view.campaign.show_odds else "it may do better"
    text = join(
        *(control("Stand"), standing, ". Or ", term(DOUBLE_DOWN), f" with one more d20: {odds}, "),
        f"and otherwise worse. Choose for {roll.gambler.name}.",
    )
    return Tip("The heart of the game", text)
