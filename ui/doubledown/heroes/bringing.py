"""Heroes, pasted or opened from a file, with a preview that can be corrected before anyone is added.

The reader is imported when it is first used, since most nights never need it.
"""

import zlib
from collections import Counter
from dataclasses import dataclass, replace
from functools import lru_cache, reduce
from typing import Any, NamedTuple, Self

from engine.core.folding import folded
from engine.core.limits import MAX_NAME
from engine.core.refusal import Refusal
from engine.core.words import counted
from engine.doubledown.heroes.arrivals import BringHeroes, Landing, known_as, landings
from engine.doubledown.heroes.reader.files import check_file_size, is_pdf
from engine.doubledown.heroes.readings import Figure, WrittenHero
from engine.doubledown.heroes.stats import can_add_stats, with_more_stats
from engine.doubledown.table.state import Table
from engine.formats.codec import encode
from engine.formats.pasted import Line
from engine.formats.patches import diff, patched
from ui.doubledown.heroes.previews import first_doubt, hero_editor, hero_preview
from ui.host import Host
from ui.kit.actions import action
from ui.kit.encodings import take_text
from ui.kit.fields import Field
from ui.kit.files import open_named_file
from ui.kit.intents import set_to, submit
from ui.kit.markup import Markup, h, join
from ui.kit.navigation import Navigator
from ui.kit.notices import Notices
from ui.kit.pages import Content, Page, View, tall_sheet
from ui.kit.widgets.buttons import button, chip, icon_button, primary, switch
from ui.kit.widgets.inputs import text_area
from ui.kit.widgets.layout import caution, group, hint, section
from ui.kit.widgets.leftovers import unused_lines

EXAMPLE = "Odile Marsh\nAgility 4, Charisma 2, Combat 3…\nTags: Lockpicks 3, Forger 2…"
FROM_A_FILE = "file "


@dataclass(frozen=True)
class Entry:
    """`source` stands for the hero as they were read, so a correction lasts until their own lines change."""

    source: str
    hero: WrittenHero
    is_left_out: bool = False


class _Read(NamedTuple):
    entries: tuple[Entry, ...] = ()
    unused: tuple[Line, ...] = ()
    fault: str = ""


@tall_sheet("doubledown.bring_heroes")
@dataclass(frozen=True)
class BringHeroesPage(Page):
    """`kept` are those that the text does not give: corrected, or from a file. `editing` is one's source."""

    text: str = ""
    kept: tuple[Entry, ...] = ()
    editing: str = ""
    new_stats: tuple[str, ...] = ()

    def occasion(self, view: View) -> object:
        return view.campaign.table.stats

    def read(self, table: Table) -> _Read:
        return _read(self.text, table.stats, _names(table))

    def entries(self, table: Table, *, left_out: bool = False) -> list[Entry]:
        kept = {entry.source: entry for entry in self.kept}
        pasted = [kept.get(entry.source, entry) for entry in self.read(table).entries]
        opened = [entry for entry in self.kept if entry.source.startswith(FROM_A_FILE)]
        return [entry for entry in (*opened, *pasted) if entry.is_left_out == left_out]

    def other_stats(self, table: Table) -> list[str]:
        """Those that the sheets have and the campaign could take."""
        names = [stat.name for entry in self.entries(table) for stat in entry.hero.other_stats]
        once = list({folded(name): name for name in reversed(names) if not name[MAX_NAME:]}.values())[::-1]
        return [name for at, name in enumerate(once, 1) if can_add_stats(table, once[:at])]

    def stats_to_add(self, table: Table) -> tuple[str, ...]:
        return tuple(name for name in self.other_stats(table) if name in self.new_stats)

    def heroes(self, table: Table) -> list[WrittenHero]:
        """As they would be brought."""
        names = self.stats_to_add(table)
        return [_settled(entry, table).hero.with_stats(names) for entry in self.entries(table)]

    def keeping(self, entry: Entry) -> Self:
        kept = {one.source: one for one in self.kept} | {entry.source: entry}
        return replace(self, kept=tuple(kept.values()))

    def draw(self, view: View) -> Content:
        table = view.campaign.table
        entries, heroes, (_, unused, fault) = self.entries(table), self.heroes(table), self.read(table)
        new_stats = self.stats_to_add(table)
        wider = with_more_stats(table, new_stats)
        landed = landings(wider, (hero.so_far() for hero in heroes))
        cards = [self._card(view, wider, *one) for one in zip(entries, heroes, landed, strict=True)]
        offers = [self._offer(name) for name in self.other_stats(table)]
        left_out = len(self.entries(table, left_out=True))
        label = "One hero or a party, as text or a spreadsheet"
        body = join(
            text_area(view, self.field(lambda f: f.text), label, EXAMPLE, lines=3 if entries else 7),
            button("Open a file", _open(), icon="upload"),
            not entries and not fault and hint("It can be the official fillable PDF, a CSV or a text file."),
            fault and caution(fault),
            bool(cards) and section(f"Preview: {counted(len(cards), 'hero', 'heroes')}", offers, cards),
            unused_lines("Not part of any hero", unused),
            bool(left_out) and button(f"Put back {left_out} left out", _put_back(), "quiet", icon="undo-2"),
        )
        faulty = [
            replace(entry, hero=hero) for entry, hero in zip(entries, heroes, strict=True) if hero.faults()
        ]
        footer = _question(faulty[0], table, landed) if faulty else _main_button(landed, len(new_stats))
        return Content("Paste or open heroes", body, footer)

    def _offer(self, stat: str) -> Markup:
        is_on = stat in self.new_stats
        names = tuple(one for one in self.new_stats if one != stat) if is_on else (*self.new_stats, stat)
        detail = (
            "Anyone with no level in it is asked at its first roll."
            if is_on
            else "The campaign lacks it, so it goes to the notes."
        )
        return switch(
            f"Add {stat} as a stat", detail, set_to(self.field(lambda f: f.new_stats), names), on=is_on
        )

    def _card(self, view: View, table: Table, entry: Entry, hero: WrittenHero, landing: Landing) -> Markup:
        source = entry.source
        if source == self.editing and entry in self.kept:
            at = self.kept.index(entry)
            done = button("Done", _edit(""), icon="check")
            return hero_editor(view, self.field(lambda f: f.kept[at].hero), landing, done)
        tools = join(
            icon_button("pencil", f"Correct {landing.hero.name}".strip(), _edit(source)),
            icon_button("x", f"Leave out {landing.hero.name}".strip(), _leave_out(source)),
        )
        is_known = (landing.old and any(stat.is_written for stat in entry.hero.stats)) or (
            hero.as_copy and known_as(table, hero.name)
        )
        choice = _choose_copy(source, not hero.as_copy) if is_known else None
        return hero_preview(table, hero, landing, tools, choice)


