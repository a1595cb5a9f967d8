"""What has changed on a sheet, as players say it: “XP +3”, “Combat is now 4”, “New tag: Hook 1”."""

import re
from collections.abc import Callable
from typing import Literal, NamedTuple

from .entries import VALUE, Entry, read_entries

Verb = Literal["set", "shift", "gain", "lose"]
LONGEST_LINE = 300

_FILLER = re.compile(
    r"(?i)^(?:(?:oops|sorry|also|and|then|ok|okay|actually|wait|btw|edit|update|correction|i|i've|i'm|my|his|her"
    r"|their|s?he|they|has|have|just)(?:[:!]? |[:!]?$))+"
)
_BETWEEN = re.compile(r"[,;](?!\d)(?![^()]*\))|[.!](?: |$)| and (?=[a-z+\d-])")
_AND_AFTER_A_NUMBER = re.compile(r"(\d(?: ?◆| \w+)?) and ")
_REASON = re.compile(r"(.+?) (\(.+\)|(?:for|from|after|because) .+)")
_UP = r"gain(?:s|ed)?|gets?|got|earn(?:s|ed)?|takes?|took|add(?:s|ed)?|award(?:ed)?|mark(?:s|ed)?"
_DOWN = r"spen[dt]s?|loses?|lost|heal(?:s|ed)?|recover(?:s|ed)?|clear(?:s|ed)?|remove[sd]?"
_MOVES = r"(?:(?:is|are|goes|went|now|(?:in|de)creased|raised|lowered|dropped) ){0,3}"
_RAISE = r"(?:set|(?:rais|increas|upgrad|chang|reduc|improv)e[sd]?|(?:bump|lower|level)(?:s|l?ed)?) (?:my )?"
_TO = rf"{_MOVES}(?:(?:up|down) )?(?:from \d+◆? )?to|{_MOVES}now(?: at)?|should be|(?:\d+◆? ?)?(?:[-=]?>|→)"
_TAG = r"(?:an? |the |my )?(?:new )?tags?(?::| -)? "
_NAME, _NUMBER = r"(?P<name>[^\W\d][^:=]*?)", rf"(?P<value>{VALUE})"


class Change(NamedTuple):
    """One that is not `is_sure`, such as “Combat +1” or “Lost Heir”, could be a line of a whole sheet."""

    verb: Verb
    entry: Entry
    is_sure: bool = True


class _Form(NamedTuple):
    verb: Verb
    pattern: str
    needs_a_figure: bool = False
    is_sure: bool = True


_FORMS: tuple[_Form, ...] = (
    _Form("set", rf"{_RAISE}{_NAME} (?:up |down )?(?:from \d+◆? )?to {_NUMBER}"),
    _Form("set", rf"{_NAME}(?::? |(?=→))(?:{_TO}) ?{_NUMBER}"),
    _Form("set", rf"{_NAME}:? (?:is (?:at )?)?{_NUMBER} now"),
    _Form("set", rf"{_NAME} is (?:at )?{_NUMBER}", needs_a_figure=True),
    _Form("set", rf"{_NAME} is (?:at )?{_NUMBER}", is_sure=False),
    _Form("shift", rf"{_NUMBER} more {_NAME}", needs_a_figure=True),
    _Form("set", rf"(?:(?:is|now|has|have|at|on) )+{_NUMBER} {_NAME}(?: now| left)?", needs_a_figure=True),
    _Form("set", rf"{_NUMBER} {_NAME} (?:now|left)", needs_a_figure=True),
    _Form("shift", rf"(?:{_UP}|(?P<down>{_DOWN})) \+?{_NUMBER} ?(?:more )?{_NAME}", needs_a_figure=True),
    _Form("shift", rf"{_NAME} {_MOVES}(?:up|(?P<down>down))(?: by)? {_NUMBER}"),
    _Form("shift", rf"{_NAME}(?::? ?\+ ?|:? (?P<down>-))(?P<value>\d+)◆?", is_sure=False),
    _Form("shift", rf"(?:\+ ?|(?P<down>-))(?P<value>\d+)◆? ?(?:to )?{_NAME}", is_sure=False),
    _Form(
        "gain",
        rf"(?:(?:{_UP}|buys?|bought) {_TAG}|(?:a )?new tags?(?::| -)? |(?:new|{_UP}|bought): )(?P<list>.+)",
    ),
    _Form("gain", rf"(?:(?-i:{_UP}|buys?|bought|learn(?:s|ed|t))|gains|add) (?P<list>.+[\d◆)])"),
    _Form("lose", rf"(?:{_DOWN}|drop(?:s|ped)?)(?: {_TAG}|: )(?P<list>.+)"),
    _Form(
        "lose",
        r"(?:loses?|lost|remove[sd]?|drop(?:s|ped)?) (?:the |my |her |his |their )?(?P<list>.+)",
        is_sure=False,
    ),
)


def read_changes(line: str, is_figure: Callable[[str], bool], marks: tuple[str, ...] = ()) -> list[Change]:
    """None, unless the whole line is changes. A figure is a number that every sheet has, unlike a tag's."""
    if line[LONGEST_LINE:]:
        return []
    changes: list[Change] = []
    is_told = False
    for part in _BETWEEN.split(_AND_AFTER_A_NUMBER.sub(r"\1, ", line)):
        clause = _FILLER.sub("", part.strip())
        if found := _change(clause, is_figure, marks):
            changes, is_told = changes + found, True
            continue
        # A reason is about nothing on the sheet, so it is left over as any such change is.
        reason = _REASON.fullmatch(clause)
        if reason and (found := _change(reason[1], is_figure, marks)):
            changes += [*found, Change("set", Entry(reason[2], text=reason[2]), is_sure=False)]
            is_told = True
            continue
        # The rest of a list, or a number as it now stands.
        is_listing = bool(changes) and changes[-1].verb in ("gain", "lose")
        for entry in read_entries(clause, marks):
            if is_listing and not is_figure(entry.name):
                changes.append(changes[-1]._replace(entry=entry))
            elif entry.value and not entry.aside:
                changes.append(Change("set" if is_figure(entry.name) else "gain", entry, is_sure=False))
            else:
                return []
    return changes if is_told else []


def _change(clause: str, is_figure: Callable[[str], bool], marks: tuple[str, ...]) -> list[Change]:
    if marked := re.fullmatch(rf"(?i)(.+?) (?:is |are )(?:now )?({'|'.join(marks) or '(?!)'})", clause):
        return [Change("set", Entry(marked[1], marks=(marked[2].lower(),), text=clause))]
    for verb, pattern, needs_a_figure, is_sure in _FORMS:
        if not (found := re.fullmatch(pattern, clause, re.IGNORECASE)):
            continue
        if verb in ("gain", "lose"):
            return [Change(verb, entry, is_sure) for entry in read_entries(found["list"], marks)]
        if is_figure(found["name"]) or not needs_a_figure:
            value = "-" * bool(found.groupdict().get("down")) + found["value"]
            return [Change(verb, Entry(found["name"], value, text=clause), is_sure)]
    return []
