"""Setting up an action scene."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Self

from engine.doubledown.enemies.presets import PRESETS, StartFight
from engine.doubledown.fight.scenes import NewSide, ResumeScene, usual_sides
from engine.doubledown.prep.encounter import Fight, Foe
from engine.doubledown.table.enemy import MAX_COPIES, Group, StatBlock
from engine.doubledown.table.groups import grouped
from engine.doubledown.table.scene import MAX_SIDES
from engine.doubledown.table.state import Table
from ui.kit.fields import Field, rows_of
from ui.kit.intents import become, send, set_to
from ui.kit.markup import EMPTY, Markup, h, join
from ui.kit.pages import Content, Page, View, tall_sheet
from ui.kit.widgets.buttons import button, chip, icon_button, primary
from ui.kit.widgets.inputs import choices, error, steps, text_box, text_field
from ui.kit.widgets.layout import group, hint


@dataclass(frozen=True)
class SideRow:
    name: str = ""


@dataclass(frozen=True)
class Moved:
    """Someone who is not on their usual side, but on the one at this position or on none."""

    who: int
    side: int | None


@dataclass(frozen=True)
class PresetRow:
    name: str = ""
    count: int = 0


@tall_sheet("doubledown.start_scene")
@dataclass(frozen=True)
class StartScenePage(Page):
    sides: tuple[SideRow, ...] = (SideRow("Heroes"), SideRow("Enemies"))
    moved: tuple[Moved, ...] = ()
    first: int = 0
    places: str = ""
    presets: tuple[PresetRow, ...] = (PresetRow(),) * len(PRESETS)

    def seating(self, table: Table) -> dict[int, int | None]:
        usual: dict[int, int | None] = {enemy.id: None for enemy in table.enemies if enemy.is_standing}
        usual |= {who: at for at, side in enumerate(usual_sides(table)) for who in side.members}
        return usual | {one.who: one.side for one in self.moved if one.who in usual}

    def draw(self, view: View) -> Content:
        table, sides = view.campaign.table, self.field(lambda f: f.sides)
        seating, names = (
            self.seating(table),
            [row.name.strip() or f"Side {at}" for at, row in enumerate(self.sides, 1)],
        )
        places = self.field(lambda f: f.places)
        rows = zip(PRESETS, rows_of(self.field(lambda f: f.presets)), strict=False)
        body = join(
            group("New enemies: names can wait", [_preset(view, *one) for one in rows], style="presets"),
            hint("A fight, a chase or an argument. Sides take one turn each, in this order."),
            [self._side(view, at, name, seating) for at, name in enumerate(names)],
            len(names) < MAX_SIDES
            and button("Add a side", set_to(sides, (*self.sides, SideRow())), "quiet", icon="plus"),
            group("Who starts", choices(self.field(lambda f: f.first), enumerate(names))),
            text_field(view, places, "Places (optional)", "Causeway, Tower, Moat"),
            bool(table.last_scene)
            and button("Resume the last scene instead", send(ResumeScene()), "quiet", icon="undo-2"),
        )
        command = StartFight(
            tuple(
                NewSide(name, tuple(who for who in seating if seating[who] == at))
                for at, name in enumerate(names)
            ),
            self.first,
            tuple(filter(None, map(str.strip, re.split("[,;]", self.places)))),
            tuple(
                Group(replace(block, name=row.name.strip() or block.name), row.count)
                for block, row in zip(PRESETS, self.presets, strict=False)
                if row.count
            ),
        )
        start = primary("Start the scene", send(command), icon="swords")
        return Content("Action scene", body, h("div.throw", self._outlook(view, seating), start))

    def _outlook(self, view: View, seating: Mapping[int, int | None]) -> Markup:
        """Only for what the forecast plays: the whole party against everyone else."""
        table = view.campaign.table
        new = [Foe(block, row.count) for block, row in zip(PRESETS, self.presets, strict=False) if row.count]
        old = [one for one in table.enemies if seating.get(one.id) is not None]
        sides = {seating[hero.id] for hero in table.party}, {seating[one.id] for one in old} | {1}
        if not new or sides != ({0}, {1}):
            return EMPTY
        foes = (*(Foe(replace(one.block, health=one.health)) for one in old), *new)
        return view.game.forecast(view, Fight(foes))

    def _side(self, view: View, at: int, name: str, seating: Mapping[int, int | None]) -> Markup:
        table, field = view.campaign.table, self.field(lambda f: f.sides[at].name)
        standing = [enemy for enemy in table.enemies if enemy.id in seating]
        groups = [
            tuple(one.id for one in copies)
            for usual in ((False, False), (False, True), (True, False), (True, True))
            for copies in grouped(one for one in standing if (one.off_stage, one.is_ally) == usual)
        ]

        def member(who: tuple[int, ...]) -> Markup:
            on = all(seating[one] == at for one in who)
            moved = (
                *(one for one in self.moved if one.who not in who),
                *(Moved(one, None if on else at) for one in who),
            )
            detail = "hidden" if seating[who[0]] is None and table.is_hidden(who[0]) else ""
            return chip(table.named(who), set_to(self.field(lambda f: f.moved), moved), on=on, detail=detail)

        remove = len(self.sides) > 2 and icon_button(
            "x", f"Remove {name}", become(self, self._without(at, seating))
        )
        head = h("div.entry", text_box(view, field, f"Name of side {at + 1}", name), remove)
        members = map(member, [*((hero.id,) for hero in table.party), *groups])
        return h("div.party", head, error(view, field), group(f"Members of {name}", members))

    def _without(self, gone: int, seating: Mapping[int, int | None]) -> Self:
        """Its members join the side before it, or after it if it was the first."""

        def shifted(at: int) -> int:
            return max(0, at - 1) if at >= gone else at

        moved = tuple(Moved(who, None if at is None else shifted(at)) for who, at in seating.items())
        sides = (*self.sides[:gone], *self.sides[gone + 1 :])
        return replace(self, sides=sides, moved=moved, first=shifted(self.first))


def _preset(view: View, block: StatBlock, row: Field[PresetRow]) -> Markup:
    count = row.part(lambda one: one.count)
    return h(
        "div.entry",
        text_box(view, row.part(lambda one: one.name), f"Name for {block.name}", block.name),
        h("small", h("b", f"+{block.bonus}"), f" {block.health} health"),
        steps(block.name, count.value, 0, MAX_COPIES, lambda to: set_to(count, to)),
    )
