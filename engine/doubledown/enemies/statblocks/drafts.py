"""An enemy that is being read. Each value is checked on arrival, while its line is known."""

import re
from collections.abc import Iterable

from ....core.refusal import Refusal
from ....formats.codec import checked
from ....formats.pasted import Line, refusal_at
from ....reading.counts import count_in
from ....reading.entries import has_number
from ...table.enemy import MAX_BONUS, MAX_COPIES, MAX_HEALTH, EnemyTag, Group, StatBlock
from .vocabulary import HEALTH, STATS

_BOUNDS = {"bonus": (0, MAX_BONUS), "health": (1, MAX_HEALTH), "count": (1, MAX_COPIES), "level": (1, 5)}
# Spreadsheets write 3 as 3.0 or 3,00, but 1.000 may be a thousand.
_WHOLE = re.compile(
    rf"(?i)'?[+x×]? ?(\d{{1,6}})(?:[.,]00?)?(?: ?(?:/|of) ?(\d+))? ?(?:{HEALTH}|bonus)?(?: each)?"
)


def _number(kind: str, owner: str, text: str, line: int) -> int:
    (low, high), found, what = _BOUNDS[kind], _WHOLE.fullmatch(text), f"the {kind} of {owner[:80]}"
    if found and found[2] not in (None, found[1]):
        raise refusal_at(line, f"{what} could be {found[1]} or {found[2]}. Leave just one.")
    if not found or not low <= int(found[1]) <= high:
        fault = f"must be a whole number from {low} to {high}, not “{text[:40]}”" if text else "is missing"
        raise refusal_at(line, f"{what} {fault}.")
    return int(found[1])


class Draft:
    """`unread` is what went to the notes, though it has a number in it or is like a tag."""

    def __init__(self, name: str, line: int, counts: Iterable[str] = ()) -> None:
        self.name, self.line = name, line
        self.numbers: dict[str, int] = {}
        self.tags: list[EnemyTag] = []
        self.notes: list[str] = []
        self.unread: list[Line] = []
        for count in counts:
            self.set_number("count", count, line)

    def keep(self, note: str, line: int, *, is_odd: bool = False, carries_on: bool = False) -> None:
        """For any text that was not labelled as a note."""
        if note:
            self.notes.append(f"{self.notes.pop()} {note}" if carries_on else note)
        if is_odd or has_number(note):
            self.unread.append(Line(line, note))

    def set_number(self, kind: str, text: str, line: int) -> None:
        number = _number(kind, self.name, count_in(text) if kind == "count" else text, line)
        if (old := self.numbers.setdefault(kind, number)) != number:
            raise refusal_at(line, f"the {kind} of {self.name} could be {old} or {number}. Leave just one.")

    def add_tag(self, name: str, level: str, line: int) -> None:
        self.tags.append(EnemyTag(name, _number("level", name, level, line)))

    def finished(self) -> Group:
        if missing := [kind for kind in STATS if kind not in self.numbers]:
            raise refusal_at(
                self.line, f"{self.name[:80]} has no {missing[0]}. Add “{missing[0].title()} 2”, say."
            )
        bonus, health, notes = self.numbers["bonus"], self.numbers["health"], "\n".join(self.notes).strip()
        try:
            block = checked(StatBlock(self.name, bonus, health, tuple(self.tags), notes))
        except Refusal as refusal:
            raise refusal_at(self.line, refusal.message) from refusal
        return Group(block, self.numbers.get("count", 1))
