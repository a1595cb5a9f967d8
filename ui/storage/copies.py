"""One copy of the campaigns, in one storage. Each is a head, which every tap writes, and parts."""

from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from engine import exports
from engine.core.journal import Pack
from engine.formats.packs import is_whole
from engine.session import Session
from ui.platform.device import Storage, StorageFull
from ui.storage.keys import ADVENTURES, JOURNAL, NIGHT, PARTS, SAVE

Part = str | Pack


class Save(NamedTuple):
    """`parts` are by their keys."""

    head: str | None = None
    parts: Mapping[str, Part] = {}

    @classmethod
    def of(cls, campaign: str, session: Session) -> "Save":
        head, pages = exports.split(session)
        prep, adventures = session.campaign.prep.stored
        parts: dict[str, Part] = {night_key(campaign, pack): pack for pack in session.journal.packs}
        parts |= {f"{JOURNAL}{campaign}:{number}": text for number, text in pages.items()}
        if prep.apart:
            parts[f"{ADVENTURES}{campaign}:{prep.apart}"] = adventures
        return cls(head, parts)

    def less_nights(self, last: int) -> "Save":
        """Without those that end by this entry."""
        kept = {key: one for key, one in self.parts.items() if isinstance(one, str) or one.last > last}
        return Save(self.head, kept)

    def numbered(self, kind: str) -> dict[int, str]:
        """The parts of one kind, in order."""
        found = ((key.rpartition(":")[2], part) for key, part in self.parts.items() if key.startswith(kind))
        return dict(sorted((int(number), text_of(part)) for number, part in found if number.isdecimal()))

    def session(self, *, salvage: bool = False) -> Session:
        pages, nights, adventures = map(self.numbered, (JOURNAL, NIGHT, ADVENTURES))
        return exports.join(self.head or "", pages, nights, adventures, salvage=salvage)


def night_key(campaign: str, pack: Pack) -> str:
    return f"{NIGHT}{campaign}:{pack.first}"


def text_of(part: Part) -> str:
    return part if isinstance(part, str) else exports.pack_text(part)


class Copy:
    """It remembers what this tab last read or wrote, so that a tap writes only what it changed."""

    def __init__(self, storage: Storage) -> None:
        self.storage = storage
        self._known: dict[str, Save] = {}

    def head(self, campaign: str) -> str | None:
        return self.storage.get(SAVE + campaign)

    def known_head(self, campaign: str) -> str | None:
        return self._known.get(campaign, Save()).head

    def keys(self, campaign: str, kinds: tuple[str, ...] = PARTS) -> list[str]:
        starts = tuple(f"{kind}{campaign}:" for kind in kinds)
        return [key for key in self.storage.names() if key.startswith(starts)]

    def peek(self, campaign: str) -> Save:
        return Save(self.head(campaign), {key: self.storage.get(key) or "" for key in self.keys(campaign)})

    def read(self, campaign: str) -> Save:
        save = self._known[campaign] = self.peek(campaign)
        return save

    def large_parts(self, campaign: str) -> list[str]:
        """The keys of the nights and adventures that this tab knows to be here."""
        return [key for key in self._known.get(campaign, Save()).parts if not key.startswith(JOURNAL)]

    def drop(self, campaign: str, keys: list[str]) -> None:
        for key in keys:
            self.storage.remove(key)
        if known := self._known.get(campaign):
            self._known[campaign] = Save(known.head, {k: v for k, v in known.parts.items() if k not in keys})

    def forget(self, campaign: str) -> None:
        self._known.pop(campaign, None)

    def write(self, campaign: str, save: Save, *spare: str) -> bool:
        """All or nothing, even in a crash: first what the head needs, then the head, then the clearing up.

        `spare` keys are given up to make room. Return whether there was enough.
        """
        old = self._before(campaign)
        changes = dict.fromkeys(spare) | self._changes(old, save)
        before = []
        try:
            for key, part in changes.items():
                before.append((key, self.storage.get(key)))
                self._put(key, part)
            if save.head != old.head:
                self._put(SAVE + campaign, save.head)
        except StorageFull:
            for key, text in reversed(before):
                with suppress(StorageFull):
                    self._put(key, text)
            return False
        for key in old.parts.keys() - save.parts.keys():
            self.storage.remove(key)
        self._known[campaign] = save
        return True

    def growth(self, campaign: str, save: Save) -> int:
        """The characters that writing this would add, before anything is cleared up."""
        changes = self._changes(self._before(campaign), save) | {SAVE + campaign: save.head or ""}
        return sum(
            len(text_of(part)) - (-len(key) if (was := self.storage.get(key)) is None else len(was))
            for key, part in changes.items()
        )

    def _before(self, campaign: str) -> Save:
        known = self._known.get(campaign)
        return known if known and known.head == self.head(campaign) else self.read(campaign)

    def _changes(self, old: Save, new: Save) -> dict[str, Part]:
        """A damaged night never takes the place of what is stored, which may be whole."""
        return {
            key: part
            for key, part in new.parts.items()
            if (was := old.parts.get(key)) is not part
            and (was is None or (text_of(was) != text_of(part) and (isinstance(part, str) or is_whole(part))))
        }

    def _put(self, key: str, part: Part | None) -> None:
        if part is None:
            self.storage.remove(key)
        else:
            self.storage.set(key, text_of(part))
