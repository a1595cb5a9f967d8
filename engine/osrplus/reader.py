"""OSR+ heroes, and changes to them, from a chat, Markdown or a spreadsheet."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..core.folding import folded
from ..core.limits import MAX_HEROES
from ..core.refusal import Refusal
from ..formats.pasted import Line, lines_of, normalised
from ..reading.changes import read_changes
from ..reading.chats import messages
from ..reading.entries import is_value
from ..reading.names import called, is_calling, is_preamble, openings, split_name
from ..reading.sheets import Labels, Sheet, is_total, split_sheets
from ..reading.words import BULLETS, is_sentence, says_nothing, unmarked
from .readings import FIGURES, LISTS, Fact, Reading, read_sheet
from .roster import Roster

MAX_TEXT = 50_000

_LABEL = "|".join(sorted(LISTS, key=len, reverse=True))
_FIGURE = "|".join(sorted(FIGURES, key=len, reverse=True))
_VERB = r"(?:(?:gains?|gained|gets?|got|learn(?:s|ed|t)|adds?|added) )?(?:an? )?(?:new )?"
_NEXT_LABEL = re.compile(
    rf"(?i)(?:^|(?<=[\d.;,|)]) )(?P<verb>{_VERB})(?P<label>{_LABEL})(?: ?[:=]| [-–—] |$) ?"
)
_VALUE = r"[+−-]?\d+(?:[.,]0+(?!\d))?(?: ?(?:/|of) ?\d+|[.–-]\d+| or \d+|\?)?"
_NAME_FIRST = re.compile(rf"(?i)\b(?P<name>{_FIGURE})\b\.? ?[:=(]? ?(?P<value>{_VALUE})\)?")
_VALUE_FIRST = re.compile(rf"(?i)(?<![\w/])(?P<value>{_VALUE}) ?(?P<name>{_FIGURE})\b")
_GARBLED = re.compile(rf"(?i)(?P<name>{_FIGURE}) ?[:=] ?(?P<value>[^\W\d].*)")
_LABELS = Labels(
    lambda cells: (
        not any(map(is_value, cells)) and sum(_key(one) in FIGURES or _is_name(one) for one in cells) > 1
    ),
    lambda cell: _is_name(cell),
)


class Party(NamedTuple):
    """`unused` lines belong to no hero: the talk in a chat, or a sheet's titles and totals."""

    heroes: list[Reading]
    unused: list[Line]


def read_party(text: str, roster: Roster) -> Party:
    party = _Party([hero.name for hero in roster.heroes if hero.status != "deleted"])
    for sender, lines in messages(lines_of(text, MAX_TEXT)):
        party.listen_to(sender)
        for piece in split_sheets(lines, _LABELS):
            for line, facts in _rows(piece) if isinstance(piece, Sheet) else _lines(piece, party):
                party.hear(line, facts)
    party.listen_to("")
    if not party.facts:
        raise Refusal("No hero was found. Write a name, then attributes such as “Deft 4”, then “Skills:”.")
    heroes = [read_sheet(name, facts, roster) for name, facts in party.facts.items()]
    return Party(heroes, sorted(one for one in party.unused if one.text.strip()))


class _Party:
    """Whose each line is. One that may be a name waits to see whether a sheet follows it."""

    def __init__(self, known: list[str]) -> None:
        self.known, self.unused = known, list[Line]()
        self.facts: dict[str, list[Fact]] = {}
        self._heroes: dict[str, str] = {}
        self._waiting: dict[str, list[Line]] = {}
        self._sender, self._listing, self._last = "", "", 0

    def listen_to(self, sender: str) -> None:
        if not self._sender:
            self._let_go()
        if not sender:
            self.unused += (line for lines in self._waiting.values() for line in lines)
            self._waiting.clear()
        self._sender, self._listing = sender, ""

    def hear(self, line: Line, facts: list[Fact]) -> None:
        text, waiting = _tidy(line.text), self._waiting.setdefault(self._sender, [])
        if not text or line.text.lstrip().startswith("#"):
            self._listing = self._listing if not text and self._is_empty_list() else ""
        if text and not facts and self._listing and called(text, self.known) != text:
            facts = [Fact("add", self._listing, text)]
        elif facts:
            self._listing = (
                facts[-1].about if facts[-1].about in LISTS.values() and not facts[-1].value else ""
            )
        if not facts:
            waiting += [line] * bool(text)
            return
        if facts[0].about != "name" and (named := self._name_among(waiting, facts)):
            name, remark = split_name(_tidy(named.text))
            after = waiting[waiting.index(named) + 1 :]
            del waiting[waiting.index(named) :]
            notes = [remark, *(_tidy(one.text) for one in after)]
            facts = [Fact("set", "name", name), *(Fact("add", "unread", one) for one in notes if one), *facts]
        self._let_go()
        self._last = line.number
        for fact in facts:
            self._take(fact)

    def _take(self, fact: Fact) -> None:
        if fact.about == "name":
            self._heroes[self._sender] = called(fact.value, [*self.facts, *self.known]) or fact.value
        whose = self._heroes.setdefault(self._sender, called(self._sender, self.known))
        self.facts.setdefault(whose, []).append(fact)
        if len(self.facts) > MAX_HEROES:
            raise Refusal(f"There is room for {MAX_HEROES} heroes at most.")

    def _is_empty_list(self) -> bool:
        return any(not one.value for one in self.facts.get(self._heroes.get(self._sender, ""), [])[-1:])

    def _name_among(self, waiting: list[Line], facts: list[Fact]) -> Line | None:
        """In mid-sheet, a new hero takes a heading, a known name, a gap or a figure that comes again."""
        so_far = {one.about for one in self.facts.get(self._heroes.get(self._sender, "?"), ())}
        is_an_update = self._heroes.get(self._sender) in self.known
        is_set_apart = (
            facts[0].about in FIGURES.values() and bool(waiting) and waiting[0].number > self._last + 1
        )
        is_new = (
            not so_far
            or is_an_update
            or (is_set_apart and not self._sender)
            or any(one.about in so_far and one.verb == "set" for one in facts)
        )
        names = [(line, split_name(_tidy(line.text))[0]) for line in waiting]
        likely = [
            (
                bool(called(name, self.known)),
                line.text.lstrip()[0] == "#",
                name[0].isupper(),
                -line.number
                if self._sender == "" and not so_far and waiting[-1].number - line.number < len(waiting)
                else line.number,
                line,
            )
            for line, name in names
            if name and not (is_sentence(name) or is_preamble(name) or is_calling(name) or ": " in name)
        ]
        best = max(likely, default=None)
        return best[-1] if best and (is_new or best[0] or best[1]) else None

    def _let_go(self) -> None:
        """Outside a chat, what follows a sheet is its notes."""
        lines, whose = self._waiting.pop(self._sender, []), self._heroes.get(self._sender)
        if self._sender or whose is None:
            self.unused += lines
        else:
            self.facts[whose] += (Fact("add", "unread", _tidy(line.text)) for line in lines)


