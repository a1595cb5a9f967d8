"""A copied chat, as its messages: Discord, WhatsApp, Slack, Telegram, Signal and their like."""

import re
from collections.abc import Sequence
from typing import NamedTuple

from ..formats.pasted import Line, normalised

_TIME = r"\d\d?:\d\d(?::\d\d)?(?: ?[ap]\.? ?m\.?)?"
_DAY = r"(?:today|yesterday|(?:mon|tues?|wed(?:nes)?|thu(?:rs)?|fri|sat(?:ur)?|sun)(?:day)?)"
_MONTH = r"(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]{0,6}\.?"
_DATE = (
    rf"(?:\d{{1,4}}[./-]\d\d?(?:[./-]\d{{1,4}})?\.?|{_DAY}"
    rf"|(?:{_DAY},? )?(?:\d\d?[ -]{_MONTH}|{_MONTH} \d\d?(?:st|nd|rd|th)?)(?:,?[ -]\d{{2,4}}(?!:))?)"
)
_DATED = rf"(?:{_DATE},? (?:at )?(?:{_TIME}|\d\d?\.\d\d(?:\.\d\d)?)|{_TIME},? {_DATE})"
_STAMP = rf"(?:{_DATED}|{_TIME})"
_WHO = r"(?P<who>[^:\t]{1,60}?)"
_SHORT = r"(?P<who>[^\s:]++(?: (?-i:[^\sa-z:])[^\s:]*+){0,2}?)"
_HEADERS = [
    re.compile(form, re.IGNORECASE)
    for form in (
        rf"(?:\[{_STAMP}\] ?|{_DATED}(?: [-–])? )<?{_WHO}(?: ?:|>)(?: (?P<said>.*))?",
        rf"\[{_STAMP}\] ?{_SHORT}",
        rf"{_WHO}(?: — | [-–] (?={_DATED})|,? (?=[\[(])| ?(?=today|yesterday))[\[(]?{_STAMP}[\])]?:?",
        rf"{_SHORT} {_STAMP}",
        rf"> {_SHORT}:",
    )
]
_ALONE = re.compile(rf"(?i)(?:— )?\[?{_STAMP}\]?")
_NOTICE = re.compile(rf"(?i){_DATED} [-–] .*|(?:sent|received): .*\d:\d\d.*|type: (?:incoming|outgoing)")
_EDITED = re.compile(r" ?\u200e?(?:\(edited\)|<This message was edited>)\s*$")


class Message(NamedTuple):
    sender: str
    lines: list[Line]


def messages(lines: Sequence[Line]) -> list[Message]:
    """Without their headers. Text that is no chat is one message, from nobody."""
    if not any(re.search(r"\d[:.]\d\d|^> .+:$", line.text) for line in lines):
        return [Message("", list(lines))]
    found = [Message("", [])]
    for line in lines:
        text, (sender, said) = normalised(line.text), found[-1]
        if header := _header(text, may_be_quoted=bool(sender) or not said):
            # From the line as it was written, as a spreadsheet's tabs matter.
            rest = header.groupdict().get("said") or ""
            rest = line.text.partition(f"{header['who']}: ")[2] or rest if rest else ""
            found.append(Message(header["who"].strip("~ "), [Line(line.number, _EDITED.sub("", rest))]))
        elif _ALONE.fullmatch(text) or _NOTICE.fullmatch(text):
            found.append(Message(_take_sender(said, text, is_first=not sender) or sender, []))
        else:
            said.append(line._replace(text=_EDITED.sub("", line.text)))
    if not any(message.sender for message in found):
        return [Message("", list(lines))]
    return [message for message in found if any(line.text.strip() for line in message.lines)]


def _header(text: str, *, may_be_quoted: bool) -> re.Match[str] | None:
    """With no time in it, “> Sam:” is a header only in a text that starts with a header."""
    forms = () if _ALONE.fullmatch(text) else _HEADERS if may_be_quoted else _HEADERS[:-1]
    return next(filter(None, (form.fullmatch(text) for form in forms)), None)


def _take_sender(said: list[Line], stamp: str, *, is_first: bool) -> str:
    """Some apps put the sender on a line above the time. It is taken out of the message before."""
    if said and said[-1].text.strip() == "—":
        said.pop()
    above = normalised(said[-1].text) if said else ""
    is_a_name = 0 < len(above.split()) <= 3 and not re.search(r"[:,]| \d", above)
    # A time in brackets, or with neither a day nor AM or PM, marks the same sender's next message.
    is_new = not said[1:] if is_first else re.search(r"(?i)[a-z/.]", stamp) and stamp[0] != "["
    if above.startswith("From: ") or (is_a_name and is_new and _ALONE.fullmatch(stamp)):
        said.pop()
        return above.removeprefix("From: ")
    return ""
