"""The one owner of the open campaign: who may change it, undo, saving, and what other tabs do to it."""

from contextlib import suppress
from dataclasses import replace
from random import SystemRandom
from typing import Literal, NamedTuple

from engine.core.journal import Entry, is_a_new_night
from engine.core.names import unused_name
from engine.core.play import Command, Dice
from engine.core.refusal import Refusal
from engine.formats.packs import is_whole
from engine.seats import writings
from engine.seats.seat import GM, Seat
from engine.session import Session
from engine.week import received, with_note
from ui.platform.device import Device
from ui.storage.shelf import Shelf

DROPPED = "Storage is nearly full, so old undo steps were dropped."
MOVED_ON = "This campaign moved on in another tab, so that tap was not applied. Here is the latest."


def true_dice(sides: int) -> int:
    """From the browser's cryptographic source, so no two starts roll alike."""
    return SystemRandom().randint(1, sides)


class Open(NamedTuple):
    """`saved` is the session as it was last stored."""

    id: str
    session: Session
    saved: Session


class Change(NamedTuple):
    how: Literal["done", "undone", "redone", "elsewhere", "at a seat"]
    entry: Entry | None


class Sender:
    """Sends commands in one person's name. The `Host` is the GM's, and a seat's window is that player's."""

    def send(self, command: Command) -> bool:
        """Return whether it was applied."""
        raise NotImplementedError


