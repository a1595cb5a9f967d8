"""The tokens of a line, and the grammar of a list such as “Agility: 4, Rope ◆◆ (frayed) and 3◆ Bow”.

    list  = entry (break entry)*
    entry = name link? value (aside | link description)?  |  value link? name  |  name

Every word and number of the line is in the `text` of exactly one entry.
"""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

FULL_PIPS = "◆●★■☒"
PIPS = f"{FULL_PIPS}◇○☆□☐"
LONGEST_NAME_IN_WORDS = 6

_PIPS = rf"[{PIPS}](?: ?[{PIPS}])*+"
# All of “3-4”, “2.5” or “3 or 4”, so that it can be asked about.
_DIGITS = r"(?:\+|(?<![^ (:])-)?\d++(?:(?:[.–-]|(?:,| ?/ ?)(?=\d++(?! ?\w))| o[fr] | to )\d++)?\??"
VALUE = rf"(?:\d ?{_PIPS}|{_DIGITS}(?: ?[{PIPS}](?! ?[{PIPS}]))?|{_PIPS}(?: ?\d++(?! ?[{PIPS}])| ?\(\d\))?)"
_LEVEL = r"(?:level|lvl?|rank)[.:]? ?"
_BRACKETED = rf"[(\[] ?(?:{_LEVEL})?(?P<inner>{VALUE}) ?[)\]]"
_BARE = re.compile(rf"(?i){_BRACKETED}|{VALUE}")
_VALUE_AND_ASIDE = re.compile(rf"\(({VALUE}), ")
_BEFORE_A_VALUE = re.compile(rf"(?i)(?: {_LEVEL})?[ :=,|–—-]*$")
# A number after one of these is a fact, or the end of a remark.
_NO_TAG = re.compile(
    r"\b(?:(?i:ac|cr|id|xp|chapter|page|level|rank|tier)|round|at|below|is|of|on|to|in|by|for|about)$"
)


class Token(NamedTuple):
    """`kind` is value, aside, break, link, stop or word. `written` has its marks and the space before it."""

    kind: str
    text: str
    written: str
    marks: tuple[str, ...] = ()

    @property
    def is_level(self) -> bool:
        """Pips or brackets say so, wherever it stands."""
        return self.kind == "value" and (self.written.strip()[0] in "([" or has_pips(self.text))


class Entry(NamedTuple):
    """`value` is as it was written. One that `may_count` came first with no pips, as in “2 Daggers”."""

    name: str
    value: str = ""
    aside: str = ""
    marks: tuple[str, ...] = ()
    may_count: bool = False
    text: str = ""

    @property
    def is_like_a_tag(self) -> bool:
        """With nothing but itself to go by, unlike “Speed 30” and “flees at 2”."""
        is_short = 0 < len(self.name.split()) <= LONGEST_NAME_IN_WORDS
        is_small = self.value and not re.search(r"\d\d", self.value) and not _NO_TAG.search(self.name)
        return is_short and bool(has_pips(self.value) or is_small)


def has_pips(text: str) -> bool:
    return any(pip in text for pip in PIPS)


def has_number(text: str) -> bool:
    return has_pips(text) or any(map(str.isdecimal, text))


def is_value(text: str) -> bool:
    return bool(_BARE.fullmatch(text))


def without_pips(value: str) -> str:
    """Pips as their number. If digits beside them disagree, both are given, as “3 or 2”."""
    pips = [sign for sign in value if sign in PIPS]
    digits = "".join(sign for sign in value if sign not in f"{PIPS}()[]").strip()
    full = str(sum(pip in FULL_PIPS for pip in pips))
    # One pip beside a number is only its unit.
    if not pips or (digits and not pips[1:]):
        return digits
    return full if digits.partition("/")[0] in ("", full) else f"{full} or {digits}"


def read_entries(line: str, marks: tuple[str, ...] = (), *, is_spaced: bool = False) -> list[Entry]:
    """`marks` are words such as “exhausted”. In a line that `is_spaced`, any number ends its entry."""
    tokens = _tokens(_VALUE_AND_ASIDE.sub(r"(\1) (", line), marks)
    # It takes three to tell, as “Mark 2 Rifle 3” is one.
    is_spaced |= not re.search("[,;|]", line) and len(re.findall(r" [1-5](?: [A-Z]|$)", line)) > 2
    return list(_List(tokens, is_spaced=is_spaced).entries())


@cache
def _pattern(marks: tuple[str, ...]) -> re.Pattern[str]:
    mark = "|".join(marks) or "(?!)"
    after_a_value = rf"(?<=[\d{PIPS})\]~])"
    kinds = {
        "mark": rf" ?(?:[(\[](?:{mark})[)\]]|~~)|(?:{after_a_value}[ ,|]*+| [-–—] )(?:{mark})(?= ?[,;|.]|$)",
        # A number is part of a name such as R2 or Mk3, but not of AGI4.
        "value": rf" ?(?:{_BRACKETED}|(?:(?<![a-z\d])|(?<=[a-z]{{3}})|(?=[{PIPS}]))(?>{VALUE})(?!(?<=\d)\w))",
        "aside": r" ?\([^()]*+\)",
        "break": rf" ?[,;|·•](?: and\b)?| /|/ |{after_a_value}(?:/| (?:and|&|\+)(?= ))",
        "link": r" ?[:=–—-]",
        "stop": r" ?[.!?](?= |$)",
        "word": r" ?(?:[^\W\d]++|\d++|.)",
    }
    return re.compile("|".join(f"(?P<{kind}>{form})" for kind, form in kinds.items()), re.IGNORECASE)


