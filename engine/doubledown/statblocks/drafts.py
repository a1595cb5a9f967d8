"""An enemy that is being read. Each value is checked on arrival, while its line is known."""

import re
from dataclasses import dataclass, field

from ...core.limits import MAX_NAME, Text
from ...core.refusal import Refusal
from ..enemy import MAX_BONUS, MAX_ENEMY_TAGS, MAX_HEALTH, EnemyTag, StatBlock
from .quoting import shown

MAX_LEVEL = 5
MAX_PER_INPUT = 500

_BOUNDS = {"bonus": (0, MAX_BONUS), "health": (1, MAX_HEALTH)}
# Spreadsheets write 3 as 3.0 or 3,00, but 1.000 may be a thousand.
_WHOLE = re.compile(r"'?[+＋]? ?(\d{1,6})(?:[.,]00?)?")


def refusal_at(line: int, cause: str) -> Refusal:
    return Refusal(f"Line {line}: {cause}")


def whole_number(text: str, low: int, high: int, what: str, line: int) -> int:
    match = _WHOLE.fullmatch(text)
    if match and low <= int(match[1]) <= high:
        return int(match[1])
    if not text:
        raise refusal_at(line, f"{what} is missing.")
    raise refusal_at(line, f"{what} must be a whole number from {low} to {high}, not {shown(text)}.")


def _check_name(name: str, what: str, line: int) -> None:
    if fault := Text(MAX_NAME, required=True).fault(name, what):
        raise refusal_at(line, fault)


@dataclass
class Draft:
    name: str
    line: int
    stats: dict[str, int] = field(default_factory=dict)
    tags: list[EnemyTag] = field(default_factory=list)

    def __post_init__(self) -> None:
        _check_name(self.name, "the enemy's name", self.line)

    def set_stat(self, stat: str, text: str, line: int) -> None:
        if stat in self.stats:
            cause = f"{self.name} already has a {stat} value. If a new enemy starts here, put its name first."
            raise refusal_at(line, cause)
        self.stats[stat] = whole_number(text, *_BOUNDS[stat], f"the {stat} of {self.name}", line)

    def add_tag(self, name: str, level: str, line: int) -> None:
        _check_name(name, "a tag's name", line)
        if any(tag.name.casefold() == name.casefold() for tag in self.tags):
            raise refusal_at(line, f"{self.name} has two tags called {name}.")
        if len(self.tags) == MAX_ENEMY_TAGS:
            raise refusal_at(line, f"{self.name} has more than {MAX_ENEMY_TAGS} tags.")
        self.tags.append(EnemyTag(name, whole_number(level, 1, MAX_LEVEL, f"the level of {name}", line)))

    def finished(self) -> StatBlock:
        for stat, example in (("bonus", "Bonus: +2"), ("health", "Health: 4")):
            if stat not in self.stats:
                raise refusal_at(self.line, f"{self.name} has no {stat}. Add a line such as “{example}”.")
        return StatBlock(self.name, self.stats["bonus"], self.stats["health"], tuple(self.tags))
