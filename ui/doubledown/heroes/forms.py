"""Editing a hero or a side sheet."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from engine.core.rows import find
from engine.doubledown.heroes.creation import fitted, level_to_pick, with_pick
from engine.doubledown.heroes.editing import EditHero, TagLine, WriteSideSheet
from engine.doubledown.table.hero import KIND_NAMES, Tag, TagKind
from engine.doubledown.table.state import Table
from ui.kit.fields import Field, rows_of, whole_number
from ui.kit.intents import send, set_to
from ui.kit.markup import Markup, h, join
from ui.kit.pages import Content, Page, View, tall_sheet
from ui.kit.widgets.buttons import button, primary
from ui.kit.widgets.inputs import (
    error,
    line,
    number_field,
    several,
    steps,
    text_area,
    text_field,
    toggle,
)
from ui.kit.widgets.layout import fold, group, hint, section
from ui.kit.widgets.lists import add_button, level_steps, row_line
from ui.kit.widgets.marks import diamonds


@dataclass(frozen=True)
class TagRow:
    name: str = ""
    level: int = 1
    kind: TagKind = "lasting"
    id: int | None = None


TagRows = tuple[TagRow, ...]
Levels = tuple[int | None, ...]

ASKS = {5: "Tap the best stat", 4: "Tap a good one", 1: "Tap the worst", 2: "Tap a weak one"}


@tall_sheet("doubledown.edit_hero")
@dataclass(frozen=True)
class EditHeroPage(Page):
    who: int
    name: str = ""
    stats: Levels = ()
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
            stat_picker(table, self.field(lambda f: f.stats)),
            fold("Other levels", stat_steppers(table, self.field(lambda f: f.stats))),
            section("Tags", tag_entries(view, self.field(lambda f: f.tags))),
            number_field(
                view, self.field(lambda f: f.experience), "Experience", 0, 9999, "Edits here cost none."
            ),
            text_area(view, self.field(lambda f: f.notes), "Notes"),
        )
        name, notes = self.name.strip(), self.notes.strip()
        command = EditHero(
            self.who, name, self.stats, tag_lines(self.tags), notes, whole_number(self.experience)
        )
        return Content(f"Edit {table.hero(self.who).name}", body, primary("Save", send(command)))


@tall_sheet("doubledown.edit_side_sheet")
@dataclass(frozen=True)
class EditSideSheetPage(Page):
    who: int | None = None
    name: str = ""
    owners: tuple[int, ...] = ()
    stats: Levels = ()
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
            section("Stats", stat_steppers(table, self.field(lambda f: f.stats))),
            section("Tags", tag_entries(view, self.field(lambda f: f.tags))),
            self.who is not None and toggle(self.field(lambda f: f.is_out), "OUT", "Until it rests."),
            text_area(view, self.field(lambda f: f.notes), "Notes"),
        )
        command = WriteSideSheet(
            self.name.strip(),
            self.stats,
            self.owners,
            tag_lines(self.tags),
            self.notes.strip(),
            self.is_out,
            self.who,
        )
        return Content("Side sheet", body, primary("Save", send(command)))


def _rows(tags: Iterable[Tag]) -> TagRows:
    return tuple(TagRow(tag.name, tag.level, tag.kind, tag.id) for tag in tags)


def tag_lines(rows: TagRows) -> tuple[TagLine, ...]:
    return tuple(TagLine(row.name.strip(), row.level, row.kind, row.id) for row in rows)


def stat_picker(table: Table, stats: Field[Levels]) -> Markup:
    """The spread, given out in a tap for each of the best and the worst."""
    picks, level = stats.value, level_to_pick(stats.value)
    chips = [
        button(
            join(name, " ", h("b", diamonds(picked))),
            set_to(stats, with_pick(picks, at)),
            "chip",
            pressed=bool(picked),
        )
        for at, (name, picked) in enumerate(zip(table.stats, picks, strict=False))
    ]
    ask = f"{ASKS.get(level, 'Tap a stat')}: {diamonds(level)}" if level else "Stats: tap one to change it"
    again = button("Clear the stats", set_to(stats, fitted((), len(picks))) if any(picks) else None, "quiet")
    later = hint("A ? is asked for at its first roll." if level else "")
    return join(group(ask, chips, style="picks"), h("div.section-head", later, again))


def stat_steppers(table: Table, stats: Field[Levels]) -> Markup:
    def one(name: str, level: Field[int | None]) -> Markup:
        shown = h("output", level.value or "?", aria_label=name)
        control = steps(name, level.value or 0, 0, 5, lambda to: set_to(level, to or None), shown)
        return line(name, control, "◆" * (level.value or 0))

    return h("div.pairs", map(one, table.stats, rows_of(stats)))


def tag_entries(view: View, rows: Field[TagRows]) -> Markup:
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
