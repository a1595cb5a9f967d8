"""Stat blocks written as lines: a name, then its bonus, health and tags in any order."""

import re
from collections.abc import Iterator
from dataclasses import dataclass

from .drafts import Draft, refusal_at
from .fields import STATS, Field
from .markup import BOLD
from .quoting import name_in_text, shown
from .tags import add_tags, ends_in_level, says_no_tags
from .titles import check_titles, stray
from .vocabulary import has_diamond

_HEADLESS_ROW = re.compile(r"[,;|] ?\+?\d++ ?[,;|] ?\+?\d")


@dataclass
class _Block:
    draft: Draft
    name: Field
    in_tags: bool = False
    last_tags: Field | None = None


def read_prose(fields: list[Field], *, before_table: bool) -> Iterator[Draft]:
    """Each enemy, once all its lines are read. Loose lines just before a table are its title."""
    block: _Block | None = None
    loose: list[Field] = []
    for at, field in enumerate(fields):
        following = fields[at + 1] if at + 1 < len(fields) else None
        if field.kind == "loose" and _HEADLESS_ROW.search(field.text):
            cause = (
                "this looks like a row of a table. Put a header such as “Name, Bonus, Health, Tags” above."
            )
            raise refusal_at(field.layout.line, cause)
        if field.kind == "loose" and block and not loose and _is_tag(block, field, following):
            _add_tags(block, field)
        elif field.kind in ("loose", "name"):
            if loose and loose[-1].kind == "name":
                raise stray(loose[-1] if field.kind == "name" else field)
            loose.append(field)
            if following and _starts_stats(following):
                if block:
                    yield block.draft
                block, loose = _begin(loose, following, block), []
        elif block:
            _take(block, field)
        else:
            raise refusal_at(
                field.layout.line, "the enemy's name must come before its bonus, health and tags."
            )
    if block:
        yield block.draft
    for field in loose:
        if not before_table or field.kind == "name" or (block and field.layout.rank > BOLD):
            raise stray(field)


def _starts_stats(field: Field) -> bool:
    return field.kind in (*STATS, "tags") or (field.kind == "loose" and has_diamond(field.text))


def _begin(loose: list[Field], following: Field, last: _Block | None) -> _Block:
    *above, name = loose
    detached = following.layout.after_gap and following.layout.line != name.layout.line
    check_titles(above, name, detached=detached, last_name=last.name if last else None)
    if has_diamond(name.text):
        raise refusal_at(name.layout.line, f"{shown(name.text)} looks like a tag where a name should be.")
    return _Block(Draft(name_in_text(name.text.rstrip(" :,;|")), name.layout.line), name)


def _take(block: _Block, field: Field) -> None:
    if field.kind in STATS:
        block.draft.set_stat(field.kind, field.text, field.layout.line)
        block.in_tags = False
    elif field.kind == "tags":
        block.in_tags = True
        _add_tags(block, field)
    elif has_diamond(field.text):
        _add_tags(block, field)
    else:
        cause = f"{shown(field.text)} is not understood. If it is a tag, put “Tags:” before it."
        raise refusal_at(field.layout.line, cause)


def _add_tags(block: _Block, field: Field) -> None:
    if field.text:
        bulleted = field.kind == "loose" and field.layout.bulleted
        add_tags(block.draft, field.text, field.layout.line, bulleted=bulleted)
        block.last_tags = field


def _is_tag(block: _Block, field: Field, following: Field | None) -> bool:
    """Only a diamond or a place under “Tags” makes a tag: “Armor: 2” and “Goblin 2” may not be."""
    if has_diamond(field.text):
        return True
    last, layout = block.last_tags, field.layout
    if not block.in_tags or layout.rank < BOLD:
        return False
    if not ends_in_level(field.text):
        return says_no_tags(field.text) if last is None else _continues_bullets(block, last, field)
    if following and following.layout.line == layout.line and following.kind in block.draft.stats:
        return False
    listed = last is not None and last.kind == "loose"
    if following and (following.kind in block.draft.stats or following.kind == "tags"):
        if last is None or not listed or has_diamond(last.text):
            return False
        if layout.after_gap > last.layout.after_gap or layout.bulleted != last.layout.bulleted:
            return False
        if layout.indent < last.layout.indent or (layout.after_gap and not layout.bulleted):
            return False
        raise refusal_at(
            layout.line,
            f"{shown(field.text)} could be a tag or the next enemy's name. Put a name in quotes.",
        )
    if last is None:
        return True
    if layout.after_gap and not (layout.bulleted or (listed and last.layout.after_gap)):
        return False
    outdented = listed and (layout.indent < last.layout.indent or layout.bulleted < last.layout.bulleted)
    return not outdented and (":" not in field.text or ":" in last.text)


def _continues_bullets(block: _Block, last: Field, field: Field) -> bool:
    """Whether a line is one more bullet among the tags, and so lacks a level rather than stats."""
    bulleted = last.kind == "loose" and last.layout.bulleted and field.layout.bulleted
    return bulleted and field.layout.indent >= last.layout.indent and not block.name.layout.bulleted
