"""The roll sheet, for every kind of Double Down roll."""

from dataclasses import dataclass, replace

from engine.doubledown.rolling.intention import Intention, can_take_turn
from engine.doubledown.rolling.picks import HeroPick, Pick
from engine.doubledown.rolling.rolls import AnswerHero, is_after_a_tie
from engine.doubledown.table.enemy import Enemy
from engine.doubledown.table.hero import Hero
from engine.doubledown.table.opponents import bystanders, opponents
from engine.doubledown.table.outcomes import BANDS, band
from engine.doubledown.table.roll import MAX_DIFFICULTY
from engine.doubledown.table.state import Table
from engine.doubledown.table.turns import why_not_act
from ui.doubledown.marks import vitals_of
from ui.doubledown.rolling.form import RollForm
from ui.doubledown.rolling.targets import likely_targets, target_chips
from ui.doubledown.terms import CONTEST, STAT, STAT_TERMS, WHO_MANAGES
from ui.kit.actions import Intent
from ui.kit.intents import become, send, set_all, set_to
from ui.kit.markup import EMPTY, Markup, h, join
from ui.kit.pages import Content, View, tall_sheet
from ui.kit.terms import Term
from ui.kit.widgets.buttons import button, chip
from ui.kit.widgets.faces import face
from ui.kit.widgets.inputs import error, number_steps, toggle
from ui.kit.widgets.layout import caution, group, rows
from ui.reference.rules import rules_button
from ui.reference.terms import term_button

from .picks import group_roll, irrelevance, panel
from .throw import throw
from .unknowns import tag_naming


