"""A campaign in play: its state, its journal, and the way back."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import Annotated, Self

from .campaign import Campaign, run
from .core.journal import Entry, Journal
from .core.limits import Count, Id
from .core.play import Command, Dice, Play
from .core.refusal import Refusal
from .formats.codec import checked, newest_within
from .formats.patches import diff, patched
from .games import game_called
from .seats.seat import GM, Seat
from .senders import admitted

MAX_UNDO_STEPS = 60
MAX_UNDO_CHARACTERS = 60_000
MAX_JOURNAL_CHARACTERS = 240_000
WARNING_CHARACTERS = 50_000


@dataclass(frozen=True)
class Step:
    """A patch that undoes or redoes the journal entry with this number."""

    entry: Id
    patch: dict  # type: ignore[type-arg]  # the codec reads a bare dict as any JSON object


Steps = Annotated[tuple[Step, ...], Count(MAX_UNDO_STEPS, "undo steps")]


@dataclass(frozen=True)
class Session:
    """Immutable: each method returns a new session, so a refusal or a fault can change nothing."""

    campaign: Campaign
    journal: Journal = Journal()
    undo_steps: Steps = ()
    redo_steps: Steps = ()

    @classmethod
    def start(cls, name: str, game: str = "doubledown") -> Self:
        return cls(checked(Campaign(name, game_called(game).state())))

    @property
    def undoable(self) -> Entry | None:
        """The entry that `undo` would take back."""
        return self.journal.entry(self.undo_steps[-1].entry) if self.undo_steps else None

    @property
    def redoable(self) -> Entry | None:
        return self.journal.entry(self.redo_steps[-1].entry) if self.redo_steps else None

    @cached_property
    def soon_dropped(self) -> int:
        """The number of the newest journal entry that is close to being dropped, or 0."""
        safe = newest_within(self.journal.pages, MAX_JOURNAL_CHARACTERS - WARNING_CHARACTERS)
        return safe[0].number - 1 if len(safe) < len(self.journal.pages) else 0

    def apply(
        self, command: Command, dice: Dice, *, override: bool = False, at: int = 0, sender: Seat = GM
    ) -> Self:
        """Run a command, write its events in the journal, and record how to undo it."""
        command = admitted(self.campaign, checked(command), sender)
        play = Play(dice, self.campaign.next_id, override=override and sender.is_gm)
        change = diff(self.campaign, run(self.campaign, command, play))
        if not play.events:
            if change:
                raise RuntimeError(
                    f"{type(command).__name__} changed {', '.join(change)}, but made no event."
                )
            return self
        # Both pass through the reader's checks, so whatever we save, we can load.
        after = patched(self.campaign, change)
        entry = checked(Entry(self.journal.next_number, at, tuple(play.events)))
        journal = Journal(newest_within(self.journal.written(entry).pages, MAX_JOURNAL_CHARACTERS))
        step = Step(entry.number, diff(after, self.campaign))
        return type(self)(after, journal, _bounded((*self.undo_steps, step)))

    def undo(self) -> Self:
        if not self.undo_steps:
            raise Refusal("There is nothing to undo.")
        campaign, journal, back = self._take(self.undo_steps[-1], undone=True)
        return type(self)(campaign, journal, self.undo_steps[:-1], _bounded((*self.redo_steps, back)))

    def redo(self) -> Self:
        if not self.redo_steps:
            raise Refusal("There is nothing to redo.")
        campaign, journal, back = self._take(self.redo_steps[-1], undone=False)
        return type(self)(campaign, journal, _bounded((*self.undo_steps, back)), self.redo_steps[:-1])

    def lighter(self) -> Self | None:
        """The same game with half the old undo steps and journal pages, or None if none are left."""
        pages, steps = self.journal.pages, self.undo_steps
        if len(pages) <= 1 and not steps and not self.redo_steps:
            return None
        journal = Journal(pages[len(pages) // 2 :])
        return replace(self, journal=journal, undo_steps=steps[(len(steps) + 1) // 2 :], redo_steps=())

    def _take(self, step: Step, *, undone: bool) -> tuple[Campaign, Journal, Step]:
        campaign = patched(self.campaign, step.patch)
        back = Step(step.entry, diff(campaign, self.campaign))
        return campaign, self.journal.struck(step.entry, undone=undone), back


def _bounded(steps: tuple[Step, ...]) -> tuple[Step, ...]:
    return newest_within(steps[-MAX_UNDO_STEPS:], MAX_UNDO_CHARACTERS)
