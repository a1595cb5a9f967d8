"""Lines as a stream of labelled fields and the loose text between them, with what a PDF broke mended."""

import re
from collections.abc import Iterable, Iterator
from itertools import zip_longest
from typing import NamedTuple

from ....formats.pasted import LIGATURES, Line, normalised
from ....reading.counts import TIMES
from ....reading.entries import Entry, is_value, read_entries
from ....reading.words import BULLETS, says_nothing, sealed, trails_off, unmarked
from .tags import is_remark, reads_as_tags
from .vocabulary import BONUS, COUNT, HEALTH, NAME, NOTES, NUMBER, STATS, TAGS, kind_of

_LONGEST_WRAP = 600
_MOST_IN_A_LINE = 30

_BREAKS = " ,;|•·/:=–—-"
_FURNITURE = re.compile(r"(?i)[-–—=_~#>|:+,;•·─━═ ]*+|stats:?|statistics:?|stat block:?|sep=.")
_PAGE = re.compile(r"(?i)(?:page|pg?\.) ?\d++(?: ?(?:of|/) ?\d++)?|\d++ ?[-–—]?")
_JOINING = re.compile(r"(?:^|,? )(?:and|each|with|each with|at|has|have)$")
_STAT = f"(?:{BONUS}|{HEALTH})"
# A label with no number after it belongs to the number before it.
_CLAIMED = rf"[ ]?{_STAT}(?![ :]*+[+\d])"
# All of “3-6”, “2d6” or “4 or 5”, so that it gets a message.
_VALUE = (
    rf"(?:[-+–][ ]?)?\d++(?:[.,d+]\d++|[ ]?(?:[-–/]|or|to|of)[ ]?\d++(?![ ]?◆)(?(bonus)(?!{_CLAIMED})))*+"
)
_EACH = r"(?:[ ](?:each|apiece|ea\.?)(?![ ]?(?:round|turn|time)))?"
_LABEL = re.compile(
    rf"""(?ix)(?<![\w.+])(?:
        (?P<first>(?P<bonus>{BONUS})|{HEALTH}|{COUNT}|number(?=:))
            (?:[ ]\([a-z]++\))? (?:[ ]?[:=|,;—][ |]*+|[ ][-–][ ])?
            [ ]?(?P<value>{_VALUE}|\({_VALUE}\)) (?:[ ]?hp(?![ :]*+\d))? {_EACH} (?!\w|[ ]?◆)
      | (?P<before>\d++(?:[ ]?/[ ]?|[-–d])\d++|{NUMBER}) [ ]?(?P<last>{_STAT})\b
            (?![ :=|]*+{NUMBER}(?![ ]?[x×]|[ ]of[ ]them|(?:/\d++)?{_CLAIMED})) {_EACH}
      | (?:(?:attack|atk):?[ ])? (?P<signed>[-+–]\d\d?) (?:[ ]to[ ]hit)? {_EACH} (?!\w|[.,]\d(?![ ]?h)|[ ]?◆)
      | (?P<times>(?-i:{TIMES})) (?!\w)
      | (?P<announced>{_STAT}|{TAGS}|{NOTES}|^(?:{NAME})) (?:[ ]?[:=]|[ ][-–—|](?=[ ]|$))
      | (?P<bare>^(?:{_STAT}|{TAGS}|{NOTES}|name)$|tags(?=[ ,;])|^name(?=[,;])) )"""
)
_BEFORE_THE_LAST = re.compile(r"(?<=[\d◆)]) ?[,;/|.] (?=[^,;/|]+$)")
_WORDED_BONUS = re.compile(rf"(?i)\b(?:{BONUS})\b|^\+\d+$")


class Field(NamedTuple):
    """`kind` is a label's, or `loose`. `written` is its whole line, not normalised. Both texts are sealed."""

    kind: str
    text: str
    line: int
    written: str
    mark: str
    bulleted: bool
    after_gap: bool


def fields_of(lines: Iterable[Line]) -> tuple[list[Field], list[Line]]:
    """A value that wrapped is joined to its start. Any other number alone on a line is set aside."""
    fields: list[Field] = []
    pages: list[Line] = []
    mended, in_tags = _mended(lines), False
    for at, line in enumerate(mended):
        for field in _split(line, _labels(line.text, is_above_health=_is_above_health(mended, at))):
            if fields and _carries_on(fields[-1], field, in_tags=in_tags):
                fields[-1] = fields[-1]._replace(text=f"{fields[-1].text} {field.text}".strip(), written="")
            elif _PAGE.fullmatch(line.text):
                pages.append(Line(line.line, line.text))
            else:
                fields.append(field)
                in_tags = field.kind == "tags" or (in_tags and field.kind == "loose")
    return fields, pages