@tall_sheet("doubledown.roll", keeps="picks")
@dataclass(frozen=True)
class RollPage(RollForm):
    def occasion(self, view: View) -> object:
        return view.campaign.table.rolls

    def draw(self, view: View) -> Content:
        table = view.campaign.table
        table.require_no_roll()
        plan, who = self.intention(table), table.member(self.who)
        body = h(
            "div.roll",
            self.more and self._more(view, plan),
            isinstance(who, Enemy) and who.block.notes and h("p.notes.aside-note", who.block.notes),
            _cautions(view, plan),
            plan.rival is not None and self._targets(table, plan.rival),
            _answers(table, plan),
            # At the top, where the pad cannot cover it.
            not plan.rival and not self.more and self._clocks(table, plan),
            len(plan.rolling) == 1 and self._difficulty(view, plan),
            [panel(self, table, one) for one in plan.picks],
            tag_naming(view, self, *plan.picks),
        )
        label = "Group, flat difficulty and more" if plan.rival else "Group, support and more"
        more = button(
            "",
            set_to(self.field(lambda f: f.more), not self.more),
            "round",
            icon="sliders-horizontal",
            name=label,
            pressed=self.more,
        )
        is_a_turn = ", as their turn" * (plan.takes_turn and not plan.rival)
        title = f"{who.name} {'attacks' if plan.rival else 'rolls'}{is_a_turn}"
        return Content(
            join(face(view.campaign.look(who.name, who.id * isinstance(who, Hero))), title),
            body,
            throw(view, self, plan),
            join(more, term_button(_first_word(table, plan)), rules_button()),
        )

    def _aim(self, rival: Hero | Enemy | None) -> Intent:
        """A flat difficulty is suggested afresh for the new target."""
        return set_all(
            self.field(lambda f: f.rival).change_to(rival.id if rival else None),
            self.field(lambda f: f.attacks).change_to(rival is not None),
            self.field(lambda f: f.difficulty).change_to(None),
        )

    def _targets(self, table: Table, rival: Pick) -> Markup:
        chips = target_chips(table, likely_targets(table, self.who, rival.who), rival.who, self._aim)
        return group("Against", chips, style="chips.target-chips")

    def _difficulty(self, view: View, plan: Intention) -> Markup:
        field, now = self.field(lambda f: f.difficulty).holding(str(plan.difficulty)), band(plan.difficulty)
        bands = [
            chip(
                f"{one.name} {one.usual}",
                set_to(field, str(one.usual)),
                on=one is now,
                detail=WHO_MANAGES[one],
            )
            for one in BANDS
        ]
        is_usual = plan.difficulty == now.usual
        return join(
            h("div.chips.band-chips", bands, role="group", aria_label="How hard"),
            (self.more or not is_usual)
            and h("div.difficulty", number_steps(view, field, "Difficulty", 1, MAX_DIFFICULTY)),
            error(view, field),
        )

    def _turn(self, table: Table, plan: Intention) -> Markup:
        if not can_take_turn(table, self.who):
            return EMPTY
        flip, name = (
            set_to(self.field(lambda f: f.turn), not plan.takes_turn),
            f"This is {table.member(self.who).name}'s turn",
        )
        return button("Uses the turn", flip, "chip", name=f"{name}: uses the turn", pressed=plan.takes_turn)

    def _clocks(self, table: Table, plan: Intention) -> Markup:
        field = self.field(lambda f: f.clock)
        chips = [
            chip(
                f"Towards {one.name}",
                set_to(field, 0 if one.id == plan.clock else one.id),
                on=one.id == plan.clock,
            )
            for one in table.clocks
            if not one.is_threat and one.left
        ]
        return h("div.chips", chips) if chips else EMPTY

    def _more(self, view: View, plan: Intention) -> Markup:
        table = view.campaign.table
        switches = rows(
            plan.enemy is not None
            and toggle(
                self.field(lambda f: f.flat),
                "Flat difficulty",
                "Only the hero rolls, and no damage is automatic.",
            ),
            not plan.rival
            and toggle(
                self.field(lambda f: f.support), "Support roll", "A plain Success gives half the boons."
            ),
            table.uses("corruption")
            and toggle(
                self.field(lambda f: f.corruption),
                "Resisting corruption",
                "Going OUT leaves a corruption tag.",
            ),
        )
        helping = [
            chip(
                one.name,
                become(self, replace(self, helped=one.id, difficulty=None)),
                on=one.id == plan.helped,
                detail=vitals_of(one),
            )
            for one in table.party
        ]
        is_hero, rival = isinstance(plan.starter, HeroPick), plan.rival.who if plan.rival else None
        anyone = target_chips(
            table, [*opponents(table, self.who), *bystanders(table, self.who)], rival, self._aim
        )
        heroes = [one for one in plan.picks if isinstance(one, HeroPick)]
        return h(
            "div.party.more",
            switches,
            not plan.rival and self._clocks(table, plan),
            plan.support and group("Helping", helping),
            h(
                "div.chips",
                self._turn(table, plan),
                [irrelevance(self, one, f"{table.hero(one.who).name}'s") for one in heroes],
            ),
            [
                group_roll(self, table, one, plan.rival if one is plan.starter else plan.starter)
                for one in plan.picks
                if isinstance(one, HeroPick)
            ],
            group(
                "Against anyone",
                is_hero and chip("A difficulty", self._aim(None), on=rival is None),
                anyone,
                style="chips.target-chips",
            ),
        )


def _first_word(table: Table, plan: Intention) -> Term:
    """The stat that is picked, which is the word most likely to be in doubt."""
    stats = (STAT_TERMS.get(table.stats[one.stat], STAT) for one in plan.picks if isinstance(one, HeroPick))
    return next(stats, CONTEST)


def _cautions(view: View, plan: Intention) -> list[Markup]:
    table, who = view.campaign.table, plan.starter.who
    turn = why_not_act(table, who) if plan.takes_turn and not table.is_hidden(who) else None
    tied = is_after_a_tie(view.session.journal, who) and "That was a tie: both roll again."
    return [caution(text) for text in (turn, tied) if text]


def _answers(table: Table, plan: Intention) -> Markup:
    if not isinstance(plan.starter, HeroPick) or not isinstance(plan.rival, HeroPick):
        return EMPTY
    starter, target, free = plan.starter.who, plan.rival.who, not plan.takes_turn
    return group(
        f"{table.hero(target).name} chooses: roll below, or",
        button("Let it succeed", send(AnswerHero(starter, target, "succeed", free))),
        button("Make it fail", send(AnswerHero(starter, target, "fail", free))),
    )
