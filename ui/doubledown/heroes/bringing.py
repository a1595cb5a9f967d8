"""Heroes, pasted or opened from a file, with a preview that can be corrected before anyone is added.

The reader is imported when it is first used, since most nights never need it.
"""

import zlib
from collections import Counter
from dataclasses import dataclass, replace
from functools import lru_cache, reduce
from typing import Any, Self

from engine.core.refusal import Refusal
from engine.core.words import counted
from engine.doubledown.heroes.arrivals import BringHeroes, Landing, known_as, landings
from engine.doubledown.heroes.reader.files import check_file_size, is_pdf
from engine.doubledown.heroes.readings import Figure, WrittenHero
from engine.doubledown.table.state import Table
from engine.formats.codec import encode
from engine.formats.patches import diff, patched
from ui.doubledown.heroes.previews import first_doubt, hero_editor, hero_preview
from ui.host import Host
from ui.kit.actions import action
from ui.kit.encodings import take_text
from ui.kit.fields import Field
from ui.kit.files import open_named_file
from ui.kit.intents import submit
from ui.kit.markup import Markup, h, join
from ui.kit.navigation import Navigator
from ui.kit.notices import Notices
from ui.kit.pages import Content, Page, View, tall_sheet
from ui.kit.widgets.buttons import button, chip, icon_button, primary
from ui.kit.widgets.inputs import text_area
from ui.kit.widgets.layout import caution, group, hint, section

EXAMPLE = "Odile Marsh\nAgility 4, Charisma 2, Combat 3…\nTags: Lockpicks 3, Forger 2…"
FROM_A_FILE = "file "


@dataclass(frozen=True)
class Entry:
    """`source` stands for the hero as they were read, so a correction lasts until their own lines change."""

    source: str
    hero: WrittenHero
    is_left_out: bool = False


@tall_sheet("doubledown.bring_heroes")
@dataclass(frozen=True)
class BringHeroesPage(Page):
    """`kept` are those that the text does not give: corrected, or from a file. `editing` is one's source."""

    text: str = ""
    kept: tuple[Entry, ...] = ()
    editing: str = ""

    def occasion(self, view: View) -> object:
        return view.campaign.table.stats

    def entries(self, table: Table, *, left_out: bool = False) -> list[Entry]:
        kept = {entry.source: entry for entry in self.kept}
        pasted = [kept.get(entry.source, entry) for entry in _read(self.text, table.stats)[0]]
        opened = [entry for entry in self.kept if entry.source.startswith(FROM_A_FILE)]
        return [entry for entry in (*opened, *pasted) if entry.is_left_out == left_out]

    def keeping(self, entry: Entry) -> Self:
        kept = {one.source: one for one in self.kept} | {entry.source: entry}
        return replace(self, kept=tuple(kept.values()))

    def draw(self, view: View) -> Content:
        table = view.campaign.table
        entries, fault = self.entries(table), _read(self.text, table.stats)[1]
        landed = landings(table, (entry.hero.so_far() for entry in entries))
        cards = [self._card(view, entry, landing) for entry, landing in zip(entries, landed, strict=True)]
        left_out = len(self.entries(table, left_out=True))
        label = "One hero or a party, as text or a spreadsheet"
        body = join(
            text_area(view, self.field(lambda f: f.text), label, EXAMPLE, lines=3 if entries else 7),
            button("Open a file", _open(), icon="upload"),
            not entries and not fault and hint("It can be the official fillable PDF, a CSV or a text file."),
            fault and caution(fault),
            bool(cards) and section(f"Preview: {counted(len(cards), 'hero', 'heroes')}", cards),
            bool(left_out) and button(f"Put back {left_out} left out", _put_back(), "quiet", icon="undo-2"),
        )
        return Content("Paste or open heroes", body, _main_button(entries, landed))

    def _card(self, view: View, entry: Entry, landing: Landing) -> Markup:
        table, hero, source = view.campaign.table, entry.hero, entry.source
        if source == self.editing and entry in self.kept:
            at = self.kept.index(entry)
            done = button("Done", _edit(""), icon="check")
            return hero_editor(view, self.field(lambda f: f.kept[at].hero), landing, done)
        tools = join(
            icon_button("pencil", f"Correct {landing.hero.name}".strip(), _edit(source)),
            icon_button("x", f"Leave out {landing.hero.name}".strip(), _leave_out(source)),
        )
        is_known = landing.old or (hero.as_copy and known_as(table, hero.name))
        choice = _choose_copy(source, not hero.as_copy) if is_known else None
        return hero_preview(table, hero, landing, tools, choice)


