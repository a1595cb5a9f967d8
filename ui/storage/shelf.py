"""The campaigns: a first copy in localStorage, and a second in IndexedDB. See docs/saves.md."""

import os
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from engine import exports
from engine.core.journal import Pack
from engine.core.refusal import Refusal
from engine.formats.codec import encode
from engine.formats.packs import is_whole
from engine.formats.saves import is_from_a_newer_version
from engine.formats.stamps import Stamp
from engine.session import Session
from ui.platform.device import Storage, StorageFull
from ui.platform.mirror import Mirror
from ui.storage import keys
from ui.storage.copies import Copy, Save, night_key
from ui.storage.drafts import Picks
from ui.storage.gauge import Gauge
from ui.storage.keys import BACKUP, JOURNAL, MARKS, NIGHT, PARTS, SAVE, campaign_in, store
from ui.storage.marks import Marks, read_marks

MISSING = "Its save is missing, as when an import is cut off."


class Slot(NamedTuple):
    """A stored campaign. If it is damaged, `session` is its backup, when there is one."""

    id: str
    session: Session | None
    marks: Marks
    fault: str = ""

    @property
    def name(self) -> str:
        return self.session.campaign.name if self.session else f"Campaign {self.id}"

    @property
    def played(self) -> int:
        last = self.session.journal.last if self.session else None
        return max(last.at if last else 0, self.marks.created)


