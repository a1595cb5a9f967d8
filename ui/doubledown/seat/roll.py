"""A player's roll: an attack, a roll that they propose, or one that the GM has asked for."""

from dataclasses import dataclass, replace
from typing import Self

from engine.core.refusal import Refusal
from engine.core.sums import terms, total_of, unknown_in
from engine.core.words import counted, signed
from engine.doubledown.heroes.stats import usual_stat
from engine.doubledown.rolling.intention import USUAL_DIFFICULTY, Picks, usual_pick
from engine.doubledown.rolling.odds import pick_odds, success_odds
from engine.doubledown.rolling.picks import HeroPick, Pick, objections, parts_of
from engine.doubledown.rolling.rolls import Contest, RollAgainst
from engine.doubledown.seat.commands import Strike, own_sheets
from engine.doubledown.seat.view import EnemyView, PlayersTable
from engine.doubledown.table.outcomes import band
from engine.doubledown.table.state import Table
from ui.doubledown.marks import vitals_of
from ui.doubledown.rolling.form import RollForm
from ui.doubledown.rolling.picks import irrelevance, panel
from ui.doubledown.rolling.targets import MOST_TARGETS, target_chip
from ui.doubledown.rolling.unknowns import level_wanted, tag_naming
from ui.kit.actions import Intent
from ui.kit.intents import become, send, send_face, set_to
from ui.kit.markup import EMPTY, Markup, h
from ui.kit.pages import Content, View, tall_sheet
from ui.kit.widgets.buttons import button, chip, primary
from ui.kit.widgets.dice import odds_bar, pad
from ui.kit.widgets.inputs import toggled
from ui.kit.widgets.layout import buttons, caution, group
from ui.reference.rules import rules_button
from ui.seats.proposing import in_turn, proposal
from ui.seats.views import SeatView, seated


class _SeatRoll(RollForm):
    def _throw(self, view: View, pick: HeroPick, odds: Markup, roll: Intent, real: Intent) -> Markup:
        table = view.campaign.table
        broken = objections(table, pick)
        has_pad = self.field(lambda f: f.pad).holding(self.who in table.real_rollers)
        return level_wanted(view, pick) or h(
            "div.throw",
            h("div.sums", _total(table, pick), caution(broken[0]) if broken else odds),
            has_pad.value and pad(20, "Your real die", real),
            buttons(
                irrelevance(self, pick),
                button("Real dice", set_to(has_pad, not has_pad.value), "chip", pressed=has_pad.value),
                primary("Roll", roll, icon="d20"),
            ),
        )


@tall_sheet("seat.doubledown.attack", keeps="picks")
@dataclass(frozen=True)
class AttackPage(_SeatRoll):
    def occasion(self, view: View) -> object:
        return view.campaign.table.rolls

    def draw(self, view: View) -> Content:
        table = view.campaign.state_of(PlayersTable)
        if reason := table.why_not_go(self.who):
            raise Refusal(reason)
        target = table.target(self.who, self.rival)
        picks, sheets = self.picks_of(self.who), own_sheets(table, self.who)
        helpers = tuple(one for one in picks.helpers if one in sheets)
        lender = picks.stat_from if picks.stat_from in helpers else None
        stat = usual_stat(table, table.hero(self.who), attacking=True)
        pick = self.hero_pick(table, HeroPick(self.who, stat, helpers=helpers, stat_from=lender))
        body = h(
            "div.roll",
            self._targets(table, target),
            self._sheets(table, pick),
            panel(self, table, pick),
            tag_naming(view, self, pick),
        )
        command, odds = Strike(pick, target.id), EMPTY
        if target.numbers and view.campaign.show_odds:
            odds = _wins(table, pick, usual_pick(table, target.numbers, attacking=False), starts=True)
        real = send_face(command, lambda c: c.hero.die, "stay")
        footer = self._throw(view, pick, odds, send(command, "stay"), real)
        return Content(f"Attack {target.name}", body, footer, rules_button())

    def _targets(self, table: PlayersTable, target: EnemyView) -> Markup:
        def detail(one: EnemyView) -> str:
            return vitals_of(one.numbers) if one.numbers else "Hurt" * one.is_hurt

        shown = everyone = table.targets(self.who)
        if len(everyone) > MOST_TARGETS and not self.more:
            # One stands for all of its kind that look alike.
            alike = {
                (one.kind, detail(one), table.marks_on(one.id)): one for one in (*reversed(everyone), target)
            }
            others = [one for one in everyone if one in alike.values() and one != target]
            shown = [one for one in everyone if one == target or one in others[: MOST_TARGETS - 1]]
        field = self.field(lambda f: f.rival)
        chips = [
            target_chip(e.name, detail(e), table.marks_on(e.id), set_to(field, e.id), on=e.id == target.id)
            for e in shown
        ]
        unfold = set_to(self.field(lambda f: f.more), True)
        more = len(shown) < len(everyone) and chip("Others…", unfold, on=None)
        return group("Against", chips, more, style="chips.target-chips")

    def _sheets(self, table: Table, pick: HeroPick) -> Markup:
        picks, chips = self.picks_of(self.who), []
        for sheet in map(table.holder, own_sheets(table, self.who)):
            on, lends = sheet.id in pick.helpers, sheet.id == pick.stat_from
            joined = replace(picks, helpers=toggled(pick.helpers, sheet.id))
            lent = replace(picks, stat_from=None if lends else sheet.id)
            chips.append(chip(f"With {sheet.name}", become(self, self.picking(joined)), on=on))
            if on:
                chips.append(chip(f"{sheet.name}'s stat", become(self, self.picking(lent)), on=lends))
        return h("div.chips", chips) if chips else EMPTY


