"""Stat blocks written as lines. Each gathers round its bonus and health, from its name to the next name."""

import re
from collections.abc import Iterable, Iterator
from itertools import pairwise

from ....formats.pasted import Line, normalised, refusal_at
from ....reading.counts import split_count
from ....reading.entries import read_entries
from ....reading.words import is_sentence, meant, says_nothing, trails_off, unsealed
from .drafts import Draft
from .fields import Field, fields_of
from .tags import add_tags, reads_as_tags
from .vocabulary import STATS

_TITLE = re.compile(
    r"(?i)\b(?:bestiary|enemies|monsters|creatures|foes|npcs|adversaries|villains|encounters?"
    r"|stat ?blocks?|session|chapter|campaign)\b|^(?:actions|attacks|loot|lore|tactics|treasure):?$"
)
_AFTER_NAME = re.compile(r"(?::| [-–—|]) (?=[a-z]|.*[.!?]$)|[,;|] (?=[^,;|(]*\d)|(?<=\w{3})\. (?=.* .*\.$)")
_ROW = re.compile(r"[,;|] ?\+?\d++ ?[,;|] ?\+?\d++(?:$| ?[,;|])")
_TAG_OR_NAME = (
    "could be a tag or an enemy's name. Give a tag its ◆, or an enemy its own paragraph and numbers."
)


def read_prose(lines: Iterable[Line]) -> Iterator[Draft | Line]:
    """Each enemy, and each title or other line that belongs to none."""
    fields, pages = fields_of(lines)
    yield from pages
    if row := next((one for one in fields if one.kind == "loose" and _ROW.search(one.text)), None):
        raise refusal_at(
            row.line, "this is like a table's row. Put a header such as “Name, Bonus, Health” above."
        )
    for start, end in pairwise([None, *_starts(fields), None]):
        body, titles = ([], fields[:end]) if start is None else (fields[start:end], [])
        while body[1:] and _is_title(body[-1]):
            titles.insert(0, body.pop())
        yield from [_draft(body)] if body else []
        yield from (Line(field.line, unsealed(field.written or field.text)) for field in titles)


def _is_title(field: Field) -> bool:
    is_worded = _is_like_a_name(field) and bool(_TITLE.search(field.text))
    return field.kind == "loose" and (is_worded or field.mark == "#") and not reads_as_tags(field.text)


def _is_like_a_name(field: Field) -> bool:
    text = meant(field.text)
    has_level = any(entry.value and not entry.may_count for entry in read_entries(text))
    is_other = is_sentence(text) or trails_off(text) or says_nothing(text) or ":" in text or has_level
    return field.kind == "name" or (field.kind == "loose" and not is_other)


def _starts(fields: list[Field]) -> Iterator[int]:
    """Each enemy starts at the likeliest name between its first number and the last enemy's."""
    seen, since = set(STATS), 0
    for at, stat in ((at, field) for at, field in enumerate(fields) if field.kind in STATS):
        if stat.kind in seen or any(map(_is_like_a_name, fields[since:at])):
            options = [
                (_merit(fields[one], fields[one + 1], stat), one)
                for one in range(since, at)
                if fields[one].kind in ("name", "loose") and "◆" not in fields[one].text
            ]
            if not options:
                raise refusal_at(
                    stat.line, f"a name must come before this {stat.kind}, or it is given twice."
                )
            best, seen = max(options)[1], set()
            above, name = fields[best - 1], fields[best]
            is_apart = best == since or name.after_gap or name.line == stat.line
            is_listed = not is_apart and above.bulleted == name.bulleted
            if is_listed and _is_bare_tag(above) and (_is_bare_tag(name) or (name.bulleted > stat.bulleted)):
                raise refusal_at(name.line, f"“{meant(name.text)}” {_TAG_OR_NAME}")
            yield best
        seen, since = seen | {stat.kind}, at + 1


def _merit(field: Field, following: Field, stat: Field) -> tuple[bool, ...]:
    """What makes a line the name, most telling first."""
    text, is_followed = field.text, following.kind == "loose"
    is_wrapped = is_followed and not following.after_gap and trails_off(text) and following.text[0].islower()
    return (
        field.kind == "name",
        field.line == stat.line,
        not (is_sentence(meant(text)) or is_wrapped or field.mark == "*" or ": " in text),
        not (is_followed and reads_as_tags(text) and not is_sentence(following.text)),
        not _TITLE.search(text),
        field.mark in ("#", "**") or (field.after_gap and not field.bulleted),
        not trails_off(text) or (field.after_gap and not following.after_gap),
    )


def _is_bare_tag(field: Field) -> bool:
    """As “Claws 2” is, but so is “Goblin 2”."""
    return (
        field.kind == "loose"
        and field.text[-1].isdigit()
        and "◆" not in field.text
        and reads_as_tags(field.text)
    )


def _draft(fields: list[Field]) -> Draft:
    first = fields[0]
    whole, counts = split_count(first.text.rstrip(" :,;|"))
    heading, *remark = _AFTER_NAME.split(whole, maxsplit=1)
    name, counts = (heading, counts) if counts else split_count(heading)
    draft = Draft(meant(name), first.line, counts)
    draft.keep(unsealed("".join(remark)), first.line)
    for above, field in pairwise(fields):
        kind, text, line = field[:3]
        is_listed = above.bulleted and field.bulleted and _is_like_a_name(field) and reads_as_tags(above.text)
        if kind in (*STATS, "count"):
            draft.set_number(kind, text, line)
        elif kind == "name" or (kind == "tags" and draft.tags and above.after_gap and _is_like_a_name(above)):
            other = field if kind == "name" else above
            raise refusal_at(other.line, f"{meant(other.text)[:80]} has no bonus or health.")
        elif kind == "notes":
            draft.notes += [meant(text)] * bool(text)
        elif (
            draft.tags and field.after_gap and not (field.bulleted or above.after_gap) and _is_bare_tag(field)
        ):
            raise refusal_at(line, f"“{meant(text)}” {_TAG_OR_NAME}")
        elif kind == "tags" or is_listed or reads_as_tags(text):
            # Whoever parts a name, a bonus and health with only spaces does the same with tags.
            is_spaced = line == first.line and not re.search("[,;|:]", first.written)
            add_tags(draft, text, line, is_labelled=kind == "tags" or is_listed, is_spaced=is_spaced)
        elif not says_nothing(text):
            note, last = (
                unsealed(field.written if normalised(field.written) == text else text),
                "".join(draft.notes[-1:]),
            )
            is_open = last and above.text.endswith(last[-3:]) and last[-1] not in ".!?" and not field.bulleted
            is_wrapped = (note[0].islower() and line != above.line) or (
                above.text.count(" ") > 4 and not (field.after_gap or ":" in note)
            )
            draft.keep(note, line, carries_on=bool(is_open and is_wrapped))
    return draft
