"""An enemy that is being read. Each value is checked on arrival, while its line is known."""

import re

from ....core.refusal import Refusal
from ....formats.codec import checked
from ....formats.pasted import refusal_at
from ...table.enemy import MAX_BONUS, MAX_COPIES, MAX_HEALTH, EnemyTag, Group, StatBlock
from .vocabulary import HEALTH, STATS

_BOUNDS = {"bonus": (0, MAX_BONUS), "health": (1, MAX_HEALTH), "count": (1, MAX_COPIES), "level": (1, 5)}
# Spreadsheets write 3 as 3.0 or 3,00, but 1.000 may be a thousand.
_WHOLE = re.compile(rf"(?i)'?[+x×]? ?(\d{{1,6}})(?:[.,]00?)?(?: ?(?:/|of) ?(\d+))? ?(?:{HEALTH}|bonus)?")
_COUNT = re.compile(
    r"^(?:(\d+) ?(?:[x×X] |×|x(?=[A-Z]))|[x×](\d+) )"
    r"|,?(?: x|(?<!\d) ?×| X ) ?(\d+)$| ?[(\[](?:[x×X] ?(\d+)|(\d+) ?[x×X])[)\]]$"
)


def without_count(name: str) -> str:
    return _COUNT.sub("", name).strip()


def _number(kind: str, owner: str, text: str, line: int) -> int:
    (low, high), found, what = _BOUNDS[kind], _WHOLE.fullmatch(text), f"the {kind} of {owner[:80]}"
    if found and found[2] not in (None, found[1]):
        raise refusal_at(line, f"{what} could be {found[1]} or {found[2]}. Leave just one.")
    if not found or not low <= int(found[1]) <= high:
        fault = f"must be a whole number from {low} to {high}, not “{text[:40]}”" if text else "is missing"
        raise refusal_at(line, f"{what} {fault}.")
    return int(found[1])


class Draft:
    def __init__(self, name: str, line: int, heading: str = "") -> None:
        """`heading` is the name as it was written, perhaps with a count."""
        self.name, self.line = name, line
        self.numbers: dict[str, int] = {}
        self.tags: list[EnemyTag] = []
        self.notes: list[str] = []
        for count in _COUNT.findall(heading):
            self.set_number("count", "".join(count), line)

    def set_number(self, kind: str, text: str, line: int) -> None:
        number = _number(kind, self.name, text, line)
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
