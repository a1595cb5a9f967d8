"""The loop that everything goes through: act, draw, save, paint."""

import traceback
from collections.abc import Callable
from dataclasses import replace
from itertools import count, takewhile
from math import inf
from random import SystemRandom

from engine.core.journal import Entry
from engine.core.names import unused_name
from engine.core.play import Command, Dice
from engine.core.refusal import Refusal
from engine.session import Session
from ui.actions import perform
from ui.decisions import decision_in, is_in_a_scene
from ui.kit.widgets.dice import with_face
from ui.pages import View, find_route
from ui.platform.device import Device
from ui.platform.painter import Drawing, Painter
from ui.shell import Notice, compose
from ui.storage import place as places
from ui.storage.place import HAS_WORDS, Fields, Place
from ui.storage.shelf import SAVE, Shelf

SHARE = "share="
NOTICE_SECONDS = 8
DROPPED = "Storage is nearly full, so old undo steps and journal entries were dropped."
TROUBLE = "Something went wrong, so nothing was changed. Your campaign is as it was."


def true_dice(sides: int) -> int:
    """From the browser's cryptographic source, so no two starts roll alike."""
    return SystemRandom().randint(1, sides)


class App:
    def __init__(self, device: Device, dice: Dice = true_dice) -> None:
        self.device = device
        self.dice = dice
        self.shelf = Shelf(device.storage)
        self.place = Place()
        self.session: Session | None = None
        self.notice = Notice()
        self.override = False
        self._saved: Session | None = None
        self._heard: tuple[str, list[int]] | None = None
        self._painter = Painter(device)
        self._serials = count(1)
        self._offline = device.offline()

    # What the device tells us.

    def start(self, fragment: str = "") -> None:
        kept = places.recall(self.device.storage)

        def resume() -> None:
            if kept.campaign is None or self.open(kept.campaign):
                self.place = kept

        self.handle(resume)
        if self.notice.refusal and (campaign := kept.campaign):
            # The pages that were open no longer make sense, but the campaign may.
            self.handle(lambda: self.open(campaign))
        self.follow_link(fragment)

    def follow_link(self, fragment: str) -> None:
        def preview() -> None:
            if self.drawing().bare:
                self.place = self.place.popped()
            self.show("campaigns.links.received", {"code": fragment.removeprefix(SHARE)})

        if fragment.startswith(SHARE):
            self.handle(preview)

    def tap(self, intent: str, face: int | None = None) -> None:
        intent = intent if face is None else with_face(intent, str(face))
        self.handle(lambda: perform(self, intent), intent)

    def type(self, name: str, value: str) -> None:
        def fill() -> None:
            marks = {HAS_WORDS: True} if any(map(str.isalpha, value)) else {}
            self.place = self.place.filled({name: value, **marks})

        self.handle(fill)

    def back(self) -> bool:
        """Close the page on top, if there is one."""
        deep = bool(self.place.frames)
        self.handle(self.dismiss)
        return deep

    def storage_changed(self, key: str | None) -> None:
        """Another tab wrote this key or, with None, may have written any."""
        self.shelf.forget(key or "")
        if key is None or (key.startswith(SAVE) and self.place.campaign in (None, key.removeprefix(SAVE))):
            self.refresh(self._catch_up)

    def offline_changed(self) -> None:
        def tell() -> None:
            was, self._offline = self._offline, self.device.offline()
            if (was, self._offline) == ("saving", "ready") and self.session and self.notice == Notice():
                self.say("Ready for offline use.")

        self.refresh(tell)

    # The loop.

    def handle(self, step: Callable[[], object], intent: str = "") -> None:
        """Answer something that the GM did."""
        self.notice = Notice()
        self.refresh(step, intent)

    def refresh(self, step: Callable[[], object], intent: str = "") -> None:
        """Take a step, and keep it only if it and the drawing of it both succeed."""
        before, serial = (self.place, self.session, self._saved), next(self._serials)
        try:
            step()
            drawing = self.drawing(opened_after=serial)
        except Exception as error:
            self.place, self.session, self._saved = before
            self._heard = None
            if not isinstance(error, Refusal):
                traceback.print_exception(error)
            self.notice = Notice(
                refusal=error if isinstance(error, Refusal) else Refusal(TROUBLE), intent=intent
            )
            drawing = self._draw_something()
        self.override = False
        has_news = self.save()
        has_news |= self.place is not before[0] and self._keep_place()
        if has_news:
            drawing = self._draw_something()
        self._painter.paint(drawing)
        if self._heard:
            self.device.announce(*self._heard)
            self._heard = None
        self.device.hold(
            back=bool(self.place.frames),
            awake=drawing.bare or bool(self.session and is_in_a_scene(self.session.campaign)),
            unsaved=bool(self.shelf.unsaved),
            picture=bool(self.session) and not drawing.bare,
        )

    def drawing(self, opened_after: float = inf) -> Drawing:
        """A page whose subject has gone, by an undo or in another tab, closes. One just opened says why."""
        while True:
            view = View(self.device, self.shelf, self.place.campaign, self.session, {}, self.notice.refusal)
            try:
                return compose(view, self.place.frames, self.notice)
            except Refusal:
                if not self.place.frames or self.place.frames[-1].serial > opened_after:
                    raise
                self.place = self.place.popped()

    def _draw_something(self) -> Drawing:
        """Back away from a page that cannot be drawn, as far as the first screen."""
        while self.place.campaign or self.place.frames:
            try:
                return self.drawing()
            except Exception as error:
                traceback.print_exception(error)
                self.notice = Notice(refusal=Refusal(TROUBLE))
                if self.place.frames:
                    self.place = self.place.popped()
                else:
                    self.close()
        return self.drawing()

    def save(self) -> bool:
        """Store the session if it has changed or is still unsaved. Return whether there is news of that."""
        was_unsaved = self.place.campaign in self.shelf.unsaved
        if was_unsaved:
            self._catch_up()
        campaign, session = self.place.campaign, self.session
        if not campaign or not session or (session is self._saved and not was_unsaved):
            return False
        self.session = self._saved = self.shelf.save(campaign, session)
        if self.shelf.marks(campaign).deleted:
            # Another tab deleted it, but it is still being played.
            self.shelf.mark(campaign, deleted=False)
        if self.session is not session:
            self.say(DROPPED)
        return self.session is not session or was_unsaved != (campaign in self.shelf.unsaved)

    def _keep_place(self) -> bool:
        """Return whether there is news."""
        if places.keep(self.device.storage, self.place) or self.shelf.unsaved or self.notice != Notice():
            return False
        if is_typing := any(frame.fields.get(HAS_WORDS) for frame in self.place.frames):
            self.say("Storage is full, so what you are typing is not saved yet.")
        return is_typing

    # What actions do.

    def say(self, text: str) -> None:
        """It joins any news that is showing."""
        notice = self.notice = Notice(
            text if text in self.notice.text else f"{self.notice.text} {text}".strip()
        )
        self._heard = self._heard or (text, [])

        def fade() -> None:
            if self.notice is notice:
                self.handle(lambda: None)

        self.device.later(fade, NOTICE_SECONDS)

    def show(self, route: str, fields: Fields, *, restore: bool = True) -> None:
        """A page that is open already is not stacked twice, and a screen takes the place of any sheets."""
        is_sheet = find_route(route).is_sheet
        below = takewhile(lambda frame: frame.route != route, self.place.frames)
        frames = tuple(frame for frame in below if is_sheet or not find_route(frame.route).is_sheet)
        self.place = self.place._replace(frames=frames).pushed(
            route, fields, next(self._serials), restore=restore
        )

    def dismiss(self) -> None:
        is_sheet = bool(self.place.frames) and find_route(self.place.frames[-1].route).is_sheet
        self.place = self.place.drafted() if is_sheet else self.place.popped()

    def open(self, campaign: str) -> bool:
        """If it is damaged, the first screen says so instead."""
        try:
            self.session = self._saved = self.shelf.load(campaign)
        except Refusal:
            self.close()
            return False
        self.place = Place(campaign)
        return True

    def close(self) -> None:
        self.place, self.session, self._saved = Place(), None, None

    def add(self, session: Session) -> str:
        """Put a new campaign on the shelf, numbering its name if that is taken."""
        taken = [slot.name for slot in self.shelf.slots() if not slot.marks.deleted]
        named = replace(session.campaign, name=unused_name(session.campaign.name, taken))
        campaign, session = self.shelf.new_id(), replace(session, campaign=named)
        if self.shelf.save(campaign, session) is not session:
            self.say(DROPPED)
        self.shelf.mark(campaign, created=self.device.now())
        self.device.persist_storage()
        return campaign

    def run(self, command: Command, then: str = "stay", fields: Fields | None = None) -> None:
        if not (session := self._current()):
            return
        after = session.apply(command, self.dice, override=self.override, at=self.device.now())
        if then in ("close", "stay"):
            self.place = (self.place.popped() if then == "close" else self.place).filled(fields or {})
        else:
            self.place = self.place._replace(frames=())
            if then != "table":
                self.show(then, fields or {})
        self._become(after, ask=True)
        if after is not session:
            self._hear("", after.journal.last)

    def undo(self) -> None:
        if session := self._current():
            self._become(session.undo(), ask=False)
            self._hear("Undone: ", _entry(session, session.undo_steps[-1].entry))

    def redo(self) -> None:
        if session := self._current():
            self._become(session.redo(), ask=False)
            self._hear("Redone: ", _entry(session, session.redo_steps[-1].entry))

    def _hear(self, lead: str, entry: Entry | None) -> None:
        events = entry.events if entry else ()
        self._heard = (lead + " ".join(e.text for e in events), [who for e in events for who in e.about])

    def _become(self, session: Session, *, ask: bool) -> None:
        """With `ask`, a new decision takes the place of any open sheet. Without, it waits on the table,
        so that nothing lands under a thumb that is tapping Undo.
        """
        old, self.session = self.session, session
        decision = decision_in(session.campaign)
        if not decision or decision == (old and decision_in(old.campaign)):
            return
        if ask or any(frame.route == decision.route for frame in self.place.frames):
            while self.place.frames and find_route(self.place.frames[-1].route).is_sheet:
                self.place = self.place.popped()
            self.show(decision.route, {}, restore=False)

    def _current(self) -> Session | None:
        """The session to act on, or None if the tap was aimed at a table that has since moved on."""
        if self._catch_up():
            self.say(
                "This campaign moved on in another tab, so that tap was not applied. Here is the latest."
            )
            return None
        return self.session

    def _catch_up(self) -> bool:
        campaign, ours = self.place.campaign, self.session
        if not campaign or not ours or not self.shelf.changed_elsewhere(campaign):
            return False
        try:
            if not self.shelf.unsaved.pop(campaign, None):
                self._saved = self.shelf.load(campaign)
                self._become(self._saved, ask=not self.place.frames)
                return True
        except Refusal:
            pass
        # Neither may overwrite the other, so ours carries on as a copy.
        self.place = self.place._replace(campaign=(copy := self.add(ours)))
        self.session = self._saved = self.shelf.load(copy)
        self.say("The stored campaign changed in a way that this tab cannot take in. Play goes on in a copy.")
        return False


def _entry(session: Session, number: int) -> Entry | None:
    return next((entry for entry in session.journal.newest_first() if entry.number == number), None)
