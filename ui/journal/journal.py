"""The journal on screen: the story, night by night."""

from bisect import bisect_right
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import groupby, islice
from typing import Self

from engine.core.journal import Entry
from engine.core.words import counted
from engine.formats.packs import backwards, between
from engine.journal.nights import DivideNights, NameNight, Night, night_at, nights_of
from ui.journal.lines import entry_line
from ui.journal.recap import RecapPage
from ui.journal.record import RecordPage
from ui.journal.search import Results
from ui.kit.intents import become, send, set_to, show
from ui.kit.markup import EMPTY, Markup, h, join
from ui.kit.pages import Content, Page, View, screen, sheet
from ui.kit.widgets.buttons import button, chip, icon_button, primary, row_button
from ui.kit.widgets.inputs import search_box, text_field
from ui.kit.widgets.layout import empty, hint, rows, section, with_tools
from ui.platform.dates import day

from .markdown import ExportJournalPage
from .notes import NotePage, kept_in_mind

AT_A_TIME = 40
# How far a hero's lines are looked for, for each that is wanted, so that a quiet hero opens few packs.
LOOKED_AT = 10


@screen("journal")
@dataclass(frozen=True)
class JournalPage(Page):
    """`until` is an entry: only its night is shown, from there back.

    `splitting` offers to start a night at each line.
    """

    until: int | None = None
    hero: int | None = None
    sums: bool = False
    splitting: bool = False
    shown: int = AT_A_TIME

    def draw(self, view: View) -> Content:
        session, nights = view.session, nights_of(view.session)
        night = night_at(session, self.until) if self.until else None
        entries = (
            reversed(list(between(session.journal, night.first, self.until or 0)))
            if night
            else backwards(session.journal)
        )
        most = max(1, self.shown) * (LOOKED_AT if self.hero else 1)
        looked = list(islice(entries, most + 1))
        wanted = [
            one
            for one in looked[:most]
            if not self.hero or any(self.hero in event.about for event in one.events)
        ]
        firsts = [one.first for one in nights]
        told = [
            self._night(view, nights[at - 1], run)
            for at, run in groupby(wanted, lambda one: bisect_right(firsts, one.number))
        ]
        tools = join(
            icon_button("search", "Search", show(SearchPage())),
            icon_button("pencil", "Write a note", show(NotePage())),
            icon_button("download", "Export as Markdown", show(ExportJournalPage())),
        )
        nothing = empty("scroll-text", "Nothing yet", "Every roll and change is written here, with its sum.")
        body = h(
            "div.narrow",
            not night and kept_in_mind(view),
            self._filters(view, night, len(nights)),
            told or (hint("Nothing here is about that hero.") if nights else nothing),
            self._end(view, has_more=len(looked) > most),
        )
        return Content("Journal", body, tools=tools)

    def _filters(self, view: View, night: Night | None, nights: int) -> Markup:
        campaign, hero, sums = view.campaign, self.field(lambda f: f.hero), self.field(lambda f: f.sums)
        heroes = [
            chip(name, set_to(hero, None if who == self.hero else who), on=who == self.hero)
            for who, name in campaign.rules.hero_names(campaign.game).items()
        ]
        every = become(self, replace(self, until=None, splitting=False))
        return join(
            h(
                "div.chips",
                button(counted(nights, "night"), show(NightsPage()), "chip", icon="moon"),
                night is not None
                and button(f"Only night {night.number}", every, "chip", icon="x", pressed=True),
                chip("Arithmetic", set_to(sums, not self.sums), on=self.sums),
                heroes,
            ),
            self.hero and button("Their record", show(RecordPage(self.hero)), icon="chart-no-axes-column"),
            self.splitting and hint("Tap the moon beside the line that the new night starts with."),
        )

    def _night(self, view: View, night: Night, entries: Iterable[Entry]) -> Markup:
        def line(entry: Entry) -> Markup:
            if not self.splitting or entry.number == night.first:
                return entry_line(view, entry, sums=self.sums)
            split = send(DivideNights(entry.number, starts=True, at=entry.at), NightsPage())
            return entry_line(view, entry, sums=False, tool=icon_button("moon", "Start a night here", split))

        recap = button("Recap", show(RecapPage(night.first)), "quiet", name=f"Recap of night {night.number}")
        return section(
            f"{night.title} · {day(view.device, night.began)}",
            h("ol.journal", map(line, entries)),
            tool=recap,
        )

    def _end(self, view: View, *, has_more: bool) -> Markup:
        if has_more:
            return button("Show older", set_to(self.field(lambda f: f.shown), self.shown + 2 * AT_A_TIME))
        dropped = 0 if self.until else view.session.journal.dropped
        return (
            hint(f"{counted(dropped, 'older entry is', 'older entries are')} no longer here.")
            if dropped
            else EMPTY
        )


@screen("journal.nights")
@dataclass(frozen=True)
class NightsPage(Page):
    def draw(self, view: View) -> Content:
        def row(night: Night) -> Markup:
            entries = counted(night.last - night.first + 1, "entry", "entries")
            detail = f"{day(view.device, night.began)} · {entries}"
            return with_tools(
                row_button(night.title, detail, show(JournalPage(night.last))),
                icon_button("book-open", f"Recap of night {night.number}", show(RecapPage(night.first))),
                icon_button("pencil", f"Change night {night.number}", show(NightPage(night.first))),
            )

        nights = nights_of(view.session)
        advice = hint("A new night begins after six hours without play.")
        return Content("Nights", h("div.narrow", bool(nights) and rows(map(row, reversed(nights))), advice))


@sheet("journal.night")
@dataclass(frozen=True)
class NightPage(Page):
    first: int
    name: str = ""

    def prefilled(self, view: View) -> Self:
        return replace(self, name=night_at(view.session, self.first).name)

    def draw(self, view: View) -> Content:
        night = night_at(view.session, self.first)
        join_up = send(DivideNights(night.first, starts=False))
        body = join(
            text_field(view, self.field(lambda f: f.name), "Name", "The night the bell rang"),
            rows(
                night.last > night.first
                and row_button(
                    "Split it in two", "Choose where", show(JournalPage(night.last, splitting=True))
                ),
                night.number > 1
                and row_button(
                    f"Join it to night {night.number - 1}", "Their names and recaps are kept", join_up
                ),
            ),
        )
        return Content(
            f"Night {night.number}",
            body,
            primary("Save", send(NameNight(night.first, self.name.strip(), night.last))),
        )


_results = Results(JournalPage)


@screen("search")
@dataclass(frozen=True)
class SearchPage(Page):
    query: str = ""

    def draw(self, view: View) -> Content:
        box = search_box(view, self.field(lambda f: f.query), "Notes, heroes, tags, enemies, scenes, rules")
        return Content("Search", _results.below(box, view, self.query))
