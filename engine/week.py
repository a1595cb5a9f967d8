"""Takes in a change that waited on a player's phone: once, or with the reason why not."""

from dataclasses import replace

from .core.limits import MAX_LINE
from .core.play import Command, Dice
from .core.refusal import Refusal
from .formats import migrations
from .formats.codec import checked
from .formats.commands import read_command
from .formats.stamps import Stamp
from .plugin import SheetChange
from .seats.seat import Seat
from .seats.writings import Change, PlayerNote, Receipt
from .session import Session


def received(session: Session, seat: Seat, change: Change, dice: Dice, at: int = 0) -> Session:
    """Its receipt is in the same save as its effect, and stays through Undo."""
    if not seat.hero or any(one.id == change.id for one in session.writings.seen_by(seat.hero).receipts):
        return session
    receipt = Receipt(change.id, seat.hero)
    try:
        if seat.watches:
            raise Refusal("The GM has set this seat to watch only.")
        if change.command is None:
            session = with_note(session, seat.hero, change)
        else:
            session = session.apply(sheet_change(change.command), dice, at=at, sender=seat)
    except Refusal as refusal:
        receipt = replace(receipt, refusal=" ".join(refusal.message.split())[:MAX_LINE])
    return replace(session, writings=session.writings.with_receipt(receipt), stamp=Stamp())


def with_note(session: Session, hero: int, change: Change) -> Session:
    """The GM writes on the party page as hero 0."""
    by = session.campaign.rules.hero_names(session.campaign.game).get(hero, "") if hero else "The GM"
    note = checked(PlayerNote(change.id, change.heading, change.text.strip(), hero, by))
    return replace(session, writings=session.writings.with_note(note, change.replaces), stamp=Stamp())


def sheet_change(data: object) -> Command:
    """No other command may wait, since a phone could make it up: a roll with its die, say."""
    if not isinstance(command := read_command(migrations.command(data)), SheetChange):
        raise Refusal("That can only be done at the table.")
    return command
