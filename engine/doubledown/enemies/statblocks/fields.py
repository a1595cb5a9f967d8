"""Lines as a stream of labelled fields and the loose text between them, with what a PDF broke mended."""

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from ....formats.pasted import LIGATURES, Line, normalised
from .tags import BREAKS, level_in, reads_as_tags, split_tags
from .vocabulary import BONUS, COUNT, HEALTH, NAME, NOTES, NUMBER, STATS, TAGS, kind_of
from .words import says_nothing, sealed, trails_off, unmarked

_LONGEST_WRAP = 600

BULLETS = re.compile(
    r"""(?x)^\s*+(?:(?:
        [◆✦♦❖🔶🔷🔸🔹]\ufe0f?(?=\s*+(?:[^\W\d]|[*`\x02])) | [-‐‑–—−+](?!\d) | [*oØü~](?=\s) | \[[ xX]\](?=\s)
      | (?![◆✦♦❖◇✧])[>•‣⁃∙·⋅・§»★☆☐☑\u2190-\u21ff\u25a0-\u25ff\u2713-\u27bf\uf000-\uf8ff]\ufe0f?
      | \(?(?:\d{1,3}|[a-z]|[ivx]{2,4})[.)](?=\s++[^\s\d]) | [A-Z]\)(?=\s) )\s*+)*+"""
)
_FURNITURE = re.compile(
    r"(?i)[-–—=_~#>|:+,;•·─━═ ]*+|stats:?|statistics:?|stat block:?|sep=."
    r"|(?:page|pg?\.) ?\d++(?: ?(?:of|/) ?\d++)?|\d++ ?[-–—]"
)
_STAT = f"(?:{BONUS}|{HEALTH})"
# A label with no number after it belongs to the number before it.
_CLAIMED = rf"[ ]?{_STAT}(?![ :]*+[+\d])"
# All of “3-6”, “2d6” or “4 or 5”, so that it gets a message.
_VALUE = (
    rf"(?:[-+–][ ]?)?\d++(?:[.,d+]\d++|[ ]?(?:[-–/]|or|to|of)[ ]?\d++(?![ ]?◆)(?(bonus)(?!{_CLAIMED})))*+"
)
_LABEL = re.compile(
    rf"""(?ix)(?<![\w.+])(?:
        (?P<first>(?P<bonus>{BONUS})|{HEALTH}|(?:{COUNT})(?=[ ]?[:=|]))
            (?:[ ]\([a-z]++\))? (?:[ ]?[:=|,;—][ |]*+|[ ][-–][ ])?
            [ ]?(?P<value>{_VALUE}|\({_VALUE}\)) (?:[ ]?hp(?![ :]*+\d))? (?!\w|[ ]?◆)
      | (?P<before>\d++(?:[ ]?/[ ]?|[-–d])\d++|{NUMBER}) [ ]?(?P<last>{_STAT})\b
            (?![ :=|]*+{NUMBER}(?!(?:/\d++)?{_CLAIMED})) (?![ ](?!and|tags)(?-i:[a-z]))
      | (?P<signed>\+\d\d?) (?=[ ]?[,;|/)\]–—-]|$|[ ]\d|[ ]{HEALTH})
      | (?P<announced>{_STAT}|{TAGS}|{NOTES}|^(?:{NAME})) (?:[ ]?[:=]|[ ][-–—|](?=[ ]|$))
      | (?P<bare>^(?:{_STAT}|{TAGS}|{NOTES}|name)$|tags(?=[ ,;])|^name(?=[,;])) )"""
)


class Field(NamedTuple):
    """`kind` is a label's, or `loose`. `written` is its whole line, not normalised. Both texts are sealed."""

    kind: str
    text: str
    line: int
    written: str
    mark: str
    bulleted: bool
    after_gap: bool


def fields_of(lines: Iterable[Line]) -> list[Field]:
    """A value that wrapped is joined to its start. Any other number alone on a line is the page's."""
    fields: list[Field] = []
    in_tags = False
    for field in (field for line in _mended(lines) for field in _split(line)):
        if fields and _carries_on(fields[-1], field, in_tags=in_tags):
            fields[-1] = fields[-1]._replace(text=f"{fields[-1].text} {field.text}".strip(), written="")
        elif not field.written.isdecimal():
            fields.append(field)
            in_tags = field.kind == "tags" or (in_tags and field.kind == "loose")
    return fields


