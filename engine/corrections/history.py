"""The steps that Undo can reach, each with the campaign on both sides of it."""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from ..campaign import Campaign
from ..core.journal import Entry
from ..core.play import Command
from ..core.refusal import Refusal
from ..core.words import counted, listed
from ..formats.commands import read_command
from ..formats.packs import entry_numbered
from ..formats.patches import patched
from ..session import Session, Step
from ..settling import Settling


class Past(NamedTuple):
    """`command` is known only if its step keeps it."""

    entry: Entry
    command: Command | None
    before: Campaign
    after: Campaign


def newest_first(session: Session) -> Iterator[Past]:
    after = session.campaign
    for step in reversed(session.undo_steps):
        if not (entry := entry_numbered(session.journal, step.entry)):
            return
        before = patched(after, step.patch)
        yield Past(entry, command_of(step), before, after)
        after = before


def command_of(step: Step) -> Command | None:
    with suppress(Refusal):
        return read_command(step.command)
    return None


def _settles(step: Step) -> bool:
    return any(issubclass(Command.by_name.get(name, Command), Settling) for name in step.command or ())


def can_be_corrected(session: Session, entry: int) -> bool:
    """Only tonight's, since a night that is packed is counted by itself."""
    return entry > session.journal.packed and any(
        one.entry == entry and _settles(one) for one in session.undo_steps
    )


def undone_work(session: Session) -> str:
    """What Redo would bring back, in words, if it is more than the one roll that is being done again."""
    if len(session.redo_steps) < 2:
        return ""
    entries = filter(None, (entry_numbered(session.journal, step.entry) for step in session.redo_steps))
    heroes = sum(event.kind == "hero_added" for entry in entries for event in entry.events)
    if (rolls := sum(map(_settles, session.redo_steps))) < 2 and not heroes:
        return ""
    lost = (rolls and counted(rolls, "undone roll"), heroes and counted(heroes, "new hero", "new heroes"))
    return listed(one for one in lost if one)
