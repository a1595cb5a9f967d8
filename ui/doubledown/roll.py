"""The roll sheet, for every kind of Double Down roll."""

from engine.core.sums import terms, total_of
from engine.core.words import counted, signed
from engine.doubledown.enemy import Enemy
from engine.doubledown.hero import Hero
from engine.doubledown.odds import contest_odds, success_odds, tie_rule
from engine.doubledown.outcomes import BANDS, band
from engine.doubledown.picks import EnemyPick, HeroPick, Pick, modifier_of, objections, parts_of
from engine.doubledown.roll import MAX_DIFFICULTY
from engine.doubledown.rolls import AnswerHero
from engine.doubledown.turns import why_not_act
from ui.actions import Intent, fill, send, show
from ui.doubledown.draft import Draft, read_draft, rivals
from ui.doubledown.pick import group_roll, panel
from ui.kit.markup import EMPTY, Markup, h, join
from ui.kit.widgets.buttons import button, chip, icon_button, primary
from ui.kit.widgets.dice import odds_bar, pad
from ui.kit.widgets.fields import choices, disclosure, number_field, pick, toggle
from ui.kit.widgets.layout import buttons, caution, group, rows
from ui.pages import Page, View, tall_sheet

MOST_RIVALS_SHOWN = 12
RULES = icon_button("book-open", "Rules", show("reference.rules.rules"))


@tall_sheet
def roll(view: View) -> Page:
    draft, table, more = read_draft(view), view.table, view.flag("more")
    who = table.member(draft.starter.who)
    # A hero's own choices come first, whoever is attacking.
    picks = sorted(draft.picks, key=lambda one: isinstance(one, EnemyPick))
    body = join(
        _cautions(view, draft),
        # An attack is plainly a turn, but any other roll may be a free one.
        not draft.rival and _turn(view, draft),
        _against(view, draft, who),
        _answers(view, draft),
        not draft.is_contest and _difficulty(view, draft),
        h("div.parties", [panel(view, one) for one in picks]),
        disclosure(
            view, "more", "Group, support and more" if not draft.rival else "Group, flat difficulty and more"
        ),
        more and _options(view, draft),
        more and [group_roll(table, one) for one in picks if isinstance(one, HeroPick)],
        more and _against_anyone(view, draft, who),
    )
    title = f"{who.name} {'attacks' if draft.rival else 'rolls'}"
    return Page(title, body, _dice(view, draft), RULES)


def _cautions(view: View, draft: Draft) -> list[Markup]:
    table, last = view.table, view.session.journal.last
    turn = why_not_act(table, draft.starter.who) if draft.takes_turn else None
    tied = (
        last
        and not last.undone
        and last.events[-1].kind == "tied"
        and draft.starter.who in last.events[-1].about
    )
    return [caution(text) for text in (turn, tied and "That was a tie: both roll again.") if text]


def _against(view: View, draft: Draft, who: Hero | Enemy) -> Markup:
    if not draft.rival:
        return EMPTY
    usual, others = rivals(view.table, who)
    shown = [(one.id, one.name) for one in (usual or others)[:MOST_RIVALS_SHOWN]]
    if draft.rival.who not in dict(shown):
        shown.append((draft.rival.who, view.table.member(draft.rival.who).name))
    return (
        group("Against", choices("rival", draft.rival.who, shown), style="chips.enemy")
        if shown[1:]
        else EMPTY
    )


def _against_anyone(view: View, draft: Draft, who: Hero | Enemy) -> Markup:
    usual, others = rivals(view.table, who)
    options: list[tuple[int | None, str]] = [(None, "A difficulty")] if isinstance(who, Hero) else []
    options += [(one.id, one.name) for one in (*usual, *others)]
    return group("Against anyone", choices("rival", draft.rival.who if draft.rival else None, options))


def _answers(view: View, draft: Draft) -> Markup:
    if not isinstance(draft.starter, HeroPick) or not isinstance(draft.rival, HeroPick):
        return EMPTY
    starter, target, free = draft.starter.who, draft.rival.who, not draft.takes_turn
    return group(
        f"{view.table.hero(target).name} chooses: roll below, or",
        button("Let it succeed", send(AnswerHero(starter, target, "succeed", free))),
        button("Make it fail", send(AnswerHero(starter, target, "fail", free))),
    )