def _tokens(line: str, marks: tuple[str, ...]) -> list[Token]:
    """A mark rides on the token before it or, at the start of an entry, on the one after."""
    tokens: list[Token] = []
    early: tuple[str, ...] = ()
    for found in _pattern(marks).finditer(line):
        kind, text = str(found.lastgroup), found["inner"] or found[0].strip()
        mark = text.strip(" ,|()[]-–—").casefold()
        if kind != "mark":
            tokens.append(Token(kind, text, found[0], early))
            early = ()
        elif tokens and tokens[-1].kind != "break":
            tokens[-1] = tokens[-1]._replace(marks=(*tokens[-1].marks, mark))
        else:
            early += (mark,)
    return tokens


class _List:
    def __init__(self, tokens: list[Token], *, is_spaced: bool) -> None:
        self.tokens, self.is_spaced = tokens, is_spaced

    def entries(self) -> Iterator[Entry]:
        at, shared, is_first = 0, "", True
        while at < len(self.tokens):
            if self._kind(at) in ("break", "link", "stop") and not self._is_remark(at, is_first=is_first):
                at += 1
                continue
            entry, end = self._entry(at, is_first=is_first)
            # In “3◆ Rope, Bow”, the level is that of both.
            shared = entry.value if self.tokens[at].is_level else "" if entry.value else shared
            marks = tuple(mark for token in self.tokens[at:end] for mark in token.marks)
            yield entry._replace(
                value=entry.value or shared, marks=marks, text=self._text(at, end).removeprefix(". ")
            )
            at, is_first = end, False

    def _entry(self, start: int, *, is_first: bool) -> tuple[Entry, int]:
        first, at = self.tokens[start], start + 1
        if first.kind == "stop":
            return Entry(self._text(at, end := self._next_entry(at))), end
        leads = first.is_level and has_pips(first.text)
        while self._kind(at) and not (self.tokens[at].is_level if leads else self._closes(at)):
            # In a table, the value is in the next cell.
            if self._kind(at) == "break" and (leads or not self._is_alone(at + 1)):
                break
            at += 1
        if self._kind(at) == "value" and not leads:
            return self._valued(start, at, is_first=is_first)
        if first.kind == "value" and at > start + 1:
            may_count = first.text.isdigit() and not first.is_level and self._kind(start + 1) != "link"
            return Entry(self._text(start + 1, at).strip(" :=–—-."), first.text, may_count=may_count), at
        return Entry(self._text(start, at)), at

    def _valued(self, start: int, at: int, *, is_first: bool) -> tuple[Entry, int]:
        name, value, asides = _BEFORE_A_VALUE.sub("", self._text(start, at)), self.tokens[at].text, []
        at += 1
        while self._kind(at) == "break" and self._is_alone(at + 1):
            value, at = f"{value} / {self.tokens[at + 1].text}", at + 2
        if self._kind(at) == "aside":
            asides, at = [self.tokens[at].text[1:-1]], at + 1
        kind = self._kind(at)
        after = at + (kind in ("link", "stop"))
        is_over = kind in ("", "break") or (kind == "stop" and not is_first)
        if not is_over and (self.tokens[at].text == ":" or not self._starts_entry(after)):
            asides.append(self._text(after, at := self._next_entry(after)))
        return Entry(name, value, " ".join(filter(None, asides))), at

    def _is_remark(self, at: int, *, is_first: bool) -> bool:
        """A sentence after a list is about its owner, and not about its last entry."""
        follows = self._kind(at) == "stop" and not is_first and self._kind(at + 1) == "word"
        return follows and not self._starts_entry(at + 1)

    def _next_entry(self, at: int) -> int:
        """Where a description ends. Its own commas do not end it."""
        is_prose = self.tokens[-1].kind == "stop"
        while self._kind(at) and not (
            self._kind(at) in ("break", "stop")
            and self._starts_entry(at + 1)
            and not (is_prose and self.tokens[at + 1].text[0].islower())
        ):
            at += 1
        return at

    def _starts_entry(self, start: int) -> bool:
        for at in range(start, start + LONGEST_NAME_IN_WORDS + 1):
            if self._kind(at) not in ("word", "link") and not self._kind(at) == self._kind(at + 1) == "value":
                return self._kind(start) == "word" and self._closes(at)
        return False

    def _closes(self, at: int) -> bool:
        """Whether there is a value here that ends a name, unlike the 47 of “Agent 47 2”."""
        if self._kind(at) != "value":
            return False
        following = self.tokens[at + 1] if self._kind(at + 1) else Token("", "", " ")
        is_joined = following.text == "-" and following.written == "-"
        is_followed = (
            following.kind == "value" or is_joined or (following.kind == "word" and not self.is_spaced)
        )
        is_too_high = self.tokens[at].text.isdecimal() and len(self.tokens[at].text) > 1
        is_followed |= is_too_high and following.kind in ("link", "break") and self._is_alone(at + 2)
        return self.tokens[at].is_level or not is_followed

    def _is_alone(self, at: int) -> bool:
        return self._kind(at) == "value" and self._kind(at + 1) in ("", "break")

    def _kind(self, at: int) -> str:
        return self.tokens[at].kind if at < len(self.tokens) else ""

    def _text(self, start: int, end: int) -> str:
        return "".join(token.written for token in self.tokens[start:end]).strip()