class Shelf:
    """`held` has the campaigns whose latest play is not in the first copy. `news` is for the GM to hear."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage if isinstance(storage, Mirror) else Mirror(storage)
        self._first, self._second = Copy(self._storage.local), Copy(self._storage.database)
        self.gauge = Gauge(self._storage.local)
        self.held: dict[str, Session] = {}
        self.news: list[str] = []
        self._stamps: dict[str, Stamp] = {}
        self._writers: dict[str, str] = {}
        self._marks: dict[str, tuple[str | None, Marks]] = {}
        self._listed: dict[str, tuple[str | None, Slot]] = {}

    @property
    def has_second_copy(self) -> bool:
        return self._storage.database.works()

    @property
    def unsaved(self) -> list[str]:
        """The campaigns whose latest play is in neither copy."""
        return [] if self.has_second_copy else list(self.held)

    def apart(self) -> "Shelf":
        """One to read with, which leaves alone what this knows of other tabs' saves."""
        other = Shelf(self._storage)
        other.held = dict(self.held)
        return other

    def hand_on(self, old: str, new: str) -> None:
        """A campaign's seats and drafts go to the copy that takes its place."""
        for key in self._storage.names():
            if campaign_in(key) == old and key.startswith((keys.SEATING, keys.SEAT, keys.DRAFT, keys.SOURCE)):
                text = self._storage.get(key) or ""
                self._storage.remove(key)
                store(self._storage, key.replace(old, new, 1), text)

    def note(self, key: str) -> str | None:
        """Something small that a page reads."""
        return self._storage.get(key)

    def new_id(self) -> str:
        return os.urandom(5).hex()

    def recover(self) -> None:
        """At a start: take back what a crash cost the small keys, and finish any erasing that it cut off."""
        self._storage.recover(keys.SMALL)
        self._first.storage.remove(keys.PROBE)
        for campaign in {campaign_in(key) for key in self._names() if not key.startswith(MARKS)}:
            if campaign and self.marks(campaign).erased:
                self.erase(campaign)

    def load(self, campaign: str, *, recent_only: bool = False) -> Session:
        """From the newer whole copy. With `recent_only`, just enough to show the table."""
        if recent_only:
            return self._recent(campaign)
        if held := self._still_held(campaign):
            return held
        first = self._with_moved_nights(campaign, self._first.read(campaign))
        try:
            session = self._newer(campaign, first)
        except Refusal as refusal:
            self._listed[campaign] = (self._newest(campaign).head(campaign), self._damaged(campaign, refusal))
            raise
        self._listed.pop(campaign, None)
        if not session.stamp.includes(self._stamps.get(campaign, session.stamp)):
            self._writers.pop(campaign, None)
        self._stamps[campaign] = session.stamp if session.stamp.identity else Stamp(campaign)
        return session

    def _still_held(self, campaign: str) -> Session | None:
        """Not if another tab has played on from it."""
        held = self.held.get(campaign)
        if held and self._stamp(self._newest(campaign), campaign).against(held.stamp) == "newer":
            del self.held[campaign]
        return self.held.get(campaign)

    def _newer(self, campaign: str, first: Save) -> Session:
        if self._newest(campaign) is self._second:
            with suppress(Refusal):
                self.held[campaign] = self._second.read(campaign).session()
                return self.held[campaign]
        try:
            if first.head is None:
                raise Refusal(MISSING)
            session = first.session()
        except Refusal:
            if not (mended := self._mended(campaign, first.head)):
                raise
            self.held[campaign] = mended
            self.news.append(f"{mended.campaign.name} was damaged, so it was restored from its second copy.")
            return mended
        if self._stamp(self._second, campaign).against(session.stamp) == "both changed":
            self._keep_both(campaign, session)
        return session

    def _mended(self, campaign: str, damaged: str | None) -> Session | None:
        """The second copy, unless the first may hold something later."""
        with suppress(Refusal):
            second = self._second.read(campaign).session()
            stamps = map(exports.stamp_of, (damaged, self._first.storage.get(BACKUP + campaign)))
            is_latest = all(second.stamp.includes(stamp) for stamp in stamps if stamp.identity)
            return second if is_latest and not is_from_a_newer_version(damaged or "") else None
        return None

    def _keep_both(self, campaign: str, first: Session) -> None:
        """After a crash, and then play with no IndexedDB. Neither has all that the other has."""
        with suppress(Refusal):
            other = self._second.read(campaign).session()
            name = f"{other.campaign.name[:68]} (recovered)"
            self.save(self.new_id(), replace(other, campaign=replace(other.campaign, name=name)))
            self._second.write(campaign, Save.of(campaign, first))
            self.news.append(f"Some play was found that this table lacks. It is in {name}, under Campaigns.")

    def _with_moved_nights(self, campaign: str, first: Save) -> Save:
        numbers = {key: key.rpartition(":")[2] for key in self._second.keys(campaign, (NIGHT,))}
        oldest = min((int(n) for key, n in numbers.items() if key in first.parts), default=10**9)
        moved = {key: self._second.storage.get(key) or "" for key, n in numbers.items() if int(n) < oldest}
        return Save(first.head, {**moved, **first.parts})

    def _recent(self, campaign: str) -> Session:
        copy = self._newest(campaign)
        pages = sorted(copy.keys(campaign, (JOURNAL,)), key=lambda key: (len(key), key))[-1:]
        last = Save(None, {key: copy.storage.get(key) or "" for key in pages}).numbered(JOURNAL)
        return exports.join(copy.head(campaign) or "", last)

    def _stamp(self, copy: Copy, campaign: str) -> Stamp:
        return exports.stamp_of(copy.head(campaign))

    def _newest(self, campaign: str) -> Copy:
        head, second = self._first.head(campaign), self._stamp(self._second, campaign)
        if not second.identity or is_from_a_newer_version(head or ""):
            return self._first
        # An older release's save has no stamp, and neither has one that is cut off.
        first = exports.stamp_of(head)
        is_behind = second.against(first) == "newer" if first.identity else (head or "").endswith("}]}")
        return self._second if head is None or is_behind else self._first

    def changed_elsewhere(self, campaign: str) -> bool:
        """Whether another tab has saved it since this one last read or wrote it."""
        head, second = self._first.head(campaign), self._second.head(campaign)
        if head is not None and head != self._first.known_head(campaign):
            return True
        if second in (None, head, self._second.known_head(campaign)):
            return False
        return exports.stamp_of(second).against(self._stamps.get(campaign, Stamp())) == "newer"

    def save(self, campaign: str, session: Session, *, packing: bool = False) -> Session:
        """Stamp and store it, and return what was stored. To make room, that may have fewer undo steps.

        If not even the bare game fits in the first copy, the last good save stays there and it is `held`.
        With `packing`, its closed nights are packed, if there is room to hold them both ways for a moment.
        """
        if session is not self.held.get(campaign):
            session = replace(session, stamp=self._next_stamp(campaign, session))
        self._stamps[campaign] = session.stamp
        packed = session.packed() if packing else session
        if stored := (packed is not session and self._write(campaign, packed)) or self._fit(
            campaign, session
        ):
            self.held.pop(campaign, None)
            return stored
        self._second.write(campaign, Save.of(campaign, packed))
        self.held[campaign] = packed
        return packed

    def _next_stamp(self, campaign: str, session: Session) -> Stamp:
        """A copy that has just come from a file is still the save that the file holds."""
        last = self._stamps.get(campaign)
        if not last and session.stamp.identity:
            return session.stamp
        return (last or Stamp(campaign)).next(self._writers.setdefault(campaign, self.new_id()))

    def _fit(self, campaign: str, session: Session) -> Session | None:
        while not self._write(campaign, session):
            if not self._give_way():
                if not (lighter := session.lighter()):
                    return self._write(campaign, session, BACKUP + campaign)
                session = lighter
        return session

    def _give_way(self) -> bool:
        """Free what one dispensable key takes, or else all that drafts do. Return whether anything went."""
        local = self._first.storage
        for key in keys.DISPENSABLE:
            if (text := local.get(key)) is not None:
                if key == keys.PICTURE or not self._storage.spill(key, text):
                    local.remove(key)
                return True
        drafts = [key for key in local.names() if key.startswith(keys.DRAFT)]
        return sum(self._storage.spill(key, local.get(key) or "") for key in drafts) > 0

    def _write(self, campaign: str, session: Session, *spare: str) -> Session | None:
        save, moved = Save.of(campaign, session), self.marks(campaign).moved_entry
        was = self._first.large_parts(campaign)
        if not self._first.write(campaign, save.less_nights(moved) if moved else save, *spare):
            return None
        with suppress(StorageFull):
            self._first.storage.set(BACKUP + campaign, save.head or "")
        self._second.write(campaign, save)
        if was != self._first.large_parts(campaign):
            self.gauge.recount()
        return session

    def shortfall(self, campaign: str) -> int:
        """The characters that must be freed before a held campaign fits in the first copy."""
        if campaign not in self.held:
            return 0
        save = Save.of(campaign, self.held[campaign]).less_nights(self.marks(campaign).moved_entry)
        space = self.gauge.measure()
        return max(1, self._first.growth(campaign, save) - (space.capacity - space.used))

    def move_nights(self, campaign: str, session: Session, last: int, done: Callable[[bool], None]) -> None:
        """Take those up to this entry out of the first copy, but only once the second is on disk."""

        def settled(is_safe: bool) -> None:
            if is_safe := is_safe and self.mark(campaign, moved_entry=last):
                self._first.drop(campaign, [night_key(campaign, one) for one in packs])
                self.gauge.recount()
            done(is_safe)

        packs = [pack for pack in session.journal.packs if pack.last <= last]
        self._second.write(campaign, Save.of(campaign, replace(session, stamp=self._stamps[campaign])))
        self._storage.database.settled(settled)

    def whole_night(self, campaign: str, damaged: Pack) -> Pack | None:
        """The second copy's, if that is whole."""
        pack = exports.read_pack(self._second.storage.get(night_key(campaign, damaged)) or "")
        return pack if pack and is_whole(pack) else None

    def slots(self) -> list[Slot]:
        """Every campaign, the last played first."""
        ids = {campaign_in(key) for key in self._names() if key.startswith((SAVE, BACKUP, *PARTS))}
        kept = (self.slot(one) for one in ids | self.held.keys() if not self.marks(one).erased)
        return sorted(kept, key=lambda slot: (-slot.played, slot.name, slot.id))

    def slot(self, campaign: str) -> Slot:
        if held := self._still_held(campaign):
            return Slot(campaign, held, self.marks(campaign))
        head = self._newest(campaign).head(campaign)
        if campaign not in self._listed or self._listed[campaign][0] != head:
            try:
                if head is None:
                    raise Refusal(MISSING)
                slot = Slot(campaign, exports.join(head, {}), Marks())
            except Refusal as refusal:
                mended = self._mended(campaign, head)
                slot = Slot(campaign, mended, Marks()) if mended else self._damaged(campaign, refusal)
            self._listed[campaign] = (head, slot)
        return self._listed[campaign][1]._replace(marks=self.marks(campaign))

    def _damaged(self, campaign: str, refusal: Refusal) -> Slot:
        first = self._with_moved_nights(campaign, self._first.peek(campaign))
        backup = first._replace(head=self._first.storage.get(BACKUP + campaign))
        for save in (backup, first, self._second.peek(campaign)):
            with suppress(Refusal):
                return Slot(campaign, save.session(salvage=True), Marks(), refusal.message)
        return Slot(campaign, None, Marks(), refusal.message)

    def every_head(self) -> str:
        """Of each copy and backup of each campaign, with its undo steps."""
        stored = (
            one.storage.get(key)
            for one in (self._first, self._second)
            for key in one.storage.names()
            if key.startswith((SAVE, BACKUP))
        )
        return "".join([*filter(None, stored), *map(encode, self.held.values())])

    def raw_text(self, campaign: str) -> str:
        """Whatever is stored, however broken: the head, then each other part on a line."""
        save = self._with_moved_nights(campaign, self._newest(campaign).peek(campaign))
        parts = [part for kind in PARTS for part in save.numbered(kind).values()]
        return "\n".join([save.head or "", *parts])

    def marks(self, campaign: str) -> Marks:
        """Read each time, since a tab that sleeps or is still waking hears nothing of another's writes."""
        text = self._storage.get(MARKS + campaign)
        if campaign not in self._marks or self._marks[campaign][0] != text:
            self._marks[campaign] = (text, read_marks(text))
        return self._marks[campaign][1]

    def mark(self, campaign: str, **changes: Any) -> bool:
        """Return whether there was room. If not, only this tab knows."""
        marks = replace(self.marks(campaign), **changes)
        if marks.erased:
            marks = Marks(deleted=True, erased=True)
        is_stored = store(self._storage, MARKS + campaign, encode(marks))
        self._marks[campaign] = (self._storage.get(MARKS + campaign), marks)
        return is_stored

    def erase(self, campaign: str) -> None:
        """The mark comes first, so that a start finishes what was cut off, and again if it needed room."""
        self.mark(campaign, erased=True)
        self.held.pop(campaign, None)
        for copy in (self._first, self._second):
            copy.forget(campaign)
        for storage in (self._storage, self._second.storage):
            for key in storage.names():
                if campaign_in(key) == campaign and not key.startswith(MARKS):
                    storage.remove(key)
        Picks(self._storage).erase(campaign)
        self.mark(campaign, erased=True)
        self.gauge.recount()

    def _names(self) -> list[str]:
        return [*self._storage.names(), *self._second.storage.names()]
