"""Campaigns in the browser's storage. docs/saves.md lists the keys."""

import os
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any, NamedTuple

from engine import exports
from engine.core.journal import Pack
from engine.core.refusal import Refusal
from engine.formats.codec import decode, encode, hints
from engine.formats.text import read_json
from engine.session import Session
from ui.platform.device import Storage, StorageFull
from ui.storage.keys import ADVENTURES, BACKUP, DISPENSABLE, JOURNAL, MARKS, NIGHT, PREFIX, SAVE, store


@dataclass(frozen=True)
class Marks:
    """What is known about a campaign but is no part of it, so that undo leaves it alone.

    It was last exported, and its recap last read, at those entries.
    """

    created: int = 0
    exported: int = 0
    snoozed: int = 0
    backed_up_entry: int = 0
    recapped_entry: int = 0
    deleted: bool = False
    guided: bool = False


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


class _Stored(NamedTuple):
    """What this tab last read or wrote. `strays` are keys that a crash left behind."""

    head: str | None = None
    pages: Mapping[int, str] = {}
    packs: tuple[Pack, ...] = ()
    strays: tuple[str, ...] = ()
    adventures: int = 0


class Shelf:
    def __init__(self, storage: Storage) -> None:
        self.unsaved: dict[str, Session] = {}
        self._storage = storage
        self._stored: dict[str, _Stored] = {}
        self._used: int | None = None
        self._marks: dict[str, tuple[str | None, Marks]] = {}
        self._listed: dict[str, tuple[str | None, Slot]] = {}

    def new_id(self) -> str:
        return os.urandom(5).hex()

    def load(self, campaign: str, *, recent_only: bool = False) -> Session:
        if campaign in self.unsaved:
            return self.unsaved[campaign]
        head, pages = self._storage.get(SAVE + campaign), self._pages(campaign, recent_only=recent_only)
        packs = {} if recent_only else self._numbered(NIGHT, campaign)
        adventures = None if recent_only else self._numbered(ADVENTURES, campaign)
        try:
            if head is None:
                raise Refusal("Its save is missing.")
            session = exports.join(head, pages, packs.values(), adventures)
        except Refusal as refusal:
            self._listed[campaign] = (head, self._damaged(campaign, refusal))
            raise
        apart = session.campaign.prep.stored[0].apart if adventures else 0
        strays = (
            *(
                f"{NIGHT}{campaign}:{n}"
                for n in packs.keys() - {pack.first for pack in session.journal.packs}
            ),
            *(f"{ADVENTURES}{campaign}:{n}" for n in adventures or () if n != apart),
        )
        # A migration changes the adventures' text, and so their checksum.
        apart = apart if apart in (adventures or ()) else 0
        self._stored[campaign] = _Stored(head, pages, session.journal.packs, strays, apart)
        return session

    def changed_elsewhere(self, campaign: str) -> bool:
        """Whether the save is no longer the one that this tab last read or wrote."""
        head = self._storage.get(SAVE + campaign)
        if head is None:
            self._stored.pop(campaign, None)
        return head is not None and head != self._stored.get(campaign, _Stored()).head

    def save(self, campaign: str, session: Session) -> Session:
        """Store the session, and return what was stored. To make room, that may have fewer undo steps.

        If not even the bare game fits, the last good save stays and the session goes in `unsaved`.
        """
        candidate: Session | None = session
        lightest = session
        while candidate:
            if self._write(campaign, candidate):
                return candidate
            if spare := next((key for key in DISPENSABLE if self._storage.get(key) is not None), None):
                self._storage.remove(spare)
            else:
                lightest, candidate = candidate, candidate.lighter()
        if self._write(campaign, lightest, BACKUP + campaign):
            return lightest
        self.unsaved[campaign] = session
        return session

    def save_packed(self, campaign: str, session: Session) -> Session:
        """Pack its closed nights, if there is room to hold them both ways for a moment."""
        packed = session.packed()
        return (
            packed
            if packed is not session and self._write(campaign, packed)
            else self.save(campaign, session)
        )

    def _write(self, campaign: str, session: Session, *spare: str) -> bool:
        """All or nothing, even in a crash: first what the head needs, then the head, then the clearing up."""
        (head, pages), packs = exports.split(session), session.journal.packs
        old = self._stored.get(campaign, _Stored())
        changes: dict[str, str | None] = dict.fromkeys(spare)
        if packs is not old.packs:
            was, self._used = {pack.first: pack for pack in old.packs}, None
            changes |= {
                f"{NIGHT}{campaign}:{first}": None for first in was.keys() - {pack.first for pack in packs}
            }
            changes |= {
                f"{NIGHT}{campaign}:{p.first}": exports.pack_text(p) for p in packs if was.get(p.first) != p
            }
        changes |= {f"{JOURNAL}{campaign}:{n}": text for n, text in pages.items() if old.pages.get(n) != text}
        prep, adventures = session.campaign.prep.stored
        if prep.apart and prep.apart != old.adventures:
            changes[f"{ADVENTURES}{campaign}:{prep.apart}"], self._used = adventures, None
        before = []
        try:
            for key, text in changes.items():
                before.append((key, self._storage.get(key)))
                self._put(key, text)
            self._storage.set(SAVE + campaign, head)
        except StorageFull:
            for key, text in reversed(before):
                with suppress(StorageFull):
                    self._put(key, text)
            return False
        with suppress(StorageFull):
            self._storage.set(BACKUP + campaign, head)
        for key in old.strays - changes.keys():
            self._storage.remove(key)
        for number in old.pages.keys() - pages.keys():
            self._storage.remove(f"{JOURNAL}{campaign}:{number}")
        if old.adventures not in (0, prep.apart):
            self._storage.remove(f"{ADVENTURES}{campaign}:{old.adventures}")
        self._stored[campaign] = _Stored(head, pages, packs, adventures=prep.apart)
        self.unsaved.pop(campaign, None)
        return True

    def used(self, *, afresh: bool = False) -> int:
        """Characters in storage, as of the last time that a night or an adventure came or went."""
        if afresh or self._used is None:
            self._used = sum(len(key) + len(self._storage.get(key) or "") for key in self._storage.names())
        return self._used

    def _put(self, key: str, text: str | None) -> None:
        if text is None:
            self._storage.remove(key)
        else:
            self._storage.set(key, text)

    def slots(self) -> list[Slot]:
        """Every campaign, the last played first."""
        keys = [key for key in self._storage.names() if key.startswith((SAVE, BACKUP))]
        ids = {key.rpartition(":")[2] for key in keys} | self.unsaved.keys()
        return sorted(map(self.slot, ids), key=lambda slot: (-slot.played, slot.name, slot.id))

    def slot(self, campaign: str) -> Slot:
        if campaign in self.unsaved:
            return Slot(campaign, self.unsaved[campaign], self.marks(campaign))
        head = self._storage.get(SAVE + campaign)
        if campaign not in self._listed or self._listed[campaign][0] != head:
            try:
                slot = Slot(campaign, exports.join(head or "", {}), Marks())
            except Refusal as refusal:
                slot = self._damaged(campaign, refusal)
            self._listed[campaign] = (head, slot)
        return self._listed[campaign][1]._replace(marks=self.marks(campaign))

    def _damaged(self, campaign: str, refusal: Refusal) -> Slot:
        for key in (BACKUP, SAVE):
            with suppress(Refusal):
                backup = exports.join(
                    self._storage.get(key + campaign) or "",
                    self._pages(campaign),
                    self._numbered(NIGHT, campaign).values(),
                    self._numbered(ADVENTURES, campaign),
                    salvage=True,
                )
                return Slot(campaign, backup, Marks(), refusal.message)
        return Slot(campaign, None, Marks(), refusal.message)

    def raw_text(self, campaign: str) -> str:
        """Whatever is stored, however broken: the head, then each other part on a line."""
        return "\n".join(
            [
                self._storage.get(SAVE + campaign) or "",
                *self._numbered(ADVENTURES, campaign).values(),
                *self._numbered(NIGHT, campaign).values(),
                *self._pages(campaign).values(),
            ]
        )

    def _pages(self, campaign: str, *, recent_only: bool = False) -> dict[int, str]:
        return self._numbered(JOURNAL, campaign, last_only=recent_only)

    def _numbered(self, kind: str, campaign: str, *, last_only: bool = False) -> dict[int, str]:
        """The parts of one kind that a save keeps beside its head, in order."""
        start = f"{kind}{campaign}:"
        endings = [key.removeprefix(start) for key in self._storage.names() if key.startswith(start)]
        numbers = sorted(filter(str.isdecimal, endings), key=int)
        return {
            int(number): self._storage.get(start + number) or ""
            for number in (numbers[-1:] if last_only else numbers)
        }

    def marks(self, campaign: str) -> Marks:
        """Read each time, since a tab that sleeps or is still waking hears nothing of another's writes."""
        text = self._storage.get(MARKS + campaign)
        if campaign not in self._marks or self._marks[campaign][0] != text:
            try:
                self._marks[campaign] = (text, _read_marks(text or "{}"))
            except Refusal:
                self._marks[campaign] = (text, Marks())
        return self._marks[campaign][1]

    def mark(self, campaign: str, **changes: Any) -> bool:
        """Return whether there was room. If not, only this tab knows."""
        marks = replace(self.marks(campaign), **changes)
        is_stored = store(self._storage, MARKS + campaign, encode(marks))
        self._marks[campaign] = (self._storage.get(MARKS + campaign), marks)
        return is_stored

    def erase(self, campaign: str) -> None:
        self.unsaved.pop(campaign, None)
        self._stored.pop(campaign, None)
        self._used = None
        for key in self._storage.names():
            if key.startswith(PREFIX) and key.split(":")[2:3] == [campaign]:
                self._storage.remove(key)


def _read_marks(text: str) -> Marks:
    """A mark that is not kept any more does not cost the others."""
    data = read_json(text)
    return decode(Marks, {name: data[name] for name in hints(Marks) if type(data) is dict and name in data})
