"""The two sides of the choice, with what each could cost."""

from fractions import Fraction

from engine.doubledown.rolling.gamble import Gamble, doubling_down, only_a_twenty_helps
from engine.doubledown.rolling.purchases import Wishes
from engine.doubledown.rolling.settling import payout
from engine.doubledown.table.roll import Roll
from engine.doubledown.table.state import Table
from ui.doubledown.terms import DOUBLE_DOWN, OUT
from ui.kit.markup import Markup, h, join
from ui.kit.pages import View
from ui.kit.widgets.cards import Remembered
from ui.kit.widgets.dice import odds_bar
from ui.kit.widgets.layout import caution
from ui.reference.terms import term


def sides_of_the_choice(view: View, roll: Roll, standing: Gamble, wishes: Wishes | None = None) -> Markup:
    name = roll.gambler.name
    return join(
        only_a_twenty_helps(roll) and caution(f"Only a natural 20 can help {name}."),
        h(
            "div.choice",
            _side(view, roll, f"If {name} stands", standing),
            _side(
                view,
                roll,
                join("Or ", term(DOUBLE_DOWN, "doubles down")),
                _doubling(0, view.campaign.table, wishes),
            ),
        ),
    )


_doubling = Remembered(doubling_down)


def _side(view: View, roll: Roll, title: str, gamble: Gamble) -> Markup:
    """With odds hidden, it still says what each way would cost."""
    gambler, lines = roll.gambler, []
    for result, chance in gamble.prospects:
        paid, tone = payout(gambler, result), "good" if result.outcome.is_success else "bad"
        plain = h("p.odds", h("span", result.outcome.label, " ", h("small", paid)))
        lines.append(odds_bar(result.outcome.label, chance, tone, paid) if view.campaign.show_odds else plain)
    ends = view.campaign.show_odds and [
        odds_bar(
            "Is defeated" if gambler.is_enemy else join("Goes ", term(OUT, "OUT")),
            gamble.falls.get(gambler.who, 0),
            "grave",
        ),
        *(
            _other_end(view.campaign.table, who, chance)
            for who, chance in gamble.falls.items()
            if who != gambler.who
        ),
    ]
    return h("section", h("h3", title), lines, h("div.ends", ends))


def _other_end(table: Table, who: int, chance: Fraction) -> Markup:
    for enemy in table.enemies:
        if enemy.id == who:
            return odds_bar(f"{enemy.name} defeated", chance, "gold")
    return odds_bar(f"{table.holder(who).name} OUT", chance, "grave")
