"""The acts of a scene check, out of Markdown and back in."""

import re
from collections.abc import Sequence

from ..checks.state import Cue, Stakes
from ..core.limits import MAX_LINE, MAX_NAME, MAX_NOTES
from .adventure import PlannedAct
from .dialect import ACTS, Part, words_in
from .notes.spans import escaped, plain

LONGEST = {
    "situation": MAX_NOTES,
    "attribute": MAX_NAME,
    "clean": MAX_LINE,
    "cost": MAX_LINE,
    "poor": MAX_LINE,
    "raise": MAX_LINE,
}
_FIELD = re.compile(
    rf"([*_]*+)({'|'.join(LONGEST)})\s*+(?:\1\s*+[:：]|[:：]\1|(?<=\w)\1(?<=[*_])\s)(.*)",
    re.IGNORECASE,
)


def read_acts(parts: Sequence[Part]) -> tuple[tuple[PlannedAct, ...], set[int]]:
    """With the numbers of the lines that they hold whole."""
    if not parts:
        return (), set()
    values: dict[str, dict[str, str]] = {act: {} for act in ACTS}
    taken: set[int] = set()
    for part in parts:
        own, label = values[part.label], ""
        for line in part.lines:
            if field := _FIELD.fullmatch(line.text):
                label, value = field[2].casefold(), plain(field[3])
                label = "" if label in own else label
            elif label and not line.opens and _runs_on(line.text):
                value = f"{own[label]} {plain(line.text)}"
            else:
                label = ""
            if label in LONGEST and value.strip() and len(value) <= LONGEST[label]:
                own[label] = value
                # One with a link's target, say, stays in the notes as well.
                taken.update(() if words_in(line.text) - words_in(f"{label} {value}") else (line.number,))
            else:
                label = ""
    is_single = all(part.label == ACTS[0] for part in parts)
    return tuple(_act(values[act]) for act in ACTS[: 1 if is_single else 3]), taken


def write_acts(acts: Sequence[PlannedAct]) -> list[str]:
    def written(number: int, act: PlannedAct) -> str:
        stakes, cue = act.stakes, act.cue
        values = (cue.situation, cue.attribute, stakes.clean, stakes.cost, stakes.poor, cue.prize)
        pairs = zip(LONGEST, values, strict=True)
        lines = [f"- {label.title()}: {escaped(value)}" for label, value in pairs if value.strip()]
        return "\n".join([f"### Act {number}", *lines])

    return [written(number, act) for number, act in enumerate(acts, 1)]


def _runs_on(text: str) -> bool:
    """Whether a line is the rest of a wrapped sentence."""
    return text.lstrip()[:1].islower() and ":" not in text


def _act(values: dict[str, str]) -> PlannedAct:
    situation, attribute, clean, cost, poor, prize = (values.get(label, "") for label in LONGEST)
    return PlannedAct(Stakes(clean, cost, poor), Cue(situation, attribute, prize))
