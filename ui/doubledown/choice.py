"""After the dice land: stand or double down, and then the spend."""

from engine.core.refusal import Refusal
from engine.doubledown.harm import DeathRoll
from engine.doubledown.odds import Gamble, doubling_down, only_a_twenty_helps, standing_pat
from engine.doubledown.roll import Effort, Roll
from engine.doubledown.rolls import CallOffRoll, CorrectDie, DoubleDown, may_double_down, roll_of
from engine.doubledown.settling import Settle, payout
from engine.doubledown.spending import suggested_spends
from ui.actions import send, undo
from ui.doubledown.roll import RULES
from ui.doubledown.spend import SpendForm
from ui.kit.markup import Markup, h, join
from ui.kit.widgets.buttons import button, icon_button, primary
from ui.kit.widgets.dice import d20, odds_bar, pad
from ui.kit.widgets.fields import disclosure, pick
from ui.kit.widgets.layout import buttons, caution, hint
from ui.pages import Page, View, sheet, tall_sheet


@tall_sheet
def choice(view: View) -> Page:
    table = view.table
    roll = roll_of(table)
    open_to_gamble = may_double_down(table, roll)
    form = SpendForm(view, roll.boons, roll.banes, suggested_spends(table, roll), roll)
    # While the choice is open, the spend is only summed up on the Stand button, unless it needs a look.
    folded = open_to_gamble and not view.flag("spend") and form.is_exact
    body = join(
        h("div.landed", _dice(roll)),
        h("div.verdicts", [_verdict(roll, effort) for effort in _hero_first(roll)]),
        open_to_gamble and _sides_of_the_choice(view, roll),
        bool(roll.boons or roll.banes)
        and (disclosure(view, "spend", "Spend it differently") if folded else form.editor()),
        button("Call off this roll", send(CallOffRoll()), "quiet"),
    )
    tools = join(icon_button("undo-2", "Undo", undo() if view.session.undo_steps else None, key="u"), RULES)
    title = f"{roll.starter.name} against {roll.rival.name if roll.rival else roll.difficulty}"
    return Page(title, body, _footer(view, roll, form, open_to_gamble=open_to_gamble), tools)


def _hero_first(roll: Roll) -> list[Effort]:
    return sorted(roll.efforts, key=lambda effort: effort.is_enemy)


def _dice(roll: Roll) -> list[Markup]:
    def die(which: str, effort: Effort, face: int, title: str) -> Markup:
        text = join(
            d20(face, "enemy" if effort.is_enemy else "hero"),
            h("span", h("b", title), " ", h("small", effort.sum_with(face))),
            " ",
            h("strong", face + effort.modifier),
            h("span.sr-only", " Correct this die"),
        )
        return button(text, pick("pad", which), "sum")

    dice = [
        die("starter" if one is roll.starter else "rival", one, one.die, one.name)
        for one in _hero_first(roll)
    ]
    if roll.second_die:
        dice.append(die("second", roll.gambler, roll.second_die, f"{roll.gambler.name} doubles down"))
    return dice


def _verdict(roll: Roll, effort: Effort) -> Markup:
    result = next(result for one, result in roll.results() if one is effort)
    paid = payout(effort, result)
    return h(
        f"p.verdict.{'good' if result.outcome.is_success else 'bad'}",
        h("small", effort.name),
        " ",
        h("b", result.outcome.label),
        " ",
        h("span", f"{paid} at difficulty {result.difficulty}" if paid else "Nothing to spend"),
    )


def _sides_of_the_choice(view: View, roll: Roll) -> Markup:
    table, who = view.table, f"{roll.gambler.name} " if roll.gambler.is_enemy else ""
    return join(
        only_a_twenty_helps(roll) and caution(f"Only a natural 20 can help {roll.gambler.name}."),
        h(
            "div.choice",
            _gamble(view, roll, f"If {who or 'they '}stand{'s' if who else ''}", standing_pat(table, roll)),
            _gamble(
                view, roll, f"If {who or 'they '}double{'s' if who else ''} down", doubling_down(table, roll)
            ),
        ),
        hint(
            f"Doubling down is a second d20: a total of {roll.to_meet} climbs one outcome, and less drops "
            "one. A natural 20 or 1 moves two. Players spend boons, and the GM spends banes."
        ),
    )