def _mended(lines: Iterable[Line]) -> list[Field]:
    """Without bullets, Markdown, rules or broken words. `mark` is “#”, “**” or “*” if a line had one."""
    found: list[Field] = []
    after_gap = True
    texts = ((number, sealed(text).translate(LIGATURES)) for number, text in lines)
    for number, part in ((at, part) for at, text in texts for part in text.splitlines() or [""]):
        rest = BULLETS.sub("", part).rstrip()
        mark = next((one for one in ("#", "**", "*") if rest.replace("_", "*").startswith(one)), "")
        written = unmarked((rest.strip("#") if mark == "#" else rest).replace("\t", " | ")).strip("| ")
        if rest.startswith(("```", "~~~")) or _FURNITURE.fullmatch(normalised(written)):
            after_gap = after_gap or not any(map(str.isdigit, written))
            continue
        line, after_gap = Field("loose", "", number, written, mark, rest != part.strip(), after_gap), False
        above = (
            found[-1].written
            if found and not (line.bulleted or line.after_gap) and written[0].isalpha()
            else ""
        )
        if above.endswith(("-", "‐", "\xad")) and above[-2:-1].isalpha() and not above[_LONGEST_WRAP:]:
            # “Re-/growth” is one word, but “Half-/Orc” keeps its hyphen.
            line = found.pop()._replace(written=above[: -1 if written[0].islower() else None] + written)
        elif kind_of(f"{above} {written.split()[0].rstrip(':')}") in STATS:
            line = found.pop()._replace(written=f"{above} {written}")
        found.append(line._replace(text=normalised(line.written)))
    return found


def _carries_on(last: Field, field: Field, *, in_tags: bool) -> bool:
    if not last.text and last.kind in ("name", *STATS):
        return field.kind == "loose" or field.written == field.text
    if (
        field.kind != "loose"
        or field.bulleted
        or last.kind not in ("tags", "loose")
        or last.text[_LONGEST_WRAP:]
    ):
        return False
    tags, dangling = split_tags(last.text)
    if says_nothing(dangling):
        return False
    if field.text.isdecimal():
        return (in_tags or bool(tags)) and len(field.text) == 1 and not field.after_gap
    is_list = last.kind == "tags" or (in_tags and last.bulleted) or reads_as_tags(last.text[: -len(dangling)])
    return bool(level_in(field.text) or (is_list and split_tags(field.text)[0]))


def _split(line: Field) -> Iterator[Field]:
    if not (labels := _labels(line.text)):
        yield line
    elif lead := line.text[: labels[0].start()].rstrip(BREAKS + "([" + "." * (line.text.count(". ") > 1)):
        yield line._replace(text=lead)
    for label, end in zip(labels, [*(one.start() for one in labels[1:]), None], strict=False):
        kind, rest = _kind(label), line.text[label.end() : end]
        number = label["value"] or label["before"] or label["signed"]
        if kind == "notes":
            rest = line.written[label.end() :] if line.written.startswith(label[0]) else rest
        else:
            rest = (
                rest.rstrip(BREAKS + "([").removesuffix(" and").lstrip(BREAKS + ".)]" if number else "|,; ")
            )
            rest = rest.removesuffix(")") if rest.count(")") > rest.count("(") else rest
        yield line._replace(kind=kind, text=number.strip("()") if number else rest.strip())
        if number and rest:
            yield line._replace(text=rest, mark="", after_gap=False)


def _labels(text: str) -> list[re.Match[str]]:
    """Those that start a field, unlike the ones in “Drain Health 3” and “When wet, health 8.”"""
    found = list(_LABEL.finditer(text))
    worded = {_kind(match) for match in found if not match["signed"]}
    if "bonus" in worded or not ("health" in worded or text.strip("+").isdecimal()):
        found = [match for match in found if not match["signed"]]
    is_block = set(map(_kind, found)) >= set(STATS)
    labels: list[re.Match[str]] = []
    for match in found:
        gap, kinds = text[labels[-1].end() if labels else 0 : match.start()], list(map(_kind, labels[-3:]))
        is_set_off, lead = not (gap.rstrip()[-1:].isalnum() or gap.endswith("-")), gap.rstrip(BREAKS + "(")
        if kinds[-1:] == ["tags"]:
            starts = not (match["bare"] or match["before"]) and (is_set_off or lead[-1:].isdigit())
        elif kinds:
            starts = "notes" not in kinds and (_kind(match) not in kinds or (is_block and text[-1] != "."))
        elif is_block:
            starts = is_set_off or text[-1] != "." or " " not in lead or lead.istitle()
        else:
            starts = is_set_off and not ("◆" in lead or trails_off(lead) or (lead and match["announced"]))
        labels += [match] * starts
    return labels


def _kind(label: re.Match[str]) -> str:
    return kind_of(label["first"] or label["last"] or label["announced"] or label["bare"] or "bonus")