def _main_button(entries: list[Entry], landed: list[Landing]) -> Markup:
    if faulty := [entry for entry in entries if entry.hero.faults()]:
        return _question(faulty[0])
    new, changed = sum(not one.old for one in landed), sum(bool(one.changes) for one in landed)
    if new and changed:
        return primary(f"Add {new} and update {changed}", _bring())
    if new or changed:
        return primary(f"{'Add' if new else 'Update'} {counted(new or changed, 'hero', 'heroes')}", _bring())
    return primary("Nothing to change" if landed else "Add", None)


def _question(entry: Entry) -> Markup:
    """It takes the main button's place, as the card that it is about may be out of sight."""
    name = entry.hero.name.strip()[:30] or "a hero"
    if not (doubt := first_doubt(Field("hero", entry.hero))):
        return primary(f"First, correct {name}", _edit(entry.source), icon="pencil")
    figure, numbers = doubt
    answers = [chip(str(n), _settle(entry.source, figure.change_to(Figure(n))), on=None) for n in numbers]
    return h(
        "div.throw", caution(figure.value.doubt), group(f"For {name}, make it", answers, style="buttons")
    )


@lru_cache(maxsize=1)
def _read(text: str, stats: tuple[str, ...]) -> tuple[list[Entry], str]:
    if not text.strip():
        return [], ""
    from engine.doubledown.heroes.reader.text import read_heroes

    try:
        return _entries(read_heroes(text, stats)), ""
    except Refusal as refusal:
        return [], refusal.message


def _entries(heroes: list[WrittenHero], origin: str = "") -> list[Entry]:
    seen, entries = Counter[int](), []
    for hero in heroes:
        seen[digest := zlib.crc32(encode(hero).encode())] += 1
        entries.append(Entry(f"{origin}{digest:x} {seen[digest]}", hero))
    return entries


def _become(pages: Navigator, form: BringHeroesPage) -> None:
    pages.fill(diff(pages.top(BringHeroesPage), form))


def _entry(host: Host, pages: Navigator, source: str) -> tuple[BringHeroesPage, Entry]:
    form = pages.top(BringHeroesPage)
    for entry in form.entries(host.session.campaign.table):
        if entry.source == source:
            return form, entry
    raise Refusal("That hero is no longer in the preview.")


@action(Host, Navigator)
def _edit(host: Host, pages: Navigator, source: str) -> None:
    form = pages.top(BringHeroesPage)
    _become(pages, replace(form.keeping(_entry(host, pages, source)[1]) if source else form, editing=source))


@action(Host, Navigator)
def _leave_out(host: Host, pages: Navigator, source: str) -> None:
    form, entry = _entry(host, pages, source)
    _become(pages, form.keeping(replace(entry, is_left_out=True)))


@action(Host, Navigator)
def _settle(host: Host, pages: Navigator, source: str, change: Any) -> None:
    form, entry = _entry(host, pages, source)
    _become(pages, form.keeping(patched(entry, change)))


@action(Navigator)
def _put_back(pages: Navigator) -> None:
    form = pages.top(BringHeroesPage)
    _become(pages, replace(form, kept=tuple(replace(entry, is_left_out=False) for entry in form.kept)))


@action(Host, Navigator)
def _choose_copy(host: Host, pages: Navigator, source: str, as_copy: bool) -> None:
    form, entry = _entry(host, pages, source)
    _become(pages, form.keeping(replace(entry, hero=replace(entry.hero, as_copy=as_copy))))


@action(Host, Navigator, Notices)
def _open(host: Host, pages: Navigator, notices: Notices) -> None:
    def keep(heroes: list[WrittenHero]) -> None:
        form = pages.top(BringHeroesPage)
        _become(pages, reduce(BringHeroesPage.keeping, _entries(heroes, FROM_A_FILE), form))

    def take_pdf(raw: bytes) -> None:
        from engine.doubledown.heroes.reader.pdf import read_pdf

        keep(read_pdf(raw, host.session.campaign.table.stats))

    def take_lines(_: str, text: str) -> None:
        from engine.doubledown.heroes.reader.text import read_heroes

        keep(read_heroes(text, host.session.campaign.table.stats))

    def use(name: str, raw: bytes) -> None:
        if is_pdf(raw):
            notices.say("Reading the PDF…")
            host.device.later(lambda: notices.answer(lambda: take_pdf(raw)), 0.05)
        else:
            take_text(pages, name, raw, take_lines)

    open_named_file(host.device, notices, check_file_size, use)


@action(Host, Navigator)
def _bring(host: Host, pages: Navigator) -> None:
    entries = pages.top(BringHeroesPage).entries(host.session.campaign.table)
    submit(host, pages, BringHeroes(tuple(entry.hero.arrival() for entry in entries)), "table")