def _gamble(view: View, roll: Roll, title: str, gamble: Gamble) -> Markup:
    """With odds hidden, it still says what each way would cost."""
    gambler, lines = roll.gambler, []
    for result, chance in gamble.prospects:
        paid, tone = payout(gambler, result), "good" if result.outcome.is_success else "bad"
        plain = h("p.odds", h("span", result.outcome.label, " ", h("small", paid)))
        lines.append(odds_bar(result.outcome.label, chance, tone, paid) if view.campaign.show_odds else plain)
    ends = []
    if view.campaign.show_odds:
        ends.append(odds_bar("Is defeated" if gambler.is_enemy else "Goes OUT", gamble.falls, "grave"))
        if (leader := roll.leader) and gamble.fells:
            ends.append(
                odds_bar(f"{leader.name} {'defeated' if leader.is_enemy else 'OUT'}", gamble.fells, "gold")
            )
    return h("section", h("h3", title), lines, h("div.ends", ends))


def _footer(view: View, roll: Roll, form: SpendForm, *, open_to_gamble: bool) -> Markup:
    which = view.get("pad", "")
    if which == "double" and open_to_gamble:
        rolled = primary("Roll", send(DoubleDown(), "stay"), icon="d20", key="r")
        faces = pad(20, "Real die for the double down", lambda face: send(DoubleDown(face), "stay"))
        return h(
            "div.throw",
            hint(f"{roll.gambler.name} needs a total of {roll.to_meet}."),
            faces,
            buttons(button("Back", pick("pad", "")), rolled),
        )
    if which in ("starter", "rival", "second"):
        faces = pad(20, "The right face", lambda face: send(CorrectDie(which, face), "stay", {"pad": ""}))  # type: ignore[arg-type]
        return h(
            "div.throw",
            hint("What did that die really show?"),
            faces,
            buttons(button("Back", pick("pad", ""))),
        )
    settle = send(Settle(form.spends))
    if not open_to_gamble:
        return primary(_two_lines("Apply", form.summary()), settle, key="s")
    gambler = roll.gambler
    double = pick("pad", "double") if gambler.real_die else send(DoubleDown(), "stay")
    # An enemy doubles down only if the GM goes out of their way.
    stand_style, stand, raise_it = (
        ("primary", "Apply", "Enemy doubles down") if gambler.is_enemy else ("stand", "Stand", "Double down")
    )
    return h(
        "div.throw",
        buttons(
            button(_two_lines(stand, form.summary()), settle, stand_style, key="s"),
            button(
                _two_lines(raise_it, f"needs a total of {roll.to_meet}"),
                double,
                "plain" if gambler.is_enemy else "gamble",
                key="d",
            ),
        ),
        not gambler.real_die and button("Double down with a real die", pick("pad", "double"), "quiet"),
    )


def _two_lines(label: str, detail: str) -> Markup:
    return h("span.two-lines", label, " ", h("small", detail))


@sheet
def death_roll(view: View) -> Page:
    if not view.table.falls:
        raise Refusal("Nobody is about to go OUT.")
    name = view.table.hero(view.table.falls[0].hero).name
    body = join(
        h(
            "p",
            f"You may call for a bare d20. On a 1, {name} dies. On a 20, {name} holds on at 7 stress. "
            "Otherwise: OUT.",
        ),
        view.campaign.show_odds
        and h("div.odds-row", odds_bar("Dies", 1 / 20, "grave"), odds_bar("Holds on", 1 / 20)),
    )
    footer = h(
        "div.throw",
        pad(20, "Real die for the death roll", lambda face: send(DeathRoll(die=face))),
        buttons(
            button("Just OUT", send(DeathRoll(called=False))),
            primary("Death roll", send(DeathRoll()), icon="d20", key="r"),
        ),
    )
    return Page(f"{name} would go OUT", body, footer)
