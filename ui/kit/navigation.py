"""The pages that are open, one above another, and the drafts of those that are not."""

from collections.abc import Container, Iterable, Mapping
from contextlib import suppress
from itertools import count, takewhile
from typing import Any, NamedTuple, TypeVar

from engine.core.refusal import Refusal
from engine.formats.patches import patched
from engine.formats.text import read_json
from ui.host import Host
from ui.kit.frames import Frame, occasion_of, read_frame
from ui.kit.pages import GameScreens, Keeps, View
from ui.platform.device import Storage
from ui.storage import place
from ui.storage.drafts import Drafts, Picks

from .pages import Page

P = TypeVar("P", bound=Page)


class Stack(NamedTuple):
    """`frames` start with the campaign's table, or the first screen. `unwritten` drafts wait to be stored."""

    campaign: str | None = None
    frames: tuple[Frame, ...] = ()
    unwritten: tuple[tuple[Keeps, str, str | None], ...] = ()


class Navigator:
    """All of its state is `stack`, which is immutable, so the window can put it back if a step fails."""

    def __init__(
        self, storage: Storage, tab_storage: Storage, games: Mapping[str, GameScreens], home: Page
    ) -> None:
        self.stack = Stack(None, (Frame(home, home, 0),))
        self.games, self._home = games, home
        self._storages = storage, tab_storage
        self._typed = Drafts(storage)
        self._drafts: dict[str, Drafts | Picks] = {"draft": self._typed, "picks": Picks(storage)}
        self._serials = count(1)
        self._kept: tuple[str | None, tuple[Frame, ...]] | None = None

    @property
    def frames(self) -> tuple[Frame, ...]:
        return self.stack.frames

    def top(self, cls: type[P]) -> P:
        """The form that a button is on."""
        if not isinstance(form := self.frames[-1].form, cls):
            raise Refusal("That page has been closed.")
        return form

    def new_serial(self) -> int:
        return next(self._serials)

    def follow(self, host: Host) -> None:
        """If the host has another campaign open, start again from its table, or from the first screen."""
        if self.stack.campaign != host.campaign_id:
            root = self.games[host.session.campaign.game.kind].table() if host.open else self._home
            self.stack = self.stack._replace(
                campaign=host.campaign_id, frames=(Frame(root, root, self.new_serial()),)
            )

    def reopen(self, stored: Iterable[Any]) -> None:
        self._set((*self.frames, *filter(None, (read_frame(data, self.new_serial()) for data in stored))))

    def show(self, page: Page) -> None:
        """A page that is open already is not stacked twice, and a screen takes the place of any sheets."""
        root, *above = self.frames
        below = takewhile(lambda frame: frame.opened.id != page.id, above)
        kept = [frame for frame in below if page.look != "screen" or not frame.is_sheet]
        self._set((root, *kept, Frame(page, page, self.new_serial())))

    def show_beneath(self, page: Page) -> None:
        """It waits until the page on top is closed."""
        top = self.frames[-1]
        self.close()
        self.show(page)
        self._set((*self.frames, top))

    def close(self) -> None:
        """The page on top. What was filled in is kept."""
        self._set(self.frames[:-1] or self.frames)

    def close_sheets(self, keeping: Container[Keeps] = ()) -> None:
        while self.frames[-1].is_sheet and self.frames[-1].opened.keeps not in keeping:
            self.close()

    def close_all(self) -> None:
        self._set(self.frames[:1])

    def fill(self, patch: Any, serial: int | None = None) -> None:
        """The page on top, or else the one with this serial."""
        for frame in self.frames:
            if frame.serial == (self.frames[-1].serial if serial is None else serial):
                self._write(filled := frame._replace(form=patched(frame.form, patch)))
                self._put(filled)

    def explain(self, word: str) -> None:
        """Show a word's meaning on the page on top or, with "", put it away."""
        if (top := self.frames[-1]).word != word:
            self._put(top._replace(word=word))

    def sent(self) -> None:
        """The form on top has been acted on, so its draft is done with."""
        if (top := self.frames[-1]).opened.keeps == "draft":
            self._write(top._replace(base=None))

    def settle(self) -> None:
        """The form on top stays open after it is sent, and starts again from what is now so."""
        top = self.frames[-1]
        self._put(Frame(top.opened, top.opened, top.serial, top.opened, top.occasion))

    def start_afresh(self) -> None:
        top = self.frames[-1]
        fresh = Frame(top.opened, top.base or top.opened, self.new_serial(), top.base, top.occasion)
        self._write(fresh)
        self._set((*self.frames[:-1], fresh))

    def repaint(self) -> None:
        """Draw the page on top from scratch, so that its boxes hold what its fields do."""
        self._set((*self.frames[:-1], self.frames[-1]._replace(serial=self.new_serial())))

    def current(self, frame: Frame, view: View) -> Frame:
        """The frame as it is to be drawn now: with its draft, and whatever has changed beneath it."""
        now, occasion = frame, occasion_of(frame.opened, view)
        if frame.edits:
            now = frame._replace(occasion=occasion)
        elif frame.base is None or occasion != frame.occasion:
            now = self._with_draft(Frame(frame.opened, frame.opened, frame.serial, occasion=occasion))
        typed, now = now, self._with_other_tabs(now).over(frame.opened.prefilled(view))
        if typed.base is not None and typed.form not in (typed.base, now.form) and now.form != now.base:
            now = now._replace(is_merged=now.opened.keeps == "draft")
            self._write(now)
        elif frame.edits:
            self._write(now)
        if now is not frame:
            self._put(now)
        return now

    def adopt(self, stored: Iterable[Any], view: View) -> None:
        """Take over the drafts that release 1 kept."""
        for frame in filter(None, (read_frame(data, -1) for data in stored)):
            with suppress(Refusal):
                self.current(frame, view)

    def keep(self) -> bool:
        """Store the place and the drafts. Return whether every draft that is worth a warning was stored."""
        campaign, frames, unwritten = self.stack
        self.stack = Stack(campaign, frames)
        stored = [self._drafts[keeps].put(key, draft) or keeps == "picks" for keeps, key, draft in unwritten]
        if self._kept != (campaign, frames[1:]):
            self._kept = (campaign, frames[1:])
            place.keep(*self._storages, campaign, (frame.stored() for frame in frames[1:]))
        return all(stored)

    def _with_draft(self, frame: Frame) -> Frame:
        keeps, key = frame.opened.keeps, frame.key(self.stack.campaign)
        if keeps == "nothing":
            return frame
        pending = [draft for _, other, draft in self.stack.unwritten if other == key]
        with suppress(Refusal, TypeError, ValueError):
            if draft := pending[-1] if pending else self._drafts[keeps].get(key) or self._rekeyed(frame):
                return frame.with_draft(read_json(draft))._replace(is_restored=keeps == "draft")
        return frame

    def _rekeyed(self, frame: Frame) -> str | None:
        """A draft from before its page gained a field. It moves to the key that it would have now."""
        campaign, keeps = self.stack.campaign, frame.opened.keeps
        for key in self._drafts[keeps].starting(frame.key_start(campaign)):
            with suppress(Refusal, LookupError, TypeError):
                draft = key.endswith(f" {frame.occasion}") and self._drafts[keeps].get(key)
                if draft and key == frame.key(campaign, like=read_json(draft)[0]):
                    if self._drafts[keeps].put(frame.key(campaign), draft):
                        self._drafts[keeps].put(key, None)
                    return draft
        return None

    def _with_other_tabs(self, frame: Frame) -> Frame:
        """Tabs share a form's draft, so one may have written over another's, or sent its own."""
        if frame.opened.keeps != "draft" or frame.base is None:
            return frame
        if self._typed.changed_elsewhere(key := frame.key(self.stack.campaign)):
            with suppress(Refusal, TypeError, ValueError):
                if draft := self._typed.get(key):
                    frame = frame.beside(read_json(draft))
            if frame.draft:
                self._write(frame)
        return frame

    def _write(self, frame: Frame) -> None:
        if (keeps := frame.opened.keeps) != "nothing":
            draft = (keeps, frame.key(self.stack.campaign), frame.draft)
            self.stack = self.stack._replace(unwritten=(*self.stack.unwritten, draft))

    def _put(self, frame: Frame) -> None:
        self._set(tuple(frame if old.serial == frame.serial else old for old in self.frames))

    def _set(self, frames: tuple[Frame, ...]) -> None:
        self.stack = self.stack._replace(frames=frames)
