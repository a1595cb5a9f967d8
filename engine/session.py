"""A campaign in play: its state, its journal, and the way back."""

from dataclasses import dataclass, replace
from typing import Annotated, Self

from .campaign import Campaign, Game, new_campaign, run
from .core.journal import Journal
from .core.limits import Count, Id
from .core.play import Command, Dice, Play
from .core.refusal import Refusal
from .formats.codec import checked, newest_within
from .formats.patches import diff, patched

MAX_UNDO_STEPS = 60
MAX_UNDO_CHARACTERS = 60_000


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
    def start(cls, name: str, game: Game = "doubledown") -> Self:
        return cls(checked(new_campaign(name, game)))

    def apply(self, command: Command, dice: Dice, *, override: bool = False, at: int = 0) -> Self:
        """Run a command, write its events in the journal, and record how to undo it."""
        play = Play(dice, self.campaign.next_id, override=override)
        after = run(self.campaign, checked(command), play)
        if not play.events:
            return self
        # Passing the change through the reader's checks means that whatever we save, we can load.
        after = patched(self.campaign, diff(self.campaign, after))
        journal = self.journal.written(tuple(play.events), at)
        assert journal.last
        step = Step(journal.last.number, diff(after, self.campaign))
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
