"""The GM's notes and open threads, which can change after they are written."""

from dataclasses import dataclass, replace

from ..campaign import Campaign, CampaignCommand
from ..core.journal import Entry
from ..core.limits import Id, Line, Notes
from ..core.marks import NoteMark
from ..core.play import Event, Play
from ..core.refusal import Refusal
from ..core.rows import find, put, without
from ..formats.packs import entry_numbered
from ..session import Session

# These hold the newer words of something else, and are shown in its place.
REWRITES = ("note_edited", "recap_edited")


def words_at(session: Session, number: int) -> str:
    """The text of a rewrite, or "" if it has gone with its night."""
    entry = entry_numbered(session.journal, number)
    return next((event.text for event in entry.events if event.kind in REWRITES), "") if entry else ""


def note_in(session: Session, entry: Entry) -> str:
    """As it now reads, or "" if there is none."""
    mark = session.campaign.memory.note(entry.number)
    if mark.deleted or not (written := [event.text for event in entry.events if event.kind == "noted"]):
        return ""
    return (mark.edited and words_at(session, mark.edited)) or "\n".join(written)


def as_it_reads(session: Session, entry: Entry) -> list[Event]:
    """Its events, the story first, with its note as that now stands."""
    events = [event for event in entry.story if event.kind not in (*REWRITES, "noted")]
    if len(events) < len(entry.events) and (note := note_in(session, entry)):
        secret = session.campaign.memory.note(entry.number).secret
        events.insert(sum(not event.is_sum for event in events), Event("noted", note, secret=secret))
    return events


def pinned_notes(session: Session) -> list[tuple[int, str]]:
    """Each is its entry's number and its text."""
    entries = (
        entry_numbered(session.journal, mark.id) for mark in session.campaign.memory.notes if mark.pinned
    )
    return [(entry.number, text) for entry in entries if entry and (text := note_in(session, entry))]


@dataclass(frozen=True)
class ChangeNote(CampaignCommand):
    """With no `note`, its words stay as they are."""

    entry: Id
    note: Notes | None = None
    pinned: bool = False
    secret: bool = True
    deleted: bool = False

    def run(self, campaign: Campaign, play: Play) -> Campaign:
        old = campaign.memory.note(self.entry)
        edited = old.edited if self.note is None else play.entry
        if (mark := NoteMark(self.entry, edited, self.deleted, self.pinned, self.secret)) == old:
            return campaign
        if self.note is not None and not self.note.strip():
            raise Refusal("Write something, or delete the note.", "note")
        play.note("note_changed", "A note is deleted." if self.deleted else "A note is changed.")
        if self.note is not None:
            play.note("note_edited", self.note)
        return replace(campaign, memory=campaign.memory.with_note(mark))


@dataclass(frozen=True)
class ChangeThread(CampaignCommand):
    """Reword an open thread or, with no text, close it."""

    thread: Id
    text: Line | None = None

    def run(self, campaign: Campaign, play: Play) -> Campaign:
        threads = campaign.memory.threads
        old = find(threads, self.thread, "thread")
        if self.text is None:
            play.note("thread_closed", f"A thread is closed: {old.text}")
            threads = without(threads, old.id)
        elif not self.text.strip():
            raise Refusal("Write something, or close the thread.", "text")
        else:
            play.note("thread_changed", f"A thread now reads: {self.text}")
            threads = put(threads, replace(old, text=self.text))
        return replace(campaign, memory=replace(campaign.memory, threads=threads))
