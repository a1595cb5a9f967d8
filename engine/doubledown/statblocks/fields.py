"""Lines of text as a stream of labelled fields and the loose text between them."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from .drafts import refusal_at
from .markup import Layout
from .quoting import shown
from .tags import ends_in_level, level_in
from .vocabulary import BONUS, DIAMOND, HEALTH, NAME, NOTES, STATS_HEADING, TAGS, has_diamond, kind_of

STATS = ("bonus", "health")
_SEPARATORS = " ,;|•·/—–-"

_STAT = f"{BONUS}|{HEALTH}"
_NUMBER = r"(?:[-+−–＋][ ]?)?\d++(?:\.\d++)?+"
_FIELD = re.compile(
    rf"""(?<![\w.])(?:
        (?P<label>{_STAT})(?:[ ]?[:=|,;](?:[ ]\|)*+|[ ][-–—](?=[ ])|[ ]?—)?[ ]?
            (?P<number>{_NUMBER}|\({_NUMBER}\))(?!\w|[ ]?{DIAMOND})(?:[ ]hp$)?
      | (?P<number_first>{_NUMBER})[ ]?(?P<label_last>{_STAT})(?=[ ]?(?:[,;|•·/).—–]|-[ ]|$))
      | (?P<announced>{_STAT}|{TAGS})(?:[ ]?[:=]|[ ][-–—|](?=[ ]|$))
      | (?P<bare>(?:{_STAT}|{TAGS})$|tags(?=[ ,;]))
    )""",
    re.VERBOSE | re.IGNORECASE,
)
_LEADING = re.compile(rf"({NAME}|{NOTES}) ?[:=|]|(name)(?:$|[,;]| [-–—] )", re.IGNORECASE)
_SIGNED_LAST = re.compile(r" \(?(\+\d{1,2})\)?$")
_STRAY_NUMBER = re.compile(r"[,;|(][^,;|(\d]*+\d")


class Field(NamedTuple):
    """`kind` is name, bonus, health or tags; or `rest` after a stat; or `loose` with no label."""

    kind: str
    text: str
    layout: Layout


def fields_of(lines: Iterable[tuple[Layout, str]]) -> list[Field]:
    fields: list[Field] = []
    for layout, body in lines:
        if STATS_HEADING.fullmatch(body):
            continue
        for kind, text in _split(body, layout.line):
            if kind == "loose" and fields and _is_value_for(fields[-1], text):
                fields[-1] = fields[-1]._replace(text=f"{fields[-1].text} {text}".strip())
            else:
                fields.append(Field(kind, text, layout))
    return [field for field in fields if field.kind != "notes"]


def _is_value_for(last: Field, text: str) -> bool:
    if not last.text:
        return last.kind != "tags"
    return last.kind in ("tags", "loose") and bool(level_in(text)) and not ends_in_level(last.text)


def _split(body: str, line: int) -> Iterator[tuple[str, str]]:
    lead_kind = "loose"
    if leading := _LEADING.match(body):
        value = body[leading.end() :].lstrip("| ")
        # “Source: 2◆” is a tag, not a note.
        if not (has_diamond(value) and level_in(value)):
            lead_kind, body = kind_of(leading[1] or leading[2]), value
    labels = _labels(body)
    if lead_kind == "notes" or not labels:
        yield lead_kind, body
        return
    lead = body[: labels[0].start()].rstrip(_SEPARATORS + ":([")
    kinds = [_kind(label) for label in labels]
    signed = _SIGNED_LAST.search(lead) if "bonus" not in kinds else None
    if signed:
        lead = lead[: signed.start()].rstrip(_SEPARATORS + ":")
    if _STRAY_NUMBER.search(lead.removesuffix(")").rstrip("0123456789") if lead.endswith(")") else lead):
        raise refusal_at(line, f"{shown(lead)} holds more than a name. If it is one, put it in quotes.")
    if leading or any(map(str.isalnum, lead)):
        yield lead_kind, lead
    if signed:
        yield "bonus", signed[1]
    ends = [label.start() for label in labels[1:]] + [len(body)]
    for kind, label, end in zip(kinds, labels, ends, strict=True):
        rest = _trimmed(body[label.end() : end])
        if number := label["number"] or label["number_first"]:
            yield kind, number.strip("()")
            if rest := rest.lstrip(_SEPARATORS + ".:)]"):
                yield "rest", rest
        else:
            yield kind, rest.lstrip("|,; ")


def _labels(body: str) -> list[re.Match[str]]:
    """The labels that start a field, unlike the one in the tag “Drain Health 3”."""
    found = list(_FIELD.finditer(body))
    whole_block = {_kind(match) for match in found if not match["bare"]} >= set(STATS)
    labels: list[re.Match[str]] = []
    start = 0
    for match in found:
        gap = body[max(start, match.start() - 3) : match.start()]
        set_off = (
            not gap.strip() or gap.endswith(" - ") or not (gap.rstrip()[-1].isalnum() or gap[-1] in "-'’")
        )
        in_tags = bool(labels) and _kind(labels[-1]) == "tags"
        if match["bare"]:
            starts = set_off and not in_tags and (bool(labels) or not match.start())
        elif in_tags:
            starts = set_off or gap.rstrip()[-1].isdigit()
        else:
            starts = set_off or whole_block or bool(labels)
        if starts:
            labels.append(match)
            start = match.end()
    return labels


def _kind(label: re.Match[str]) -> str:
    return kind_of(label["label"] or label["label_last"] or label["announced"] or label["bare"])


def _trimmed(text: str) -> str:
    """Without the separators after it, or the bracket that closes a one-line block."""
    text = text.rstrip(_SEPARATORS + ".([").strip()
    return text[:-1] if text.endswith(")") and text.count(")") > text.count("(") else text