@tall_sheet("seat.doubledown.propose")
@dataclass(frozen=True)
class ProposePage(RollForm):
    trying: str = ""

    def draw(self, view: View) -> Content:
        table = view.campaign.table
        pick = self.hero_pick(
            table, HeroPick(self.who, usual_stat(table, table.hero(self.who), attacking=False))
        )
        total = h("div.sums", _total(table, pick), map(caution, objections(table, pick)[:1]))
        trying, roll = self.field(lambda f: f.trying), RollAgainst(pick, USUAL_DIFFICULTY)
        return proposal(seated(view), trying, panel(self, table, pick), roll, total)


@tall_sheet("seat.doubledown.answer", keeps="picks")
@dataclass(frozen=True)
class AnswerPage(_SeatRoll):
    """It starts from the stat and tag that the GM had picked."""

    def occasion(self, view: View) -> object:
        return (request := seated(view).request) and request.id

    def prefilled(self, view: View) -> Self:
        _, own, _ = _asked(seated(view))
        return self.picking(Picks(self.who, own.stat, own.tag, irrelevant=own.irrelevant))

    def draw(self, view: View) -> Content:
        (asked, own, other), table = _asked(seated(view)), view.campaign.state_of(PlayersTable)
        pick, odds = self.hero_pick(table, own), EMPTY
        command: RollAgainst | Contest
        if isinstance(asked, RollAgainst):
            command, level = replace(asked, hero=pick), band(asked.difficulty)
            title = f"{'Support' if asked.support else 'Roll'} against {asked.difficulty}: {level.name}"
            chance = success_odds(total_of(parts_of(table, pick)), asked.difficulty)
            odds = odds_bar("Succeeds", chance, detail=f"A failure costs {counted(level.banes, 'bane')}")
            real = send_face(command, lambda c: c.hero.die)
        else:
            assert other
            name, starts = table.name_of(other.who), own is asked.starter
            title = f"Attack {name}" if starts else f"{name} attacks you"
            command = replace(asked, starter=pick) if starts else replace(asked, rival=pick)
            real = send_face(command, lambda c: c.starter.die if starts else c.rival.die)
            # Which tag an enemy brings is the GM's secret until the dice land, and so are the odds.
            odds = _wins(table, pick, other, starts=starts) if isinstance(other, HeroPick) else EMPTY
        footer = self._throw(view, pick, odds if view.campaign.show_odds else EMPTY, send(command), real)
        body = h("div.roll", in_turn(seated(view)), panel(self, table, pick), tag_naming(view, self, pick))
        return Content(title, body, footer, rules_button())


def _total(table: Table, pick: HeroPick) -> Markup:
    parts = parts_of(table, pick)
    return h(
        "p.sum",
        h("span", h("small", f"d20{terms(parts)}")),
        " ",
        h("strong", "?" if unknown_in(parts) else signed(total_of(parts))),
    )


def _asked(view: SeatView) -> tuple[RollAgainst | Contest, HeroPick, Pick | None]:
    """The roll, this hero's part in it, and any rival's."""
    if isinstance(asked := view.asked, RollAgainst):
        return asked, asked.hero, None
    if isinstance(asked, Contest):
        for own, other in ((asked.rival, asked.starter), (asked.starter, asked.rival)):
            if isinstance(own, HeroPick):
                return asked, own, other
    raise Refusal("The GM has not asked for a roll.")


def _wins(table: Table, ours: Pick, theirs: Pick, *, starts: bool) -> Markup:
    return odds_bar("You win", pick_odds(table, ours, theirs, starts=starts).wins)
