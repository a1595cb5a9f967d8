"""A campaign in play: its state, its journal, and the way back."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, field, replace
from typing import Annotated, Self

from .campaign import Campaign, run
from .core.journal import Entry, Journal, Pack
from .core.limits import Count, Id
from .core.play import Command, Dice, Play
from .core.refusal import Refusal
from .formats.codec import checked, newest_within
from .formats.commands import command_data
from .formats.packs import entry_numbered, struck, with_closed_nights_packed, within_bounds
from .formats.patches import diff, patched
from .formats.stamps import Stamp
from .games import game_called
from .seats.permission import admitted
from .seats.requests import following
from .seats.seat import GM, Seat
from .seats.writings import Writings

MAX_UNDO_STEPS = 60
MAX_UNDO_CHARACTERS = 60_000


@dataclass(frozen=True)
class Step:
    """A patch that undoes or redoes the journal entry with this number, and its `command` if that is kept."""

    entry: Id
    # The codec reads a bare dict as any JSON object.
    patch: dict  # type: ignore[type-arg]
    command: dict | None = None  # type: ignore[type-arg]


class SessionCommand(Command, ABC):
    """One that needs the steps before it."""

    @abstractmethod
    def run(self, session: "Session", play: Play) -> Campaign: ...


Steps = Annotated[tuple[Step, ...], Count(MAX_UNDO_STEPS, "undo steps")]


@dataclass(frozen=True)
class Session:
    """Immutable: each method returns a new session, so a refusal or a fault can change nothing."""

    campaign: Campaign
    journal: Journal = Journal()
    undo_steps: Steps = ()
    redo_steps: Steps = ()
    writings: Writings = Writings()
    # Of the save that it was read from or stored as, and blank after any command. A stored head ends with it.
    stamp: Stamp = field(default=Stamp(), compare=False)

    @classmethod
    def start(cls, name: str, game: str = "doubledown") -> Self:
        return cls(checked(Campaign(name, game_called(game).state())))

    @property
    def undoable(self) -> Entry | None:
        """The entry that `undo` would take back."""
        return entry_numbered(self.journal, self.undo_steps[-1].entry) if self.undo_steps else None

    @property
    def redoable(self) -> Entry | None:
        return entry_numbered(self.journal, self.redo_steps[-1].entry) if self.redo_steps else None

    def apply(
        self, command: Command, dice: Dice, *, override: bool = False, at: int = 0, sender: Seat = GM
    ) -> Self:
        """Run a command, write its events in the journal, and record how to undo it."""
        command = admitted(self.campaign, sender, checked(command))
        play = Play(
            dice,
            self.campaign.next_id,
            override=override and sender.is_gm,
            entry=self.journal.next_number,
            player=sender.hero,
        )
        ran = (
            command.run(self, play)
            if isinstance(command, SessionCommand)
            else run(self.campaign, command, play)
        )
        change = diff(self.campaign, following(self.campaign, ran, command, play))
        if not play.events:
            if change:
                raise RuntimeError(
                    f"{type(command).__name__} changed {', '.join(change)}, but made no event."
                )
            return self
        # Both pass through the reader's checks, so whatever we save, we can load.
        after = patched(self.campaign, change)
        entry = checked(Entry(self.journal.next_number, at, tuple(play.events)))
        journal = within_bounds(self.journal.with_entry(entry))
        step = Step(
            entry.number, diff(after, self.campaign), command_data(command) if command.is_kept else None
        )
        writings = self.writings.before_id(self.campaign.next_id)
        return type(self)(after, journal, _bounded((*self.undo_steps, step)), (), writings)

    def undo(self) -> Self:
        if not self.undo_steps:
            raise Refusal("There is nothing to undo.")
        campaign, journal, back = self._take(self.undo_steps[-1], undone=True)
        return type(self)(
            campaign, journal, self.undo_steps[:-1], _bounded((*self.redo_steps, back)), self.writings
        )

    def redo(self) -> Self:
        if not self.redo_steps:
            raise Refusal("There is nothing to redo.")
        campaign, journal, back = self._take(self.redo_steps[-1], undone=False)
        return type(self)(
            campaign, journal, _bounded((*self.undo_steps, back)), self.redo_steps[:-1], self.writings
        )

    @property
    def pictures(self) -> list[str]:
        return self.campaign.gallery.files

    def packed(self) -> Self:
        """With every closed night of the journal packed. Nothing is lost."""
        journal = with_closed_nights_packed(self.journal)
        return self if journal is self.journal else replace(self, journal=journal)

    def with_pack(self, pack: Pack) -> Self:
        """In place of the one that starts at the same entry."""
        packs = tuple(pack if one.first == pack.first else one for one in self.journal.packs)
        return replace(self, journal=replace(self.journal, packs=packs))

    def lighter(self) -> Self | None:
        """The same game and journal with half the undo steps, or None if none are left."""
        if not self.undo_steps and not self.redo_steps:
            return None
        return replace(self, undo_steps=self.undo_steps[(len(self.undo_steps) + 1) // 2 :], redo_steps=())

    def _take(self, step: Step, *, undone: bool) -> tuple[Campaign, Journal, Step]:
        campaign = patched(self.campaign, step.patch)
        back = Step(step.entry, diff(campaign, self.campaign), step.command)
        return campaign, struck(self.journal, step.entry, undone=undone), back


def _bounded(steps: tuple[Step, ...]) -> tuple[Step, ...]:
    return newest_within(steps[-MAX_UNDO_STEPS:], MAX_UNDO_CHARACTERS)