def _is_above_health(lines: list[Field], at: int) -> bool:
    """As “Ogre +3” is, with “6 hp” on the next line and no other bonus near."""
    below = lines[at + 1].text if lines[at + 1 : at + 2] and "+" in lines[at].text else ""
    is_health = (label := _LABEL.match(below)) and _kind(label) == "health" and "+" not in below
    return bool(is_health) and not any(
        _WORDED_BONUS.search(one.text) for one in lines[max(at - 2, 0) : at + 3]
    )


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
            after_gap = True
            continue
        line = Field("loose", "", number, written, mark, rest != part.strip(), after_gap)
        after_gap &= bool(_PAGE.fullmatch(written)) and not written.isdecimal()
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
    if _PAGE.fullmatch(field.text) and not field.text.isdecimal():
        return False
    if not last.text and last.kind in ("name", *STATS):
        return field.kind == "loose" or field.written == field.text
    is_whole = field.kind == "loose" and not field.bulleted and normalised(field.written) == field.text
    if not is_whole or last.kind not in ("tags", "loose") or last.text[_LONGEST_WRAP:]:
        return False
    *tags, dangling = read_entries(last.text) or [Entry("")]
    if dangling.value or says_nothing(dangling.text):
        return False
    if field.text.isdecimal():
        return (in_tags or reads_as_tags(last.text)) and len(field.text) == 1 and not field.after_gap
    is_list = last.kind == "tags" or (in_tags and last.bulleted) or reads_as_tags(last.text)
    is_over = tags and is_remark(dangling.text) and not dangling.text.endswith((" of", " the"))
    is_level = is_value(field.text) and not field.after_gap
    return is_level or (is_list and not is_over and any(one.value for one in read_entries(field.text)))


def _split(line: Field, labels: list[re.Match[str]]) -> Iterator[Field]:
    if not labels:
        yield line
    elif lead := _trimmed(line.text[: labels[0].start()], "." * (line.text.count(". ") > 1)):
        yield line._replace(text=lead)
    seen = set()
    for label, following in zip_longest(labels, labels[1:]):
        kind, rest = _kind(label), line.text[label.end() : following and following.start()]
        number = label["value"] or label["before"] or label["signed"] or label["times"]
        if kind == "notes":
            rest = line.written[label.end() :] if line.written.startswith(label[0]) else rest
        else:
            rest = _trimmed(rest).lstrip(_BREAKS + ".)]" if number else "|,; ")
            rest = rest.removesuffix(")") if rest.count(")") > rest.count("(") else rest
        yield line._replace(kind=kind, text=number.strip("()") if number else rest.strip())
        # Before a second enemy's numbers, the last entry is its name.
        seen.add(kind)
        is_next = following and seen >= set(STATS) and _kind(following) in STATS
        for text in (_BEFORE_THE_LAST.split(rest) if is_next else [rest]) if number and rest else ():
            yield line._replace(text=text, mark="", after_gap=False)


def _trimmed(text: str, more: str = "") -> str:
    """Without what only leads up to the next label."""
    return _JOINING.sub("", text.rstrip(_BREAKS + "([" + more)).rstrip(_BREAKS)


def _labels(text: str, *, is_above_health: bool) -> list[re.Match[str]]:
    """Those that start a field, unlike the ones in “Drain Health 3” and “When wet, health 8.”"""
    found = list(_LABEL.finditer(text))
    bonuses = _signed_bonuses(found, text, is_above_health=is_above_health)
    found = [match for match in found if not match["signed"] or match in bonuses]
    is_block = set(map(_kind, found)) >= set(STATS) or (is_above_health and bool(bonuses))
    labels: list[re.Match[str]] = []
    for match in found:
        gap, kinds = text[labels[-1].end() if labels else 0 : match.start()], list(map(_kind, labels[-3:]))
        is_set_off, lead = not (gap.rstrip()[-1:].isalnum() or gap.endswith("-")), gap.rstrip(_BREAKS + "(")
        if match["times"]:
            # Before the numbers it is part of a name, which may be the next enemy's.
            is_last = not any(_kind(one) in STATS for one in found if one.start() > match.start())
            is_apart = is_set_off or (is_block and lead[-1:].isdigit())
            starts = match[0] == text or (
                bool(kinds) and "notes" not in kinds and is_apart and (is_last or not lead)
            )
        elif kinds[-1:] == ["tags"]:
            starts = not (match["bare"] or match["before"]) and (is_set_off or lead[-1:].isdigit())
        elif kinds:
            starts = "notes" not in kinds and (_kind(match) not in kinds or (is_block and text[-1] != "."))
        elif is_block:
            starts = is_set_off or text[-1] != "." or " " not in lead or lead.istitle() or bool(bonuses)
        else:
            runs_on = match["before"] and re.match(" (?!and|tags)[a-z]", text[match.end() :])
            starts = is_set_off and not (
                "◆" in lead or trails_off(lead) or (lead and match["announced"]) or runs_on
            )
        labels += [match] * starts
    return labels


def _signed_bonuses(found: list[re.Match[str]], text: str, *, is_above_health: bool) -> list[re.Match[str]]:
    """A number with only a sign is the bonus if it is alone, or the nearest to a health with no other."""
    signed = [match for match in found if match["signed"]]
    if not signed or any(_kind(match) == "bonus" and not match["signed"] for match in found):
        return []
    if signed[0][0] == text or is_above_health:
        return signed[:1]

    def distance(one: re.Match[str], health: re.Match[str]) -> int:
        between = text[min(one.end(), health.end()) : max(one.start(), health.start())]
        return sum(map(str.isalnum, between)) + (one.start() > health.start())

    healths = [match for match in found if _kind(match) == "health"][:_MOST_IN_A_LINE]
    # “It gains +1 and 2 health in mud.” is a sentence.
    is_prose = text.endswith(".") and trails_off(text[: signed[0].start()].strip()) and "," not in text
    return [] if is_prose else [min(signed, key=lambda one: distance(one, health)) for health in healths]


def _kind(label: re.Match[str]) -> str:
    word = label["first"] or label["last"] or label["announced"] or label["bare"]
    return kind_of(word or "bonus" * bool(label["signed"])) or "count"
