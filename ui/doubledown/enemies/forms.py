"""Writing an enemy, and bringing it to the table."""

from dataclasses import dataclass, replace
from typing import Self

from engine.doubledown.enemies.editing import AddEnemies, EditEnemy
from engine.doubledown.table.enemy import MAX_BONUS, MAX_COPIES, MAX_HEALTH, EnemyTag, StatBlock
from engine.doubledown.table.groups import group_of, kind_of
from engine.doubledown.table.opponents import usual_side
from engine.doubledown.table.state import Table
from ui.kit.fields import Field, rows_of, whole_number
from ui.kit.intents import send, set_to, swap
from ui.kit.markup import EMPTY, Child, Markup, join
from ui.kit.pages import Content, Page, View, tall_sheet
from ui.kit.widgets.buttons import button, chip, primary
from ui.kit.widgets.inputs import choices, number_field, text_area, text_field
from ui.kit.widgets.layout import group, section
from ui.kit.widgets.lists import add_button, filled, level_steps, row_line


@dataclass(frozen=True)
class EnemyTagRow:
    name: str = ""
    level: int = 2


@dataclass(frozen=True)
class BlockForm:
    name: str = ""
    bonus: str = "2"
    health: str = "3"
    tags: tuple[EnemyTagRow, ...] = ()
    notes: str = ""
    has_notes: bool = False

    @classmethod
    def of(cls, block: StatBlock) -> Self:
        tags = tuple(EnemyTagRow(tag.name, tag.level) for tag in block.tags)
        return cls(block.name, str(block.bonus), str(block.health), tags, block.notes, bool(block.notes))

    @property
    def block(self) -> StatBlock:
        tags = tuple(EnemyTag(row.name.strip(), row.level) for row in filled(self.tags))
        return StatBlock(
            self.name.strip(), whole_number(self.bonus), whole_number(self.health), tags, self.notes.strip()
        )


def block_fields(view: View, form: Field[BlockForm], arrival: Child = None) -> Markup:
    tags = form.part(lambda b: b.tags)
    lines = [
        row_line(view, tags, at, "Tag", level_steps(row.part(lambda tag: tag.level), f"Tag {at + 1}"))
        for at, row in enumerate(rows_of(tags))
    ]
    return join(
        text_field(view, form.part(lambda b: b.name), "Name"),
        number_field(view, form.part(lambda b: b.bonus), "Bonus", 0, MAX_BONUS, "Added to each of its rolls"),
        number_field(
            view,
            form.part(lambda b: b.health),
            "Health",
            1,
            MAX_HEALTH,
            "1 for a minion, about 10 for a boss",
        ),
        section("Tags", lines, add_button(view, tags, EnemyTagRow(), "Add a tag")),
        arrival,
        text_area(view, form.part(lambda b: b.notes), "Notes", "Shown to you on its turn", lines=2)
        if form.value.has_notes
        else button("Add notes", set_to(form.part(lambda b: b.has_notes), True), "quiet", icon="plus"),
    )


@dataclass(frozen=True)
class Arrival:
    """How many come, and on which side. None is out of the players' sight, and 0 the usual side.

    With no `place`, they come to the usual one.
    """

    count: str = "1"
    side: int | None = 0
    place: str = ""

    def side_in(self, table: Table) -> int | None:
        if not (scene := table.scene) or self.side is None:
            return None
        return (
            self.side if any(side.id == self.side for side in scene.sides) else usual_side(table, scene, None)
        )

    def command(self, table: Table, block: StatBlock) -> AddEnemies:
        side = self.side_in(table)
        return AddEnemies(
            block,
            whole_number(self.count),
            side,
            off_stage=bool(table.scene) and side is None,
            place=self.place,
        )


def arrival_fields(view: View, arrival: Field[Arrival]) -> Markup:
    count = number_field(
        view,
        arrival.part(lambda a: a.count),
        "How many",
        1,
        MAX_COPIES,
        "Each is numbered, with its own health",
    )
    return join(count, side_choice(view, arrival))


def side_choice(view: View, arrival: Field[Arrival]) -> Markup:
    table = view.campaign.table
    if not table.scene:
        return EMPTY
    side = arrival.part(lambda a: a.side)._replace(value=arrival.value.side_in(table))
    hidden = chip("Nobody yet", set_to(side, None), on=side.value is None, detail="hidden from players")
    place = arrival.part(lambda a: a.place)
    places = [
        chip(one.name, set_to(place, "" if one.name == place.value else one.name), on=one.name == place.value)
        for one in table.scene.places
    ]
    return join(
        group("Joins", choices(side, [(one.id, one.name) for one in table.scene.sides]), hidden),
        bool(places) and group("Arrives at", places, legend="Arrives with its side, or at"),
    )


@tall_sheet("doubledown.new_enemy")
@dataclass(frozen=True)
class NewEnemyPage(Page):
    block: BlockForm = BlockForm()
    arrival: Arrival = Arrival()

    def draw(self, view: View) -> Content:
        body = block_fields(
            view, self.field(lambda f: f.block), arrival_fields(view, self.field(lambda f: f.arrival))
        )
        command = self.arrival.command(view.campaign.table, self.block.block)
        return Content("New enemy", body, primary("Add to the table", send(command, "table")))


@tall_sheet("doubledown.edit_enemy")
@dataclass(frozen=True)
class EditEnemyPage(Page):
    who: int
    block: BlockForm = BlockForm()
    with_copies: bool = False

    def prefilled(self, view: View) -> Self:
        block = view.campaign.table.enemy(self.who).block
        return replace(self, block=BlockForm.of(kind_of(block) if self.with_copies else block))

    def draw(self, view: View) -> Content:
        table = view.campaign.table
        enemy = table.enemy(self.who)
        copies = len(group_of(table.enemies, table.scene, enemy))
        everyone = swap(EditEnemyPage(self.who, with_copies=True))
        body = join(
            copies > 1
            and not self.with_copies
            and button(f"Edit all {copies} instead", everyone, "quiet", icon="users"),
            block_fields(view, self.field(lambda f: f.block)),
        )
        name = f"{kind_of(enemy.block).name} × {copies}" if self.with_copies else enemy.name
        save = primary("Save", send(EditEnemy(self.who, self.block.block, self.with_copies)))
        return Content(f"Edit {name}", body, save)
