"""What each of two copies has that the other lacks, from where their journals part."""

from itertools import dropwhile, zip_longest
from typing import NamedTuple

from ..core.facts import Revised
from ..core.journal import Entry
from ..core.words import counted, listed
from ..formats.packs import between
from ..journal.nights import nights_of
from ..session import Session

PREP = frozenset({"prepared", "library_changed"})
PURCHASES = frozenset({"tag_gained", "tag_levelled", "tag_named"})
PAPERWORK = PREP | PURCHASES | {"read_aloud", "renamed", "settings_changed", "overridden", "lapsed"}


class Since(NamedTuple):
    """One copy, and the entries that stand in it alone."""

    session: Session
    entries: list[Entry]

    @property
    def revised(self) -> dict[str, bool]:
        """Each subject, and whether it is new."""
        facts = [fact for one in self.entries for fact in one.facts if isinstance(fact, Revised)]
        return {fact.subject: fact.is_new for fact in reversed(facts)}

    @property
    def play(self) -> list[Entry]:
        return [one for one in self.entries if any(event.kind not in PAPERWORK for event in one.events)]

    @property
    def buyers(self) -> set[int]:
        """Heroes whose tags were bought or named, apart from any roll."""
        bought = (one for one in self.entries if all(event.kind in PURCHASES for event in one.events))
        return {who for one in bought for event in one.events for who in event.about}

    def summary(self, other: Session) -> str:
        revised, play = self.revised, [one.number for one in self.play]
        adventures = sum(
            any(
                str(part) in revised
                for part in (one.id, *(row.id for row in one.scenes), *(row.id for row in one.people))
            )
            for one in self.session.campaign.prep.adventures
        )
        nights = sum(
            any(one.first <= number <= one.last for number in play) for one in nights_of(self.session)
        )
        enemies = sum(subject.startswith("library:") for subject in revised)
        notes = len({*self.session.writings.notes} - {*other.writings.notes})
        parts = (
            adventures and f"{counted(adventures, 'adventure')} changed",
            enemies and f"{counted(enemies, 'library enemy', 'library enemies')} changed",
            nights and f"{counted(nights, 'night')} played",
            self.buyers and f"tags bought for {counted(len(self.buyers), 'hero', 'heroes')}",
            notes and f"{counted(notes, 'note')} by players",
        )
        return listed(str(one) for one in parts if one) or "only small changes"


def parted(ours: Session, theirs: Session) -> tuple[Since, Since]:
    # Nights that are packed alike on both sides need no opening.
    shared = [one.last for one in ours.journal.packs if one in theirs.journal.packs]
    first = max([*shared, ours.journal.dropped, theirs.journal.dropped]) + 1
    pairs = zip_longest(*(between(one.journal, first) for one in (ours, theirs)))
    rest = list(
        dropwhile(
            lambda pair: all(pair) and (pair[0].at, pair[0].events) == (pair[1].at, pair[1].events), pairs
        )
    )
    here, there = ([pair[side] for pair in rest if pair[side] and not pair[side].undone] for side in (0, 1))
    return Since(ours, here), Since(theirs, there)
