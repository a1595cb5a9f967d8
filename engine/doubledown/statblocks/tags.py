"""Tags and their levels: Claws 3◆, Claws ◆◆◆, Claws (3), Claws: 3, 3◆ Claws."""

import re

from .drafts import Draft, refusal_at
from .quoting import SEAL, name_in_text, shown
from .vocabulary import DIAMOND, DIAMONDS, HOLLOW_DIAMONDS, has_diamond

_NUMBER = r"[-+−]?\d{1,6}(?:\.\d{1,6})?"
_LEVEL = rf"""
    (?:[(\[][ ]?)? (?:\b(?:level|lvl|lv)[.:]?[ ]?)?
    (?: (?<![\d.])(?P<before>{_NUMBER})[ ]?{DIAMOND}
      | (?P<pips>{DIAMOND}(?:[ ]?{DIAMOND}){{0,9}}+)(?:[ ]?[{HOLLOW_DIAMONDS}]){{0,4}}+
      | {DIAMOND}[ ]?(?P<after>{_NUMBER})
      | (?:(?<![^ :=(\[–—])|(?<=\blv)|(?<=\blvl))(?P<plain>{_NUMBER})
    ) (?:[ ]?[)\]])?
"""
_FLAGS = re.VERBOSE | re.IGNORECASE
_LEVEL_LAST = re.compile(rf"{_LEVEL}\.?$", _FLAGS)
_LEVEL_FIRST = re.compile(rf"{_LEVEL}[ :–—-]++(?P<name>[^{DIAMONDS}]++)", _FLAGS)
_LONGEST_LEVEL = 40
_LEVEL_END = rf"[\d)\]{DIAMONDS}{HOLLOW_DIAMONDS}]"
_SEPARATOR = re.compile(rf"[,;|•·](?: and )?|(?<={_LEVEL_END})(?: (?:and|&|[-–—+]) | ?/ ?(?=[^\d ]))")
_RUN_ON = re.compile(rf"(?:(?<=[{DIAMONDS}{HOLLOW_DIAMONDS}])|(?<=[\d{DIAMONDS}][)\]])) (?=[^\W\d]|{SEAL})")
_LONE_LEVEL = re.compile(r"(?<= )[1-5](?=\.? |$)")
_NO_TAGS = re.compile(r"\(?(?:none|no tags|n/a|[-–—]*+)\)?\.?", re.IGNORECASE)


def level_in(text: str) -> str:
    """The number, if the text is a level and nothing else."""
    match = _LEVEL_LAST.fullmatch(text)
    return _number(match) if match else ""


def ends_in_level(text: str) -> bool:
    return _last_level(text.rstrip(",; ")) is not None


def says_no_tags(text: str) -> bool:
    return bool(_NO_TAGS.fullmatch(text))


def add_tags(draft: Draft, text: str, line: int, *, bulleted: bool = False) -> None:
    """Read a sealed, unmarked list. One bullet with one level is one tag, commas and all."""
    if says_no_tags(text):
        return
    pieces = _pieces(text)
    if bulleted and not any(ends_in_level(piece) or has_diamond(piece) for piece in pieces[:-1]):
        pieces = pieces if len(pieces) < 2 else [text.rstrip(",; ")]
    for piece in pieces:
        name, level = _split(piece, line)
        draft.add_tag(name_in_text(name), level, line)


def _pieces(text: str) -> list[str]:
    pieces: list[str] = []
    for piece in filter(None, map(str.strip, _SEPARATOR.split(text))):
        if pieces and level_in(piece) and not ends_in_level(pieces[-1]):
            pieces[-1] += f" {piece}"
        else:
            pieces += [piece] if _LEVEL_FIRST.fullmatch(piece) else _RUN_ON.split(piece)
    return pieces


def _split(piece: str, line: int) -> tuple[str, str]:
    first = _LEVEL_FIRST.fullmatch(piece)
    if first and not first["plain"] and not ends_in_level(piece):
        return first["name"], _number(first)
    last = _last_level(piece)
    if not last:
        raise refusal_at(line, f"the tag {shown(piece)} must end with its level, as in “Claws 2◆”.")
    name = piece[: last.start()].rstrip(" :=|–—-")
    # A level inside the name may belong to another tag whose comma was left out.
    numbers = list(_LONE_LEVEL.finditer(name))
    if has_diamond(name) or (
        numbers and (last["plain"] or (last["pips"] and numbers[-1].end() == len(name)))
    ):
        cause = f"{shown(piece)} has more than one level. Put commas between tags, or the name in quotes."
        raise refusal_at(line, cause)
    return name, _number(last)


def _last_level(text: str) -> re.Match[str] | None:
    return _LEVEL_LAST.search(text, max(0, len(text) - _LONGEST_LEVEL))


def _number(level: re.Match[str]) -> str:
    return level["before"] or level["after"] or level["plain"] or str(len(level["pips"].replace(" ", "")))
