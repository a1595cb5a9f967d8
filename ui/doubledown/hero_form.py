"""Writing a hero or a side sheet."""

from collections.abc import Sequence

from engine.core.rows import find
from engine.doubledown.hero import EXTRA_STAT_LEVEL, KIND_NAMES, Tag, departures
from engine.doubledown.heroes import BLANK_TAGS, AddHero, EditHero, TagLine, WriteSideSheet, default_stats
from ui.actions import send
from ui.kit.markup import Markup, h, join
from ui.kit.widgets.buttons import primary
from ui.kit.widgets.fields import (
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
from ui.kit.widgets.lists import ListEditor
from ui.pages import Page, View, tall_sheet


@tall_sheet
def hero_form(view: View) -> Page:
    return _edit_hero(view) if view.id("who") else _new_hero(view)


def _new_hero(view: View) -> Page:
    table, replaces = view.table, view.id("replaces")
    can_roll = table.uses("random_stats")
    rolled = can_roll and view.flag("random", True)
    stats, stat_fields = _stats(view, default_stats(table))
    tags, tag_fields = _tags(view, BLANK_TAGS)
    notes = departures(stats, tuple(tag.level for tag in tags), random_stats=can_roll)
    guided = view.flag("guided")
    body = join(
        text_field(view, "name", "Name"),
        replaces
        and hint(
            f"Starts with the {table.hero(replaces).earned} experience that {table.hero(replaces).name} "
            "earned."
        ),
        can_roll and toggle(view, "random", "Roll the stats", "Half a d10 each, rounded up.", default=True),
        hint("A name is enough. The hero gets the usual stats and twelve unnamed tags, to change later."),
        disclosure(view, "guided", "Choose stats and tags now"),
        guided
        and not rolled
        and section("1. Stats", hint("Spread 5, 4, 4, 3, 3, 2, 2, 1 over them."), stat_fields),
        guided
        and section(
            "2. Tags",
            hint("Traits, gear or powers: four each at 3◆, 2◆ and 1◆. Blanks can wait."),
            tag_fields,
        ),
        guided and text_area(view, "notes", "Notes"),
    )
    command = AddHero(
        view.text("name"), None if rolled else stats, tags, view.text("notes"), replaces=replaces
    )
    footer = h("div.throw", map(caution, notes), primary("Add hero", send(command, "table")))
    return Page("New hero", body, footer)


def _edit_hero(view: View) -> Page:
    hero = view.table.hero(view.id("who"))
    stats, stat_fields = _stats(view, hero.stats)
    tags, tag_fields = _tags(view, hero.tags)
    body = join(
        text_field(view, "name", "Name", hero.name),
        section("Stats", stat_fields),
        section("Tags", tag_fields),
        number_field(view, "experience", "Experience", hero.experience, 0, 9999, "Edits here cost none."),
        text_area(view, "notes", "Notes", hero.notes),
    )
    name, notes = view.text("name", hero.name), view.text("notes", hero.notes)
    command = EditHero(hero.id, name, stats, tags, notes, view.number("experience", hero.experience))
    return Page(f"Edit {hero.name}", body, primary("Save", send(command)))


@tall_sheet
def side_sheet_form(view: View) -> Page:
    table = view.table
    old = find(table.side_sheets, view.id("who"), "side sheet") if view.id("who") else None
    name, notes, is_out = (old.name, old.notes, old.is_out) if old else ("", "", False)
    owners = view.ids("owners", old.owners if old else [hero.id for hero in table.party[:1]])
    stats, stat_fields = _stats(view, old.stats if old else (EXTRA_STAT_LEVEL,) * len(table.stats))
    tags, tag_fields = _tags(view, old.tags if old else BLANK_TAGS[:1])
    heroes = [(hero.id, hero.name) for hero in table.heroes if hero.status == "active" or hero.id in owners]
    body = join(
        text_field(view, "name", "Name", name, "A pet, ship or guild"),
        group("Owners", several("owners", owners, heroes) or hint("Add a hero first.")),
        error(view, "owners"),
        section("Stats", stat_fields),
        section("Tags", tag_fields),
        bool(old) and toggle(view, "out", "OUT", "Until it rests.", default=is_out),
        text_area(view, "notes", "Notes", notes),
    )
    name, notes = view.text("name", name), view.text("notes", notes)
    command = WriteSideSheet(
        name, stats, owners, tags, notes, view.flag("out", is_out), old.id if old else None
    )
    return Page("Side sheet", body, primary("Save", send(command)))


def _stats(view: View, old: tuple[int, ...]) -> tuple[tuple[int, ...], Markup]:
    levels = tuple(view.number(f"stats.{at}", level) for at, level in enumerate(old))
    lines = [
        stepper(view, f"stats.{at}", name, old[at], 1, 5, "◆" * levels[at])
        for at, name in enumerate(view.table.stats)
    ]
    return levels, h("div.pairs", lines)


def _tags(view: View, old: Sequence[Tag | TagLine]) -> tuple[tuple[TagLine, ...], Markup]:
    rows = [{"name": tag.name, "level": tag.level, "kind": tag.kind, "id": tag.id} for tag in old]
    editor = ListEditor(view, "tags", rows, {"name": "", "level": 1, "kind": "lasting", "id": None})
    lines = [
        editor.levelled_line(at, "Tag", KIND_NAMES[row["kind"]] or None) for at, row in enumerate(editor.rows)
    ]
    tags = tuple(TagLine(**row | {"name": row["name"].strip()}) for row in editor.rows)
    return tags, join(lines, editor.add_button("Add a tag"))
