"""Aiming a contest at someone else once its dice have landed."""

from dataclasses import dataclass, replace

from engine.core.refusal import Refusal
from engine.core.sums import terms, total_of
from engine.doubledown.rolling.corrections import ChangeTarget, answer_of, other_targets
from engine.doubledown.rolling.intention import Picks
from engine.doubledown.rolling.picks import EnemyPick, HeroPick, Pick, objections, parts_of
from engine.doubledown.rolling.rolls import roll_of
from engine.doubledown.table.enemy import Enemy
from engine.doubledown.table.hero import Hero
from engine.doubledown.table.opponents import opponents
from engine.doubledown.table.roll import Roll
from engine.doubledown.table.state import Table
from ui.kit.actions import Intent
from ui.kit.intents import back, become, send
from ui.kit.markup import EMPTY, Markup, h
from ui.kit.pages import Content, View, tall_sheet
from ui.kit.widgets.buttons import button, primary
from ui.kit.widgets.layout import buttons, caution, fold, group, hint

from .form import RollForm
from .picks import irrelevance, panel
from .targets import target_chips


def retarget_page(table: Table) -> "RetargetPage":
    roll = roll_of(table)
    return RetargetPage(roll.starter.who).aimed(table, roll.efforts[-1].who)


@tall_sheet("doubledown.retarget", keeps="nothing")
@dataclass(frozen=True)
class RetargetPage(RollForm):
    def aimed(self, table: Table, rival: int) -> "RetargetPage":
        if any(picks.id == rival for picks in self.picks):
            return replace(self, rival=rival)
        pick = answer_of(table, rival)
        if isinstance(pick, EnemyPick):
            picks = Picks(rival, enemy_tag=pick.tag or "")
        else:
            picks = Picks(rival, pick.stat, pick.tag, None, pick.irrelevant, None, pick.helpers)
            picks = replace(picks, stat_from=pick.stat_from, stress_from=pick.stress_from)
        return replace(self.picking(picks), rival=rival)

    def draw(self, view: View) -> Content:
        table = view.campaign.table
        roll, pick = roll_of(table), self.intention(table).rival
        if not (roll.rival and pick) or roll.starter.who != self.who:
            raise Refusal("That roll is over.")

        def aim(one: Hero | Enemy) -> Intent:
            return become(self, self.aimed(table, one.id))

        everyone, against = other_targets(table), {one.id for one in opponents(table, self.who)}
        near = [one for one in everyone if one.id in against or one.id == roll.rival.who]
        far = target_chips(table, [one for one in everyone if one not in near], pick.who, aim)
        body = h(
            "div.roll",
            group("Against", target_chips(table, near, pick.who, aim), style="chips.target-chips"),
            panel(self, table, pick),
            _dropped(table, roll, pick),
            bool(far) and fold("Anyone else", h("div.chips.target-chips", far)),
        )
        name, parts, die = table.member(pick.who).name, parts_of(table, pick), roll.rival.die
        total = h(
            "p.sum",
            h("span", h("b", name), " ", h("small", f"{die}{terms(parts)}")),
            " ",
            h("strong", f"{die + total_of(parts)} against {roll.starter.total}"),
        )
        is_same = pick.who == roll.rival.who
        is_unchanged = is_same and pick == answer_of(table, pick.who)
        done = primary(
            f"Keep {name}" if is_same else f"Change to {name}",
            back() if is_unchanged else send(ChangeTarget(pick)),
        )
        footer = h(
            "div.throw",
            h("div.sums", total),
            not is_unchanged and not view.refusal and [caution(why) for why in objections(table, pick)[:1]],
            buttons(isinstance(pick, HeroPick) and irrelevance(self, pick), button("Back", back()), done),
        )
        return Content("Same dice, new target", body, footer)


def _dropped(table: Table, roll: Roll, pick: Pick) -> Markup:
    """The last target's tag, if the new one does not answer with it."""
    was = roll.efforts[-1]
    tags = [use.tag for use in roll.enemy_tags if use.enemy == was.who and use.tag != pick.tag]
    tags += [tag.label for tag in table.rolling_tags if tag.id == was.tag]
    return (
        hint(f"{was.name}'s {tags[0]} leaves the roll, unspent.") if tags and pick.who != was.who else EMPTY
    )
