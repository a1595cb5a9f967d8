"""The GM's notes and open threads, which can change after they are written."""

from dataclasses import dataclass, replace

from ..campaign import Campaign, CampaignCommand
from ..core.facts import Complicated
from ..core.journal import Entry
from ..core.limits import MAX_LINE, Id, Line, Notes
from ..core.marks import NoteMark, Thread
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


def is_a_complication(entry: Entry) -> bool:
    return any(isinstance(fact, Complicated) for fact in entry.facts)


def closes_a_scene(entry: Entry) -> bool:
    return not entry.undone and any(event.kind == "scene_ended" for event in entry.events)


def awaits_a_line(session: Session, entry: Entry) -> bool:
    """It closed a scene, and the GM has not said what happened."""
    return closes_a_scene(entry) and not note_in(session, entry)


def note_in(session: Session, entry: Entry) -> str:
    """As it now reads, or "" if there is none. A complication's words count, and a closed scene's."""
    written = [event.text for event in entry.events if event.kind == "noted"]
    if (
        not (written or is_a_complication(entry) or closes_a_scene(entry))
        or (mark := session.campaign.memory.note(entry.number)).deleted
    ):
        return ""
    return (mark.edited and words_at(session, mark.edited)) or "\n".join(written)


def as_it_reads(session: Session, entry: Entry) -> list[Event]:
    """Its events, the story first, with its note as that now stands."""
    events = [event for event in entry.story if event.kind not in (*REWRITES, "noted")]
    if note := note_in(session, entry):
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
    """With no `note`, its words stay as they are. `clears_display` takes down a recap that holds them."""

    entry: Id
    note: Notes | None = None
    pinned: bool = False
    secret: bool = True
    deleted: bool = False
    clears_display: bool = False

    def run(self, campaign: Campaign, play: Play) -> Campaign:
        old = campaign.memory.note(self.entry)
        edited = old.edited if self.note is None else play.entry
        if (mark := NoteMark(self.entry, edited, self.deleted, self.pinned, self.secret)) == old:
            return campaign
        if self.note is not None and not self.note.strip():
            raise Refusal("Write something first.", "note")
        play.note("note_changed", f"A note is {'deleted' if self.deleted else 'saved'}.")
        memory = campaign.memory.with_note(mark)
        if self.note is not None:
            play.note("note_edited", self.note)
            if len(threads := [one for one in memory.threads if one.entry == self.entry]) == 1:
                thread = replace(threads[0], text=" ".join(self.note.split())[:MAX_LINE])
                memory = replace(memory, threads=put(memory.threads, thread))
        return replace(campaign, memory=memory, read_aloud="" if self.clears_display else campaign.read_aloud)


@dataclass(frozen=True)
class ChangeThread(CampaignCommand):
    """Reword an open thread or, with no text, close it.

    Its note in the journal is reworded too: to `note`, if that holds more than this thread.
    """

    thread: Id
    text: Line | None = None
    note: Notes = ""

    def run(self, campaign: Campaign, play: Play) -> Campaign:
        memory = campaign.memory
        old = find(memory.threads, self.thread, "thread")
        if self.text is None:
            play.note("thread_closed", f"A thread is closed: {old.text}.")
            return replace(campaign, memory=replace(memory, threads=without(memory.threads, old.id)))
        if not self.text.strip():
            raise Refusal("Write something, or close the thread.", "text")
        play.note("thread_changed", "A thread is reworded.")
        play.note("note_edited", self.note or self.text)
        memory = memory.with_note(replace(memory.note(old.entry), edited=play.entry))
        threads = put(memory.threads, replace(old, text=self.text))
        return replace(campaign, memory=replace(memory, threads=threads))


def rewording(session: Session, thread: Thread, text: str) -> ChangeThread:
    """It keeps whatever else was noted of the same roll."""
    entry = entry_numbered(session.journal, thread.entry)
    lines = note_in(session, entry).splitlines() if entry else []
    note = "\n".join(text if line == thread.text else line for line in lines) if thread.text in lines else ""
    return ChangeThread(thread.id, text, note)
