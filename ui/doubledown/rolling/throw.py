"""The foot of the roll sheet: the sums, the odds, and the dice."""

from dataclasses import replace

from engine.core.sums import terms, total_of
from engine.core.words import counted, signed
from engine.doubledown.rolling.intention import Intention
from engine.doubledown.rolling.odds import pick_odds, success_odds
from engine.doubledown.rolling.picks import EnemyPick, HeroPick, Pick, modifier_of, objections, parts_of
from engine.doubledown.rolling.rolls import RollAgainst
from engine.doubledown.table.outcomes import band
from engine.doubledown.table.state import Table
from ui.doubledown.rolling.form import RollForm
from ui.kit.intents import become, send, send_face, set_row_to_face, set_to
from ui.kit.markup import EMPTY, Markup, h, join
from ui.kit.pages import View
from ui.kit.widgets.asking import ask_button
from ui.kit.widgets.buttons import button, primary
from ui.kit.widgets.dice import odds_bar, pad
from ui.kit.widgets.layout import buttons, caution

from .picks import irrelevance
from .unknowns import level_wanted


def throw(view: View, form: RollForm, plan: Intention) -> Markup:
    table, is_alone = view.campaign.table, len(plan.rolling) == 1
    ask = EMPTY if plan.enemy and table.is_hidden(plan.enemy.who) else ask_button(view, plan.command())
    if wanted := level_wanted(view, *plan.picks):
        return h("div.throw", wanted, ask) if ask else wanted
    waiting = [one for one in plan.rolling if one.die is None] or list(plan.rolling[-1:])
    typing = next((one for one in waiting if one.who == form.typing), waiting[0])
    name, leaving = table.member(typing.who).name, (form, form.without_dice())
    has_pad = (table.real_dice and not ask) if form.pad is None else form.pad
    broken = [reason for one in plan.picks for reason in objections(table, one)]
    odds = (
        caution(broken[0]) if broken and not view.refusal else view.campaign.show_odds and _odds(table, plan)
    )
    sums = [
        _sum(form, table, one, on=None if is_alone or not has_pad else one is typing) for one in plan.rolling
    ]
    top = h("div.sums", sums, odds) if is_alone else join(h("div.sums", sums), odds)
    label = "Roll" if len(waiting) == len(plan.rolling) else f"Roll for {name}"
    roll = send(plan.command(), "stay", leaving)
    if has_pad and not ask:
        spare = button("Roll", roll, "primary", name=label, key="r")
        return h("div.throw", top, _pad(form, plan, typing, name, spare))
    real = button("Real dice", set_to(form.field(lambda f: f.pad), not has_pad), "chip", pressed=has_pad)
    hero = plan.picks[0]
    return h(
        "div.throw",
        top,
        has_pad and _pad(form, plan, typing, name, None),
        buttons(
            isinstance(hero, HeroPick) and irrelevance(form, hero),
            real,
            ask,
            primary(label, roll, icon="d20", key="r"),
        ),
    )


def _pad(form: RollForm, plan: Intention, typing: Pick, name: str, spare: Markup | None) -> Markup:
    """A face is kept until the last one is in, which makes the roll."""
    command, leaving = plan.command(), (form, form.without_dice())
    if any(one.die is None and one is not typing for one in plan.rolling):
        intent = set_row_to_face(form.field(lambda f: f.picks), form.picks_of(typing.who), lambda p: p.die)
    elif isinstance(command, RollAgainst):
        intent = send_face(command, lambda c: c.hero.die, "stay", leaving)
    elif typing is plan.starter:
        intent = send_face(command, lambda c: c.starter.die, "stay", leaving)
    else:
        intent = send_face(command, lambda c: c.rival.die, "stay", leaving)
    return pad(20, f"Real die for {name}", intent, spare)


def _sum(form: RollForm, table: Table, pick: Pick, *, on: bool | None) -> Markup:
    """With two real dice, tapping a sum turns the pad to that die, and clears a face entered by mistake."""
    parts, name = parts_of(table, pick), table.member(pick.who).name
    total = pick.die + total_of(parts) if pick.die else signed(total_of(parts))
    text = join(
        h("span", h("b", name), " ", h("small", f"{pick.die or 'd20'}{terms(parts)}")),
        " ",
        h("strong", total),
    )
    if on is None and not pick.die:
        return h("p.sum", text)
    again = replace(form.picking(replace(form.picks_of(pick.who), die=None)), typing=pick.who, pad=True)
    return button(text, become(form, again), "sum", pressed=bool(on))


def _odds(table: Table, plan: Intention) -> Markup:
    ours, *theirs = plan.rolling
    if not theirs:
        pays = f"A failure costs {counted(band(plan.difficulty).banes, 'bane')}"
        pays = f"Towards {table.clock(plan.clock).name}. {pays}" if plan.clock else pays
        return odds_bar("Succeeds", success_odds(modifier_of(table, ours), plan.difficulty), detail=pays)
    odds = pick_odds(table, ours, theirs[0], starts=ours is plan.starter)
    wins = odds_bar(f"{table.member(ours.who).name} wins", odds.wins)
    return h(
        "div.odds-row",
        wins,
        isinstance(theirs[0], EnemyPick) and odds_bar("Defeats it", odds.defeats, "gold"),
    )
