"""Comments are lifted out before anything is parsed, since one may open and close anywhere at all.

Each leaves a mark in its place, so no later rule can take a word of it for something else.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

MARK = re.compile("\x01(\\d++)\x02")
FRONT_MATTER = re.compile(
    r"---[ \t]*+\n(?:(?=\s*+(?:#.*+\n)?[^\s:>*#-][^:\n]{0,80}+:)(?:.*+\n){1,400}?)??"
    r"(?:---|\.\.\.)[ \t]*+(?=\n|\Z)"
)
# A comment that is just one of these, on a heading, says what the heading is.
KINDS = ("title", "scene", "people", "table", "notes")
# An export keeps in such a comment the GM's words that it had to respell.
_AS_WRITTEN = "as written:"

_OPENING = re.compile(
    r"^ {0,3}(?P<fence>`{3,}+(?!.*`)|~{3,}+)|^<!-- (?P<seal>notes(?: \d+)?) -->[ \t]*+$"
    r"|(?P<code>`(?:%%|<!--)`)|%%|\\?<\\?!--|<(?P<tag>style|script)\b[^<>]*+>",
    re.MULTILINE | re.IGNORECASE,
)
_END_OF_SEAL = re.compile(r"^<!-- end of (notes(?: \d+)?) -->[ \t]*+$", re.MULTILINE)
_ENDS = {
    "%%": re.compile("%%"),
    "--": re.compile(r"\\?--\\?>"),
    "style": re.compile(r"</style\s*+>", re.IGNORECASE),
    "script": re.compile(r"</script\s*+>", re.IGNORECASE),
}


class Comment(NamedTuple):
    """`source` is what the notes keep of it, and `text` what the GM is shown."""

    source: str
    text: str = ""
    is_closed: bool = True
    is_seal: bool = False


def lifted(text: str) -> tuple[str, list[Comment], list[int]]:
    """The text with a mark for each comment, the comments, and the line ends that each took with it."""
    pieces: list[str] = []
    comments: list[Comment] = []
    heights: list[int] = []
    done = 0

    def lift(start: int, end: int, comment: Comment) -> None:
        nonlocal done
        pieces.extend((text[done:start], f"\x01{len(comments)}\x02"))
        comments.append(comment)
        heights.append(text.count("\n", start, end))
        done = end

    if front := FRONT_MATTER.match(text, len(text) - len(text.lstrip())):
        lift(*front.span(), Comment(front[0]))
    last_seals = {found[1]: found.start() for found in _END_OF_SEAL.finditer(text)}
    at, in_code_until, after_code = done, 0, 0
    while found := _OPENING.search(text, at):
        start, at = found.span()
        is_in_code = start < after_code
        if found["fence"] and not is_in_code:
            fence = found["fence"]
            end = re.compile(rf"\n {{0,3}}{fence[0]}{{{len(fence)},}}+[ \t]*+(?=\n|\Z)").search(text, at)
            in_code_until, after_code = end.span() if end else (len(text), len(text))
        elif found["seal"] and not is_in_code and last_seals.get(found["seal"], 0) > at:
            end = next(one for one in _END_OF_SEAL.finditer(text, at) if one[1] == found["seal"])
            inner = text[at + 1 : end.start() - 1]
            lift(start, at := end.end(), Comment(inner, inner, is_seal=True))
        elif not (found["fence"] or found["code"]):
            at, limit = (
                start + len("<!--") if found["seal"] else at,
                in_code_until if is_in_code else len(text),
            )
            end = _ENDS.get((found["tag"] or found[0][-2:]).lower(), _ENDS["--"]).search(text, at, limit)
            inner = text[at : end.start() if end else limit].strip()
            at = end.end() if end else max(at, limit)
            is_silent = bool(found["tag"] and end) or inner in KINDS
            comment = Comment(text[start:at], "" if is_silent else inner, bool(end) or is_in_code)
            lift(start, at, Comment("") if end and inner.startswith(_AS_WRITTEN) else comment)
    return "".join([*pieces, text[done:]]), comments, heights


def restored(text: str, comments: Sequence[Comment]) -> str:
    return MARK.sub(lambda mark: comments[int(mark[1])].source, text) if "\x01" in text else text


def unmarked(text: str) -> str:
    return MARK.sub("", text) if "\x01" in text else text


def marks_in(text: str) -> str:
    return "".join(mark[0] for mark in MARK.finditer(text))


def sealed(notes: str) -> str:
    """Between comments that other editors do not show, and that tell the reader to take it all as notes."""
    name, number = "notes", 1
    while f"<!-- end of {name} -->" in notes:
        name = f"notes {(number := number + 1)}"
    return f"<!-- {name} -->\n{notes}\n<!-- end of {name} -->"


def as_written(source: str) -> str:
    return f" <!-- {_AS_WRITTEN} {' '.join(source.replace('>', ' ').split())} -->"
