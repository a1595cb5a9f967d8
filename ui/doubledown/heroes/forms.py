"""Writing a hero or a side sheet."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Self

from engine.core.rows import find
from engine.doubledown.creation import default_stats, departures, fitted, random_level, spread
from engine.doubledown.hero import KIND_NAMES, STARTING_TAGS, Tag, TagKind
from engine.doubledown.heroes import AddHero, EditHero, TagLine, WriteSideSheet
from engine.doubledown.table import Table
from ui.kit.fields import Field, rows_of, whole_number
from ui.kit.intents import send, set_to, set_to_face
from ui.kit.markup import EMPTY, Markup, h, join
from ui.kit.pages import Content, Page, View, tall_sheet
from ui.kit.widgets.buttons import button, primary
from ui.kit.widgets.cards import stat_grid
from ui.kit.widgets.dice import pad
from ui.kit.widgets.inputs import (
    disclosure,
    error,
    number_field,
    several,
    stepper,
    text_area,
    text_field,
    toggle,
)
from ui.kit.widgets.layout import caution, group, hint, section
from ui.kit.widgets.lists import add_button, level_steps, row_line


@dataclass(frozen=True)
class TagRow:
    name: str = ""
    level: int = 1
    kind: TagKind = "lasting"
    id: int | None = None


TagRows = tuple[TagRow, ...]


@tall_sheet("doubledown.new_hero")
@dataclass(frozen=True)
class NewHeroPage(Page):
    """`d10s` are real dice for random stats, with 0 for those still to come."""

    replaces: int | None = None
    name: str = ""
    stats: tuple[int, ...] = ()
    tags: TagRows = tuple(TagRow(level=level) for level in STARTING_TAGS)
    notes: str = ""
    guided: bool = False
    random: bool = True
    real: bool = False
    d10s: tuple[int, ...] = ()

    def prefilled(self, view: View) -> Self:
        stats = default_stats(view.campaign.table)
        return replace(self, stats=stats, d10s=(0,) * len(stats))

    def draw(self, view: View) -> Content:
        table = view.campaign.table
        can_roll, dead = table.uses("random_stats"), table.hero(self.replaces) if self.replaces else None
        is_rolled, usual = can_roll and self.random, ", ".join(map(str, spread(len(table.stats))))
        guide = (
            join(
                not is_rolled
                and section(
                    "Stats", hint(f"Spread {usual} over them."), _stats(table, self.field(lambda f: f.stats))
                ),
                section(
                    "Tags",
                    hint("Traits, gear or powers: four each at 3◆, 2◆ and 1◆. Blanks can wait."),
                    _tags(view, self.field(lambda f: f.tags)),
                ),
                text_area(view, self.field(lambda f: f.notes), "Notes"),
            )
            if self.guided
            else EMPTY
        )
        body = join(
            text_field(view, self.field(lambda f: f.name), "Name"),
            dead is not None and hint(f"Starts with the {dead.earned} experience that {dead.name} earned."),
            can_roll
            and toggle(self.field(lambda f: f.random), "Roll the stats", "Half a d10 each, rounded up."),
            is_rolled and self._real_dice(table),
            hint("A name is enough. The hero gets the usual stats and twelve unnamed tags, to change later."),
            disclosure(self.field(lambda f: f.guided), "Choose stats and tags now"),
            guide,
        )
        d10s = tuple(filter(None, self.d10s)) if is_rolled and self.real else ()
        stats, tags = None if is_rolled else self.stats, _lines(self.tags)
        command = AddHero(
            self.name.strip(), stats, tags, self.notes.strip(), replaces=self.replaces, d10s=d10s
        )
        notes = departures(self.stats, tuple(tag.level for tag in tags), random_stats=can_roll)
        return Content(
            "New hero", body, h("div.throw", map(caution, notes), primary("Add hero", send(command, "table")))
        )

    def _real_dice(self, table: Table) -> Markup:
        dice, ask = self.field(lambda f: f.d10s), toggle(self.field(lambda f: f.real), "With real dice")
        if not self.real:
            return ask
        levels = [random_level(die) if die else "?" for die in self.d10s]
        waiting = [
            (name, die) for name, die in zip(table.stats, rows_of(dice), strict=False) if not die.value
        ]
        faces = [
            group(f"The d10 for {name}", pad(10, "Real die", set_to_face(die)), style="throw")
            for name, die in waiting[:1]
        ]
        again = any(self.d10s) and button("Clear the dice", set_to(dice, (0,) * len(self.d10s)), "quiet")
        return join(ask, stat_grid(table.stats, levels), faces, again)


@tall_sheet("doubledown.edit_hero")
@dataclass(frozen=True)
class EditHeroPage(Page):
    who: int
    name: str = ""
    stats: tuple[int, ...] = ()
    tags: TagRows = ()
    experience: str = ""
    notes: str = ""

    def prefilled(self, view: View) -> "EditHeroPage":
        table = view.campaign.table
        old = table.hero(self.who)
        return EditHeroPage(
            old.id, old.name, old.stats[: len(table.stats)], _rows(old.tags), str(old.experience), old.notes
        )

    def draw(self, view: View) -> Content:
        table = view.campaign.table
        body = join(
            text_field(view, self.field(lambda f: f.name), "Name"),
            section("Stats", _stats(table, self.field(lambda f: f.stats))),
            section("Tags", _tags(view, self.field(lambda f: f.tags))),
            number_field(
                view, self.field(lambda f: f.experience), "Experience", 0, 9999, "Edits here cost none."
            ),
            text_area(view, self.field(lambda f: f.notes), "Notes"),
        )
        name, notes = self.name.strip(), self.notes.strip()
        command = EditHero(
            self.who, name, self.stats, _lines(self.tags), notes, whole_number(self.experience)
        )
        return Content(f"Edit {table.hero(self.who).name}", body, primary("Save", send(command)))


@tall_sheet("doubledown.edit_side_sheet")
@dataclass(frozen=True)
class EditSideSheetPage(Page):
    who: int | None = None
    name: str = ""
    owners: tuple[int, ...] = ()
    stats: tuple[int, ...] = ()
    tags: TagRows = (TagRow(level=3),)
    is_out: bool = False
    notes: str = ""

    def prefilled(self, view: View) -> "EditSideSheetPage":
        table = view.campaign.table
        if self.who is None:
            return replace(
                self, owners=tuple(hero.id for hero in table.party[:1]), stats=fitted((), len(table.stats))
            )
        old = find(table.side_sheets, self.who, "side sheet")
        stats = old.stats[: len(table.stats)]
        return EditSideSheetPage(old.id, old.name, old.owners, stats, _rows(old.tags), old.is_out, old.notes)

    def draw(self, view: View) -> Content:
        table, owners = view.campaign.table, self.field(lambda f: f.owners)
        heroes = [
            (hero.id, hero.name) for hero in table.heroes if hero.status == "active" or hero.id in self.owners
        ]
        body = join(
            text_field(view, self.field(lambda f: f.name), "Name", "A pet, ship or guild"),
            group("Owners", several(owners, heroes) or hint("Add a hero first.")),
            error(view, owners),
            section("Stats", _stats(table, self.field(lambda f: f.stats))),
            section("Tags", _tags(view, self.field(lambda f: f.tags))),
            self.who is not None and toggle(self.field(lambda f: f.is_out), "OUT", "Until it rests."),
            text_area(view, self.field(lambda f: f.notes), "Notes"),
        )
        command = WriteSideSheet(
            self.name.strip(),
            self.stats,
            self.owners,
            _lines(self.tags),
            self.notes.strip(),
            self.is_out,
            self.who,
        )
        return Content("Side sheet", body, primary("Save", send(command)))


def _rows(tags: Iterable[Tag]) -> TagRows:
    return tuple(TagRow(tag.name, tag.level, tag.kind, tag.id) for tag in tags)


def _lines(rows: TagRows) -> tuple[TagLine, ...]:
    return tuple(TagLine(row.name.strip(), row.level, row.kind, row.id) for row in rows)


def _stats(table: Table, stats: Field[tuple[int, ...]]) -> Markup:
    named = zip(table.stats, rows_of(stats), strict=False)
    return h("div.pairs", [stepper(level, name, 1, 5, "◆" * level.value) for name, level in named])


def _tags(view: View, rows: Field[TagRows]) -> Markup:
    lines = [
        row_line(
            view,
            rows,
            at,
            "Tag",
            level_steps(row.part(lambda tag: tag.level), f"Tag {at + 1}"),
            placeholder=KIND_NAMES[row.value.kind] or None,
        )
        for at, row in enumerate(rows_of(rows))
    ]
    return join(lines, add_button(view, rows, TagRow(), "Add a tag"))
