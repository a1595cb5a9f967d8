"""Play falls into nights by the gaps in its times, unless the GM says otherwise."""

from dataclasses import dataclass, replace
from itertools import pairwise
from typing import NamedTuple

from ..campaign import Campaign, CampaignCommand
from ..core.journal import Moment, is_a_new_night
from ..core.limits import Id, OptionalName
from ..core.play import Play
from ..core.refusal import Refusal
from ..session import Session


class Night(NamedTuple):
    """Its entries are numbered `first` to `last`."""

    number: int
    first: int
    last: int
    began: int
    name: str = ""

    @property
    def title(self) -> str:
        return f"Night {self.number}: {self.name}" if self.name else f"Night {self.number}"


def nights_of(session: Session) -> list[Night]:
    """Oldest first. No pack is opened."""
    journal, memory = session.journal, session.campaign.memory
    runs = [(pack.first, pack.began, pack.ended) for pack in journal.packs]
    runs += [(entry.number, entry.at, entry.at) for page in journal.pages for entry in page.entries]
    if not runs:
        return []
    starts = {
        first: began for (_, _, ended), (first, began, _) in pairwise(runs) if is_a_new_night(ended, began)
    }
    for mark in memory.nights:
        if mark.starts is False:
            starts.pop(mark.id, None)
        elif mark.starts and runs[0][0] < mark.id < journal.next_number:
            starts.setdefault(mark.id, mark.at)
    # A time of 0 is one that was not given.
    opening = next((began or ended for _, began, ended in runs if ended), 0)
    firsts = sorted((starts | {runs[0][0]: opening}).items())
    lasts = [*(first - 1 for first, _ in firsts[1:]), journal.next_number - 1]

    def name(first: int, last: int) -> str:
        return " / ".join(mark.name for mark in memory.nights_in(first, last) if mark.name)

    return [
        Night(number, first, last, began, name(first, last))
        for number, ((first, began), last) in enumerate(zip(firsts, lasts, strict=True), 1)
    ]


def night_at(session: Session, entry: int) -> Night:
    for night in nights_of(session):
        if night.first <= entry <= night.last:
            return night
    raise Refusal("That night is no longer in the journal.")


@dataclass(frozen=True)
class NameNight(CampaignCommand):
    """For the night whose entries are `night` to `last`, with any that were joined to it."""

    night: Id
    name: OptionalName
    last: Id = 0

    def run(self, campaign: Campaign, play: Play) -> Campaign:
        play.note(
            "night_changed", f"A night is named {self.name}." if self.name else "A night's name is cleared."
        )
        own, *joined = campaign.memory.nights_in(self.night, self.last)
        marks = (replace(own, name=self.name), *(replace(mark, name="") for mark in joined))
        return replace(campaign, memory=campaign.memory.with_nights(*marks))


@dataclass(frozen=True)
class DivideNights(CampaignCommand):
    """Start a night at this entry, written `at` that time, or else join its night to the one before."""

    entry: Id
    starts: bool
    at: Moment = 0

    def run(self, campaign: Campaign, play: Play) -> Campaign:
        play.note("night_changed", "A night is split in two." if self.starts else "Two nights are joined.")
        mark = replace(campaign.memory.night(self.entry), starts=self.starts, at=self.at)
        return replace(campaign, memory=campaign.memory.with_nights(mark))
