"""A hero who has been read but not yet added: their card, and the same card with boxes to correct them in."""

from dataclasses import replace

from engine.core.words import listed
from engine.doubledown.heroes.arrivals import Landing
from engine.doubledown.heroes.readings import Figure, WrittenHero, WrittenTag
from engine.doubledown.table.hero import OUT
from engine.doubledown.table.state import Table
from ui.doubledown.marks import holder_tags, stress_track
from ui.kit.actions import Intent
from ui.kit.fields import Field, rows_of
from ui.kit.intents import set_to
from ui.kit.markup import Markup, h, join
from ui.kit.pages import View
from ui.kit.widgets.buttons import chip, switch
from ui.kit.widgets.cards import stat_grid
from ui.kit.widgets.inputs import line, steps, text_area, text_field
from ui.kit.widgets.layout import caution, group, hint
from ui.kit.widgets.leftovers import unread_notes
from ui.kit.widgets.lists import add_button, row_line
from ui.kit.widgets.marks import badge

MOST_EXPERIENCE = 9999


def hero_preview(
    table: Table, written: WrittenHero, landing: Landing, tools: Markup, copy: Intent | None
) -> Markup:
    """`copy` switches between updating a known hero and adding another beside them."""
    hero, old, changes = landing
    faults = written.faults()
    state = badge("Check", "bad") if faults else badge("Update" if changes else "No change" if old else "New")
    levels = [None if stat.doubt else level for stat, level in zip(written.stats, hero.stats, strict=False)]
    sure = (tag for tag, was in zip(hero.tags, written.tags, strict=False) if not was.level.doubt)
    name = hero.name if written.name.strip() else "No name"
    notes = "\n".join(line for line in written.notes.splitlines() if line not in written.unread)
    sheet = join(
        h("p.vitals", stress_track(hero.stress), h("span.aside", f"· {hero.experience} experience")),
        stat_grid(table.stats, levels),
        holder_tags(replace(hero, tags=tuple(sure)) if written.tags else hero),
        _filled_in(table, written),
        notes and h("p.notes.hint", h("b", "Notes: "), notes),
    )
    return h(
        "article.card.hero.arriving",
        h("div.arriving-head", h("h3", name, " ", state), tools),
        map(caution, faults),
        h("ul.changes", [h("li", change) for change in changes])
        if changes
        else not (old or written.needs_an_owner) and sheet,
        written.needs_an_owner and hint(", ".join(change.text for change in written.changes)),
        unread_notes(written.unread),
        copy and switch("Add as a copy", "The one at the table stays as they are.", copy, on=written.as_copy),
        aria_label=name,
    )


def first_doubt(written: Field[WrittenHero]) -> tuple[Field[Figure], range] | None:
    """With the numbers that it could be, if they are few enough to offer."""
    tags = rows_of(written.part(lambda one: one.tags))
    levels = (
        *rows_of(written.part(lambda one: one.stats)),
        *(tag.part(lambda one: one.level) for tag in tags),
    )
    figures = [
        *((level, range(1, 6)) for level in levels),
        (written.part(lambda one: one.stress), range(OUT + 1)),
    ]
    return next(((figure, numbers) for figure, numbers in figures if figure.value.doubt), None)


def _filled_in(table: Table, written: WrittenHero) -> Markup:
    stats = [name for name, stat in zip(table.stats, written.stats, strict=False) if not stat.is_written]
    tags = [tag.name for tag in written.tags if not tag.level.is_written]
    unknown = "the stats" if len(stats) == len(table.stats) else listed(stats)
    return join(
        unknown and hint(f"No level was given for {unknown}. A stat is asked for at its first roll."),
        bool(tags) and hint(f"No level was given for {listed(tags)}: these are the usual ones."),
    )


def hero_editor(view: View, written: Field[WrittenHero], landing: Landing, done: Markup) -> Markup:
    table, hero = view.campaign.table, landing.hero
    stats, tags = rows_of(written.part(lambda one: one.stats)), written.part(lambda one: one.tags)
    stress, experience = written.part(lambda one: one.stress), written.part(lambda one: one.experience)
    others = rows_of(written.part(lambda one: one.other_stats))
    levels = [
        *zip(table.stats, stats, hero.stats, strict=False),
        *((row.value.name, row.part(lambda one: one.level), row.value.level.value or 1) for row in others),
    ]
    held = list(zip(rows_of(tags), hero.tags, strict=False))
    tag_lines = [
        join(
            row_line(view, tags, at, "Tag", _steps(level, f"level for Tag {at + 1}", tag.level, 1, 5, "◆")),
            _doubt(level),
        )
        for at, (row, tag) in enumerate(held)
        for level in [row.part(lambda one: one.level)]
    ]
    worn = [
        chip(tag.label, set_to(row.part(lambda one: one.exhausted), not tag.exhausted), on=tag.exhausted)
        for row, tag in held
    ]
    return h(
        "article.card.hero.arriving",
        text_field(view, written.part(lambda one: one.name), "Name"),
        h("div.pairs", [_line(stat, name, level, 1, 5, "◆") for name, stat, level in levels]),
        tag_lines,
        add_button(view, tags, WrittenTag(level=Figure(1)), "Add a tag"),
        bool(worn) and group("Exhausted", worn),
        _line(stress, "Stress", hero.stress, 0, OUT),
        _line(experience, "Experience", hero.experience, 0, MOST_EXPERIENCE),
        text_area(view, written.part(lambda one: one.notes), "Notes"),
        done,
        aria_label=f"Correcting {hero.name}",
    )


def _line(
    figure: Field[Figure], label: str, usual: int | None, low: int, high: int, mark: str = ""
) -> Markup:
    return h("div", line(label, _steps(figure, label, usual, low, high, mark)), _doubt(figure))


def _steps(figure: Field[Figure], label: str, usual: int | None, low: int, high: int, mark: str) -> Markup:
    """One that is unknown or in doubt has no number until + gives it the lowest."""
    value = low - 1 if figure.value.doubt or usual is None else usual
    shown = h("output", "?" if value < low else f"{value}{mark}", aria_label=label)
    return steps(label, value, low, high, lambda to: set_to(figure, Figure(to)), shown)


def _doubt(figure: Field[Figure]) -> Markup:
    return join(figure.value.doubt and caution(figure.value.doubt))