class Host(Sender):
    """`change` and `news` gather what has happened, for the loop to show. `overriding` lasts for one tap."""

    def __init__(self, device: Device, dice: Dice = true_dice) -> None:
        self.device = device
        self.shelf = Shelf(device.storage)
        self.shelf.recover()
        self.open: Open | None = None
        self.change: Change | None = None
        self.news = self.shelf.news
        self.overriding = False
        self._dice = dice
        self._has_asked = False

    @property
    def campaign_id(self) -> str | None:
        return self.open.id if self.open else None

    @property
    def session(self) -> Session:
        if not self.open:
            raise Refusal("Open a campaign first.")
        return self.open.session

    def load(self, campaign: str) -> bool:
        """If it is damaged or deleted, the first screen shows that instead."""
        self.open = None
        with suppress(Refusal):
            if not self.shelf.marks(campaign).deleted:
                session = self.shelf.load(campaign)
                self.open = Open(campaign, session, session)
                self._ask_to_persist()
        return self.open is not None

    def close(self) -> None:
        self.open = None

    def add(self, session: Session) -> str:
        """Put a new campaign on the shelf, numbering its name if that is taken."""
        taken = [slot.name for slot in self.shelf.slots() if not slot.marks.deleted]
        named = replace(session.campaign, name=unused_name(session.campaign.name, taken))
        campaign, session = self.shelf.new_id(), replace(session, campaign=named)
        if len(self.shelf.save(campaign, session.packed()).undo_steps) < len(session.undo_steps):
            self.news.append(DROPPED)
        self.shelf.mark(campaign, created=self.device.now())
        self._ask_to_persist()
        return campaign

    def succeed(self, old: str, session: Session, binning: Session | None = None) -> str:
        """Put a newer copy in a campaign's place. The old one goes to the bin, as does any `binning`."""
        new = self.shelf.new_id()
        self.shelf.save(new, session.packed())
        if new in self.shelf.unsaved:
            self.shelf.erase(new)
            raise Refusal(
                "There is no room for the newer copy, so nothing was changed. Make room, and try again."
            )
        self.shelf.mark(new, created=self.shelf.marks(old).created)
        self.shelf.hand_on(old, new)
        self.shelf.mark(old, deleted=True)
        if binning and binning.stamp != self.shelf.apart().load(old).stamp:
            self.shelf.mark(spare := self.shelf.new_id(), deleted=True)
            self.shelf.save(spare, binning.packed())
        if self.campaign_id == old:
            self.load(new)
        return new

    def stamped(self, campaign: str) -> Session:
        """As it is stored. One that release 1 or 2 saved last is given its identity first."""
        self.save()
        session = self.session if campaign == self.campaign_id else self.shelf.load(campaign)
        if not session.stamp.identity:
            session = self.shelf.save(campaign, session)
            self.open = Open(campaign, session, session) if campaign == self.campaign_id else self.open
        return session

    def _ask_to_persist(self) -> None:
        """Once in each start, since Chrome may say no at first and yes to a site that is used."""
        if not self._has_asked:
            self._has_asked = True
            self.device.persist_storage(lambda _: None)

    def applied(self, session: Session, command: Command, sender: Seat = GM) -> Session:
        return session.apply(
            command, self._dice, override=self.overriding, at=self.device.now(), sender=sender
        )

    def submit(self, sender: Seat, command: Command) -> bool:
        """Return whether it was applied. It is not if the table that it was aimed at has moved on."""
        if self._is_behind():
            return False
        if (after := self.applied(self.session, command, sender)) is not self.session:
            self._become(after, Change("done" if sender.is_gm else "at a seat", after.journal.last))
        return True

    def send(self, command: Command) -> bool:
        return self.submit(GM, command)

    def receive(self, sender: Seat, change: writings.Change) -> bool:
        """A note, or something that waited on a player's phone. Return whether it was new."""
        if self._is_behind():
            return False
        before = self.session
        if sender.is_gm:
            after = with_note(before, 0, change)
        else:
            after = received(before, sender, change, self._dice, self.device.now())
        if after is not before:
            entry = None if after.journal is before.journal else after.journal.last
            self._become(after, Change("done" if sender.is_gm else "at a seat", entry))
        return after is not before

    def undo(self) -> None:
        if not self._is_behind():
            self._become(self.session.undo(), Change("undone", self.session.undoable))

    def redo(self) -> None:
        if not self._is_behind():
            self._become(self.session.redo(), Change("redone", self.session.redoable))

    def mend_nights(self) -> None:
        """Replace each damaged one that is whole in the second copy."""
        if not self._is_behind() and self.open:
            for pack in self.session.journal.packs:
                if not is_whole(pack) and (whole := self.shelf.whole_night(self.open.id, pack)):
                    self._become(self.session.with_pack(whole), Change("done", None))

    def save(self) -> bool:
        """Store the session if it has changed or is still held. Return whether there is news of that."""
        was_held = self.campaign_id in self.shelf.held
        if was_held:
            self.catch_up()
        if not (now := self.open) or (now.session is now.saved and not was_held):
            return bool(self.news)
        # The first command of a night closes the one before.
        was, last = now.saved.journal.last, now.session.journal.last
        is_new = was is not None and last is not None and is_a_new_night(was.at, last.at)
        stored = self.shelf.save(now.id, now.session, packing=is_new)
        self.open = Open(now.id, stored, stored)
        if len(stored.undo_steps) < len(now.session.undo_steps):
            self.news.append(DROPPED)
        return bool(self.news) or was_held != (now.id in self.shelf.held)

    def catch_up(self) -> bool:
        """Take in what another tab has done. Return whether that leaves this tab with another table."""
        if not (ours := self.open):
            return False
        if (marks := self.shelf.marks(ours.id)).deleted:
            self.close()
            fate = (
                "erased in another tab." if marks.erased else "deleted in another tab. It is under Deleted."
            )
            self.news.append(f"{ours.session.campaign.name} was {fate}")
            return True
        if not self.shelf.changed_elsewhere(ours.id):
            return False
        with suppress(Refusal):
            held, theirs = self.shelf.held.pop(ours.id, None), self.shelf.load(ours.id)
            if not held or (held is ours.session and theirs.stamp.includes(held.stamp)):
                self.open, self.change = Open(ours.id, theirs, theirs), Change("elsewhere", None)
                return True
        # Neither may overwrite the other, so ours carries on as a copy.
        self.load(self.add(ours.session))
        self.news.append(
            "The stored campaign changed in a way that this tab cannot take in. Play goes on in a copy."
        )
        return False

    def _is_behind(self) -> bool:
        is_behind = self.catch_up()
        if is_behind and self.open:
            self.news.append(MOVED_ON)
        return is_behind

    def _become(self, session: Session, change: Change) -> None:
        assert self.open
        self.open, self.change = self.open._replace(session=session), change