def _tidy(text: str) -> str:
    return unmarked(BULLETS.sub("", normalised(text).lstrip("# "), 1)).strip("| ")


def _key(cell: str) -> str:
    """Without a reminder in brackets, or the number in “Skill 2”."""
    key = re.sub(r" ?\(\D.*\)$| ?\(\d+ ?[-–] ?\d+\)$", "", folded(_tidy(cell)).rstrip(":"))
    return bare if (bare := key.rstrip(" #123456789")) in LISTS else key


def _is_name(cell: str) -> bool:
    return LISTS.get(_key(cell)) == "name"


def _rows(sheet: Sheet) -> Iterator[tuple[Line, list[Fact]]]:
    labels = list(sheet.header.cells)
    if not any(map(_is_name, labels)) and _key(labels[0]) not in FIGURES:
        labels[0] = "Name"
    for row in sheet.rows:
        cells = [
            (label, _tidy(", ".join(cell.splitlines())))
            for label, cell in zip([*labels, *[""] * len(row.cells)], row.cells, strict=False)
        ]
        facts = [
            Fact("set", about, cell)
            if (about := FIGURES.get(_key(label)) or LISTS.get(_key(label)))
            else Fact("add", "unread", f"{label}: {cell}".removeprefix(": "))
            for label, cell in cells
            if not says_nothing(cell) or _is_name(label)
        ]
        facts.sort(key=lambda one: one.about != "name")
        if (
            facts
            and facts[0].about == "name"
            and not facts[0].value
            and all(one.about not in FIGURES.values() for one in facts)
        ):
            del facts[0]
        is_a_hero = not (row.is_title or is_total(row.cells[0]))
        yield Line(row.line, " ".join(filter(None, row.cells))), facts if is_a_hero else []


def _lines(lines: Sequence[Line], party: _Party) -> Iterator[tuple[Line, list[Fact]]]:
    for line in lines:
        text = _tidy(line.text)
        about = (
            [Fact("set", "name", name), *news]
            for name, rest in openings(text, [*party.known, *party.facts])
            if (news := _facts(rest))
        )
        yield line, next(about, []) or _facts(text)


def _facts(text: str) -> list[Fact]:
    labels = list(_NEXT_LABEL.finditer(text))
    facts = _figures(text[: labels[0].start()] if labels else text)
    for label, end in zip(labels, [*(one.start() for one in labels[1:]), len(text)], strict=False):
        about, rest = LISTS[label["label"].lower()], text[label.end() : end].strip(" .;|")
        if about == "figures":
            facts += _figures(rest)
        elif about == "name" and (figures := _figures(rest)):
            facts += figures
        else:
            facts.append(Fact("add" if label["verb"] else "set", about, rest))
    return facts


def _figures(text: str) -> list[Fact]:
    changes = read_changes(text, lambda name: _key(name) in FIGURES, ("used", "spent", "ready"))
    is_all_numbers = all(_key(one.entry.name) in FIGURES for one in changes)
    if changes and (any(one.is_sure for one in changes) or (is_all_numbers and not changes[2:])):
        return [
            Fact("shift" if verb == "shift" else "set", about, entry.value)
            if (about := FIGURES.get(_key(entry.name))) and entry.value
            else Fact("set", "mark", f"{entry.name} {entry.marks[0]}")
            if entry.marks
            else Fact("lose", "trait", entry.name)
            if verb == "lose"
            else Fact("add", "unread", entry.text)
            for verb, entry, _ in changes
        ]
    if garbled := _GARBLED.fullmatch(text):
        return [Fact("set", FIGURES[garbled["name"].lower()], garbled["value"])]
    starts = [(found.start(), form) for form in (_NAME_FIRST, _VALUE_FIRST) if (found := form.search(text))]
    if not starts:
        return []
    start, form = min(starts, key=lambda one: one[0])
    facts = [Fact("set", FIGURES[one["name"].lower()], one["value"]) for one in form.finditer(text)]
    lead, rest = text[:start].strip(" :,;(|-–—"), form.sub(";", text[start:])
    if lead and len(facts) < 3:
        return []
    name, remark = split_name(lead)
    left = [remark, *(one.strip(" /.()-–—") for one in re.split(r"[;,|·]|\band\b", rest))]
    return [
        *[Fact("set", "name", name)] * bool(lead),
        *facts,
        *(Fact("add", "unread", one) for one in left if one),
    ]
