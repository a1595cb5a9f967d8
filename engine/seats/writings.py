"""What the players have written. It is saved with the campaign, but is outside the GM's Undo."""

from dataclasses import dataclass, replace
from typing import Annotated, Literal, Self

from ..core.limits import Id, Line, Notes, OptionalName, Text
from ..core.refusal import Refusal

# For one player's own notes, and for the party page. Both go in each save and to each phone.
MOST_NOTES = 200
MOST_CHARACTERS = 15_000
# A phone sends one change at a time, so only the last few can ever come again.
MOST_RECEIPTS = 20

ChangeId = Annotated[str, Text(32, required=True)]
Heading = Literal["own", "loot", "names", "debts"]


@dataclass(frozen=True)
class PlayerNote:
    """Under "own" it is for its `hero`'s seat alone, and otherwise on the party page. `by` is their name."""

    id: ChangeId
    heading: Heading
    text: Notes
    hero: Id
    by: OptionalName


@dataclass(frozen=True)
class Change:
    """Something that waited on a phone: a note, or else a `command` that changes the sheet.

    An edit is a new note that `replaces` the old, so two edits of one note are both kept. With no text, it
    only takes the old one away.
    """

    id: ChangeId
    heading: Heading = "own"
    text: str = ""
    replaces: str = ""
    command: dict | None = None  # type: ignore[type-arg]  # the codec reads a bare dict as any JSON object


@dataclass(frozen=True)
class Receipt:
    """The answer to a change, which is never applied again."""

    id: ChangeId
    hero: Id
    refusal: Line = ""


@dataclass(frozen=True)
class Writings:
    notes: tuple[PlayerNote, ...] = ()
    receipts: tuple[Receipt, ...] = ()

    def seen_by(self, hero: int | None) -> Self:
        """With no hero, it is the party page alone."""
        return type(self)(
            tuple(one for one in self.notes if one.heading != "own" or one.hero == hero),
            tuple(one for one in self.receipts if one.hero == hero),
        )

    def with_note(self, note: PlayerNote, replaces: str = "") -> Self:
        if any(one.id == note.id for one in self.seen_by(note.hero).notes):
            return self
        old = next((one for one in self.seen_by(note.hero).notes if one.id == replaces), None)
        if not note.text:
            return replace(self, notes=tuple(one for one in self.notes if one is not old))
        after = replace(
            self,
            notes=tuple(note if one is old else one for one in self.notes) if old else (*self.notes, note),
        )
        is_own = note.heading == "own"
        page = [one.text for one in after.seen_by(note.hero).notes if (one.heading == "own") == is_own]
        if len(page) > MOST_NOTES or sum(map(len, page)) > MOST_CHARACTERS:
            raise Refusal(
                f"{'Your notebook' if is_own else 'The party page'} is full: it holds {MOST_NOTES} notes and "
                f"{MOST_CHARACTERS:,} characters. Remove some first."
            )
        return after

    def with_receipt(self, receipt: Receipt) -> Self:
        stale = self.seen_by(receipt.hero).receipts[: 1 - MOST_RECEIPTS]
        return replace(self, receipts=(*(one for one in self.receipts if one not in stale), receipt))

    def joined(self, other: "Writings") -> Self:
        """A note that one side took in and no longer has was removed or rewritten there."""

        def standing(one: Writings, rest: Writings) -> list[PlayerNote]:
            gone = {each.id for each in rest.receipts if not each.refusal} - {note.id for note in rest.notes}
            return [note for note in one.notes if note.id not in gone]

        notes = dict.fromkeys((*standing(self, other), *standing(other, self)))
        return type(self)(tuple(notes), tuple(dict.fromkeys((*self.receipts, *other.receipts))))

    def before_id(self, next_id: int) -> Self:
        """Undo frees a hero's id for the next thing that is made, which must not inherit their notes.

        Their phone still has them, and sends them again once it has another hero.
        """
        if all(one.hero < next_id for one in self.receipts):
            return self
        notes = tuple(one for one in self.notes if one.heading != "own" or one.hero < next_id)
        return type(self)(notes, tuple(one for one in self.receipts if one.hero < next_id))