def _main_button(landed: list[Landing], new_stats: int) -> Markup:
    new, changed = sum(not one.old for one in landed), sum(bool(one.changes) for one in landed)
    if new and changed:
        return primary(f"Add {new} and update {changed}", _bring())
    if new or changed:
        return primary(f"{'Add' if new else 'Update'} {counted(new or changed, 'hero', 'heroes')}", _bring())
    if new_stats:
        return primary(f"Add {counted(new_stats, 'stat')}", _bring())
    return primary("Nothing to change" if landed else "Add", None)


def _question(entry: Entry, table: Table, landed: list[Landing]) -> Markup:
    """It takes the main button's place, as the card that it is about may be out of sight."""
    name = entry.hero.name.strip()[:30] or "a hero"
    if entry.hero.needs_an_owner:
        taken = {one.hero.id for one in landed}
        free = [one.name for one in table.party if one.id not in taken]
        owners = [chip(one, _give(entry.source, one), on=None) for one in free]
        return h(
            "div.throw",
            group("Whose change is it?", owners, chip("A new hero", _edit(entry.source), on=None)),
        )
    if not (doubt := first_doubt(Field("hero", entry.hero))):
        return primary(f"First, correct {name}", _edit(entry.source), icon="pencil")
    figure, numbers = doubt
    answers = [chip(str(n), _settle(entry.source, figure.change_to(Figure(n))), on=None) for n in numbers]
    return h(
        "div.throw", caution(figure.value.doubt), group(f"For {name}, make it", answers, style="buttons")
    )


def _names(table: Table) -> tuple[str, ...]:
    return tuple(hero.name for hero in table.heroes if hero.status in ("active", "retired"))


@lru_cache(maxsize=1)
def _read(text: str, stats: tuple[str, ...], known: tuple[str, ...]) -> _Read:
    if not text.strip():
        return _Read()
    from engine.doubledown.heroes.reader.text import read_party

    try:
        heroes, unused = read_party(text, stats, known)
    except Refusal as refusal:
        return _Read(fault=refusal.message)
    return _Read(tuple(_entries(heroes)), tuple(unused))


def _settled(entry: Entry, table: Table) -> Entry:
    from engine.doubledown.heroes.reader.updates import settled

    return replace(entry, hero=settled(entry.hero, table))


def _to_correct(entry: Entry, table: Table) -> Entry:
    """With its changes made, so that what the GM then sets is what stands."""
    return _settled(replace(entry, hero=replace(entry.hero, is_partial=False)), table)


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
    if source:
        form = form.keeping(_to_correct(_entry(host, pages, source)[1], host.session.campaign.table))
    _become(pages, replace(form, editing=source))


@action(Host, Navigator)
def _give(host: Host, pages: Navigator, source: str, name: str) -> None:
    form, entry = _entry(host, pages, source)
    _become(pages, form.keeping(replace(entry, hero=replace(entry.hero, name=name))))


@action(Host, Navigator)
def _leave_out(host: Host, pages: Navigator, source: str) -> None:
    form, entry = _entry(host, pages, source)
    _become(pages, form.keeping(replace(entry, is_left_out=True)))


@action(Host, Navigator)
def _settle(host: Host, pages: Navigator, source: str, change: Any) -> None:
    form, entry = _entry(host, pages, source)
    _become(pages, form.keeping(patched(_to_correct(entry, host.session.campaign.table), change)))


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
        from engine.doubledown.heroes.reader.text import read_party

        table = host.session.campaign.table
        heroes, unused = read_party(text, table.stats, _names(table))
        keep(heroes)
        if unused:
            notices.say(f"Not part of any hero: {counted(len(unused), 'line')}. Paste the text to see which.")

    def use(name: str, raw: bytes) -> None:
        if is_pdf(raw):
            notices.say("Reading the PDF…")
            host.device.later(lambda: notices.answer(lambda: take_pdf(raw)), 0.05)
        else:
            take_text(pages, name, raw, take_lines)

    open_named_file(host.device, notices, check_file_size, use)


@action(Host, Navigator)
def _bring(host: Host, pages: Navigator) -> None:
    form, table = pages.top(BringHeroesPage), host.session.campaign.table
    arrivals = tuple(hero.arrival() for hero in form.heroes(table))
    submit(host, pages, BringHeroes(arrivals, form.stats_to_add(table)), "table")