def _difficulty(view: View, draft: Draft) -> Markup:
    now = band(draft.difficulty)
    bands = [
        chip(one.name, pick("difficulty", one.usual), on=one is now, detail=str(one.usual)) for one in BANDS
    ]
    pays = f"Failure: {counted(now.banes, 'bane')}. Critical: {counted(now.boons, 'boon')}."
    return join(
        group("How hard", bands, style="chips.band-chips"),
        number_field(view, "difficulty", "Difficulty", draft.difficulty, 1, MAX_DIFFICULTY, pays),
    )


def _turn(view: View, draft: Draft) -> Markup:
    table, who = view.table, draft.starter.who
    if not table.scene or not table.scene.side_of(who):
        return EMPTY
    title = f"This is {table.member(who).name}'s turn"
    return toggle(view, "turn", title, "Off for a free roll.", default=draft.takes_turn)


def _options(view: View, draft: Draft) -> Markup:
    table, options = view.table, [_turn(view, draft)] if draft.rival else []
    if sum(isinstance(one, EnemyPick) for one in draft.picks) == 1:
        options.append(
            toggle(view, "flat", "Flat difficulty", "Only the hero rolls, and no damage is automatic.")
        )
    if not draft.rival:
        options.append(toggle(view, "support", "Support roll", "A plain Success gives half the boons."))
    if table.uses("corruption"):
        options.append(
            toggle(view, "corruption", "Resisting corruption", "Going OUT leaves a corruption tag.")
        )
    heroes = [(hero.id, hero.name, f"{hero.stress} stress") for hero in table.party]
    return join(rows(options), draft.support and group("Helping", choices("helped", draft.helped, heroes)))


def _dice(view: View, draft: Draft) -> Markup:
    """The sums, the odds, a pad for the next real die, and a Roll button for whatever is left."""
    table = view.table
    in_order = sorted(draft.rolling, key=lambda one: isinstance(one, EnemyPick))
    waiting = [one for one in in_order if one.die is None] or in_order[-1:]
    typing = next((one for one in waiting if one.who == view.id("typing")), waiting[0])
    name = table.member(typing.who).name
    cleared = {f"{one.who}.die": None for one in draft.picks}

    def face(value: int) -> Intent:
        if len(waiting) > 1:
            return fill({f"{typing.who}.die": value})
        return send(draft.command(typing.who, value), "stay", cleared)

    label = "Roll" if len(waiting) == len(in_order) else f"Roll for {name}"
    broken = [reason for one in draft.picks for reason in objections(table, one)]
    return h(
        "div.throw",
        h("div.sums", [_sum(view, one, on=one is typing, alone=len(in_order) == 1) for one in in_order]),
        caution(broken[0]) if broken and not view.refusal else view.campaign.show_odds and _odds(view, draft),
        pad(20, f"Real die for {name}", face),
        buttons(primary(label, send(draft.command(), "stay", cleared), icon="d20", key="r")),
    )


def _sum(view: View, chosen: Pick, *, on: bool, alone: bool) -> Markup:
    """Tapping a sum turns the pad to that die, and clears a face typed by mistake."""
    parts, name = parts_of(view.table, chosen), view.table.member(chosen.who).name
    total = chosen.die + total_of(parts) if chosen.die else signed(total_of(parts))
    text = join(
        h("span", h("b", name), " ", h("small", f"{chosen.die or 'd20'}{terms(parts)}")),
        " ",
        h("strong", total),
    )
    if alone:
        return h("p.sum", text)
    return button(text, fill({"typing": chosen.who, f"{chosen.who}.die": None}), "sum", pressed=on)


def _odds(view: View, draft: Draft) -> Markup:
    table = view.table
    ours, *theirs = sorted(draft.rolling, key=lambda one: isinstance(one, EnemyPick))
    modifier = modifier_of(table, ours)
    if not theirs:
        return h("div.odds-row", odds_bar("Succeeds", success_odds(modifier, draft.difficulty)))
    rival, is_hero = table.member(theirs[0].who), isinstance(ours, HeroPick)
    ties = tie_rule(
        table, is_hero=is_hero, rival_is_hero=isinstance(rival, Hero), starts=ours is draft.starter
    )
    health = rival.health if isinstance(rival, Enemy) else None
    odds = contest_odds(modifier, modifier_of(table, theirs[0]), health, ties=ties)
    wins = odds_bar(f"{table.member(ours.who).name} wins", odds.wins)
    return h("div.odds-row", wins, health is not None and odds_bar("Defeats it", odds.defeats, "gold"))
