"""The sheet behind each card: pass, move, nudge, and correct anything by hand."""

from dataclasses import dataclass

from engine.core.rows import find
from engine.core.words import listed, signed
from engine.doubledown.enemies.editing import MarkEnemyTag, RemoveEnemies, SetHealth
from engine.doubledown.enemies.library import AddToLibrary
from engine.doubledown.heroes.editing import EraseHolder, MarkTag, SetStress
from engine.doubledown.rolling.intention import Picks
from engine.doubledown.sharing import share_enemy, share_hero
from engine.doubledown.table.enemy import Enemy, EnemyTag
from engine.doubledown.table.hero import OUT, Holder, stress_bonus
from engine.doubledown.table.state import Table
from ui.campaigns.links import share_button
from ui.doubledown import terms
from ui.doubledown.enemies.forms import EditEnemyPage
from ui.doubledown.heroes.advance import AdvancePage
from ui.doubledown.heroes.farewell import FarewellPage
from ui.doubledown.heroes.forms import EditHeroPage, EditSideSheetPage
from ui.doubledown.heroes.new_hero import NewHeroPage
from ui.doubledown.marks import waits
from ui.doubledown.rolling.roll import RollPage
from ui.journal.record import RecordPage
from ui.kit.intents import send, show, swap
from ui.kit.markup import EMPTY, Markup, h, join
from ui.kit.pages import Content, Page, View, sheet
from ui.kit.widgets.buttons import button, chip, icon_button, primary
from ui.kit.widgets.cards import stat_grid
from ui.kit.widgets.inputs import line, steps
from ui.kit.widgets.layout import buttons, group
from ui.kit.widgets.marks import diamonds, pips
from ui.pictures.faces import face_button
from ui.reference.terms import term, term_button
from ui.scenery.conditions import conditions

from .standing import markers, moving, siding, turn_buttons


@sheet("doubledown.hero", keeps="nothing")
@dataclass(frozen=True)
class HeroPage(Page):
    who: int
    takes_turn: bool = False

    def draw(self, view: View) -> Content:
        table = view.campaign.table
        one = table.hero(self.who)
        nudge = steps("stress", one.stress, 0, OUT, lambda stress: send(SetStress(one.id, stress), "stay"))
        state = (
            join(term(terms.OUT, "OUT"), " until rested")
            if one.is_out
            else f"{signed(stress_bonus(one.stress))} to rolls"
        )
        body = join(
            line(
                term(terms.STRESS, "Stress"),
                nudge,
                join(pips("Stress", one.stress, OUT, "stress"), " ", state),
            ),
            conditions(table, (one.id,)),
            moving(table, (one.id,), self.field(lambda f: f.takes_turn)),
            _stats_and_tags(table, one),
            siding(table, one),
            buttons(
                button(f"Spend experience ({one.experience})", show(AdvancePage(one.id)), icon="sparkles"),
                button("Record", show(RecordPage(one.id)), icon="chart-no-axes-column"),
                button("Retire, die or delete", show(FarewellPage(one.id)), "quiet"),
            ),
        )
        tools = join(
            face_button(view, one.name, one.id),
            term_button(terms.STAT),
            share_button(share_hero(table, one)),
            icon_button("pencil", "Edit", show(EditHeroPage(one.id))),
        )
        if one.status == "dead":
            footer = EMPTY if one.replaced else primary("Make a replacement", swap(NewHeroPage(one.id)))
        else:
            footer = join(
                turn_buttons(table, one), primary("Roll", swap(RollPage(one.id, attacks=False)), icon="d20")
            )
        return Content(one.name, body, footer, tools)


@sheet("doubledown.side_sheet")
@dataclass(frozen=True)
class SideSheetPage(Page):
    who: int

    def draw(self, view: View) -> Content:
        table = view.campaign.table
        one = find(table.side_sheets, self.who, "side sheet")
        owners = listed(table.hero(owner).name for owner in one.owners)
        body = join(
            h("p", f"Owned by {owners}.", one.is_out and " It is OUT until it rests."),
            _stats_and_tags(table, one),
            buttons(
                button("Spend experience", show(AdvancePage(one.id)), icon="sparkles"),
                button("Delete", send(EraseHolder(one.id)), "quiet", icon="trash-2"),
            ),
        )
        rolls = [
            button(
                f"{owner.name} rolls",
                swap(
                    RollPage(
                        owner.id, attacks=False, picks=(Picks(owner.id, helpers=(one.id,), stat_from=one.id),)
                    )
                ),
                icon="d20",
            )
            for owner in table.payers(one)
        ]
        return Content(
            one.name, body, join(rolls), icon_button("pencil", "Edit", show(EditSideSheetPage(one.id)))
        )


@sheet("doubledown.enemy", keeps="nothing")
@dataclass(frozen=True)
class EnemyPage(Page):
    who: int
    takes_turn: bool = False

    def draw(self, view: View) -> Content:
        table = view.campaign.table
        one = table.enemy(self.who)
        most = one.block.health
        nudge = steps("health", one.health, 0, most, lambda health: send(SetHealth(one.id, health), "stay"))
        chips = [_enemy_tag(table, one, tag) for tag in one.block.tags]
        body = join(
            line(
                term(terms.HEALTH, "Health"),
                nudge,
                join(pips("Health", one.health, most, "health"), f" Bonus {signed(one.block.bonus)}"),
            ),
            conditions(table, (one.id,)),
            moving(table, (one.id,), self.field(lambda f: f.takes_turn)),
            one.block.notes and h("p.notes.aside-note", one.block.notes),
            bool(chips) and group("Tags: tap to mark used or available", chips, style="chips.enemy"),
            siding(table, one),
            markers((one,)),
            buttons(
                button("Defeat", send(SetHealth(one.id, 0)) if one.health else None, icon="skull"),
                button("Keep in library", send(AddToLibrary((one.block,))), icon="book-open"),
                button("Remove", send(RemoveEnemies((one.id,))), "quiet", icon="trash-2"),
            ),
        )
        tools = join(
            face_button(view, one.name),
            share_button(share_enemy(one.block)),
            icon_button("pencil", "Edit", show(EditEnemyPage(one.id))),
        )
        attack = one.is_standing and primary("Attack", swap(RollPage(one.id)), icon="sword")
        return Content(one.name, body, join(turn_buttons(table, one), attack), tools)


def _enemy_tag(table: Table, enemy: Enemy, tag: EnemyTag) -> Markup:
    waiting = waits(enemy, tag.name, fresh=table.uses("fresh_cycle"))
    intent = send(MarkEnemyTag(enemy.id, tag.name, used=not waiting), "stay")
    return chip(
        tag.name, intent, on=not waiting, detail=f"{diamonds(tag.level)} {waiting}", faded=bool(waiting)
    )


def _stats_and_tags(table: Table, holder: Holder) -> Markup:
    chips = [
        chip(
            tag.title,
            send(MarkTag(tag.id, not tag.exhausted), "stay"),
            on=not tag.exhausted,
            detail=diamonds(tag.level) + (" exhausted" if tag.exhausted else ""),
            faded=tag.exhausted,
        )
        for tag in holder.tags
    ]
    return join(
        stat_grid(table.stats, holder.stats),
        bool(chips) and group("Tags: tap to exhaust or recover", chips, style="chips.tag-chips"),
        holder.notes and h("p.notes", holder.notes),
    )
