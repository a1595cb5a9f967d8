"""A page that is open, and how it is stored."""

import zlib
from collections.abc import Sequence
from contextlib import suppress
from functools import reduce
from typing import Any, NamedTuple, Self

from engine.core.limits import MAX_TAGS
from engine.core.refusal import Refusal
from engine.formats.codec import decode, encode, to_data
from engine.formats.patches import patched
from ui.kit.fields import patch_at
from ui.kit.pages import View, read_page

from .merging import merged
from .pages import Page

# A longer draft is not stored with the place as well.
LONGEST_DRAFT = 10_000


class Frame(NamedTuple):
    """`form` is the page with the GM's changes, made over `base`. Until it is first drawn, there is no base.

    `serial` tells two visits apart. `edits` are paths and values from release 1, still to be made.
    `word` is the one whose meaning is showing. It `is_merged` once a change from elsewhere has met the GM's.
    """

    opened: Page
    form: Page
    serial: int
    base: Page | None = None
    occasion: str = ""
    is_restored: bool = False
    edits: Sequence[tuple[str, Any]] = ()
    word: str = ""
    is_merged: bool = False

    @property
    def is_sheet(self) -> bool:
        return self.opened.look != "screen"

    @property
    def draft(self) -> str | None:
        """The JSON of what has been changed, if anything has."""
        if self.base is None or self.form == self.base:
            return None
        return f"[{encode(self.base)},{encode(self.form)}]"

    def key_start(self, campaign: str | None) -> str:
        return f"{campaign or ''} {self.opened.id} "

    def key(self, campaign: str | None, like: Any = None) -> str:
        """`like` is the page as some release stored it. A key covers the fields that the page had then."""
        opened = self.opened if like is None else _shaped(to_data(self.opened), like)
        return f"{self.key_start(campaign)}{_digest(opened)} {self.occasion}"

    def with_draft(self, draft: Any) -> Self:
        base, form = (decode(type(self.opened), data) for data in draft)
        return self._replace(base=base, form=form)

    def over(self, base: Page) -> Self:
        """With the GM's changes carried over to what the page would now start from."""
        if self.base is not None and (base is self.base or base == self.base):
            return self
        form = base if self.base is None else merged(self.base, self.form, base)
        for path, value in self.edits:
            form = _edited(form, path, value)
        return self._replace(base=base, form=form, edits=())

    def beside(self, draft: Any) -> Self:
        """With what another tab has typed into the same form."""
        theirs = self.with_draft(draft).over(base := self.base or self.opened)
        form = merged(base, self.form, theirs.form)
        return self if form == self.form else self._replace(form=form)

    def stored(self) -> str:
        draft = self.draft or "null"
        kept = draft if len(draft) <= LONGEST_DRAFT else "null"
        page = f'"id":"{self.opened.id}","opened":{encode(self.opened)}'
        return f'{{{page},"at":"{self.occasion}","draft":{kept}}}'


def occasion_of(page: Page, view: View) -> str:
    occasion = page.occasion(view)
    return "" if occasion is None else _digest(occasion)


def _digest(value: object) -> str:
    return f"{zlib.crc32(encode(value).encode(errors='replace')):x}"


def _shaped(data: Any, like: Any) -> Any:
    if isinstance(data, dict) and isinstance(like, dict):
        return {name: _shaped(data.get(name), one) for name, one in like.items()}
    return data


def read_frame(data: Any, serial: int) -> Frame | None:
    """None if it no longer makes sense."""
    with suppress(Refusal):
        match data:
            case {"id": page_id, "opened": opened, "at": str(occasion), "draft": None | [_, _] as draft}:
                page = read_page(page_id, opened)
                frame = Frame(page, page, serial, occasion=occasion)
                return frame.with_draft(draft) if draft else frame
            case {"id": page_id, "opened": opened, "edits": edits}:
                page = read_page(page_id, opened)
                return Frame(page, page, serial, edits=edits)
    return None


def _edited(form: Page, path: str, value: Any) -> Page:
    """Release 1 kept a list's length as its "count", and a number in a box as either number or text."""
    tries = [patch_at(path, [value]), patch_at(path, [str(value)] if type(value) is int else [value])]
    if path.endswith(".count") and type(value) is int and 0 <= value <= MAX_TAGS:
        blanks: tuple[object, ...] = ({}, "")
        parent = path.removesuffix(".count")
        with suppress(LookupError, TypeError, ValueError):
            rows = reduce(
                lambda data, step: data[int(step) if step.isdigit() else step],
                parent.split("."),
                to_data(form),
            )
            tries += [
                patch_at(parent, [[*rows, *[blank] * value][:value]])
                for blank in blanks
                if type(rows) is list
            ]
    for patch in tries:
        with suppress(Refusal):
            return patched(form, patch)
    return form
