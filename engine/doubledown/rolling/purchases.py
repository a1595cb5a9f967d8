"""A spend as it is being chosen. What was picked is carried over a change to the roll, as far as it fits."""

from dataclasses import dataclass, replace
from typing import Literal, NamedTuple

from ...core.words import counted
from ..table.hero import OUT, Hero
from ..table.roll import Roll
from ..table.state import Table
from .spending import BANE_KINDS, BaneKind, BoonKind, Spend
from .suggestions import diversions, suggested_spends

Kind = Literal[BoonKind, BaneKind]
Key = tuple[Kind, int | None, int]
ANY_AMOUNT = 99


@dataclass(frozen=True)
class Purchase:
    """`nth` tells one holder's one-use tags apart. With no `amount`, only its note was set by hand."""

    kind: Kind
    on: int | None = None
    nth: int = 0
    amount: int | None = 0
    note: str = ""

    @property
    def key(self) -> Key:
        return self.kind, self.on, self.nth

    @property
    def is_bane(self) -> bool:
        return self.kind in BANE_KINDS

    def cost(self, amount: int) -> int:
        return Spend(self.kind, self.on, amount).cost if amount else 0


@dataclass(frozen=True)
class Wishes:
    """All the banes go one `way`. The `changes` were made by hand, with these `boons` and `banes` to spend.

    A correction never rewrites them, so its reverse brings back whatever it ruled out.
    """

    changes: tuple[Purchase, ...] = ()
    way: Purchase | None = None
    boons: int = 0
    banes: int = 0


class Basket(NamedTuple):
    """What the wishes come to now, and each that could not be kept, in words."""

    amounts: dict[Key, int]
    spends: tuple[Spend, ...]
    lost: list[str]


def pools(table: Table, roll: Roll | None) -> tuple[int, int]:
    """Boons and banes. With no roll, the banes come from tension."""
    return (roll.boons, roll.banes) if roll else (0, table.tension)


def basket(table: Table, roll: Roll | None, wishes: Wishes) -> Basket:
    """What was picked by hand comes first, and the usual spend takes what is left."""
    usual, lost = _usual(table, roll, wishes)
    left = list(pools(table, roll))
    # Whoever overspends on purpose is asked to override. A correction must not overspend for them.
    is_changed = (left[0] != wishes.boons, left[1] != wishes.banes)
    by_hand = {one.key: one for one in wishes.changes if one.amount is not None}
    amounts = dict.fromkeys([one.key for one in usual], 0)
    for one in (*by_hand.values(), *(one for one in usual if one.key not in by_hand)):
        wanted, is_by_hand = one.amount or 0, one.key in by_hand
        amount = min(wanted, room_for(table, one))
        while amount and one.cost(amount) > left[one.is_bane] and (is_changed[one.is_bane] or not is_by_hand):
            amount -= 1
        if is_by_hand and amount < wanted:
            lost.append(_told(table, one) + (f" (now {amount})" if amount else ""))
        amounts[one.key] = amount
        left[one.is_bane] -= one.cost(amount)
    notes = {one.key: one.note.strip() for one in wishes.changes}
    spends = (Spend(key[0], key[1], n, notes.get(key, "")) for key, n in amounts.items() if n)
    return Basket(amounts, tuple(spends), lost)


def room_for(table: Table, one: Purchase) -> int:
    """The most of it that could be bought, whatever the price."""
    holder = next((holder for holder in table.holders if holder.id == one.on), None)
    match one.kind:
        case "stress" if isinstance(holder, Hero):
            return OUT - holder.stress
        case "stress":
            return ANY_AMOUNT if holder and not holder.is_out else 0
        case "recover_stress":
            return holder.stress if isinstance(holder, Hero) else 0
        case "recover_tag":
            return sum(tag.id == one.on and tag.exhausted for each in table.holders for tag in each.tags)
        case "one_use_tag":
            return 5 if holder else 0
        case "progress" | "threat":
            return sum(c.left for c in table.clocks if c.id == one.on and c.is_threat == one.is_bane)
    return ANY_AMOUNT


def _usual(table: Table, roll: Roll | None, wishes: Wishes) -> tuple[list[Purchase], list[str]]:
    if not roll:
        return [], []
    spends, lost = suggested_spends(table, roll), []
    if way := wishes.way:
        chosen = next((one for one in diversions(table, roll) if (one.kind, one.on, 0) == way.key), None)
        if chosen:
            spends = (*(one for one in spends if one.kind not in BANE_KINDS), *chosen.spends)
        elif all((one.kind, one.on, 0) != way.key for one in spends):
            noted = next((one for one in wishes.changes if one.key == way.key), way)
            lost.append(_told(table, replace(noted, amount=None)))
    return [Purchase(one.kind, one.on, 0, one.amount) for one in spends], lost


def _told(table: Table, one: Purchase) -> str:
    names = {thing.id: thing.name for rows in (table.holders, table.clocks) for thing in rows}
    name, amount = names.get(one.on or 0, "one that is gone"), f"{one.amount} " if one.amount else ""
    note = f" “{one.note.strip()}”" if one.note.strip() else ""
    match one.kind:
        case "stress":
            return f"{amount}stress on {name}"
        case "recover_stress":
            return f"recovering {amount}stress for {name}"
        case "recover_tag":
            found = table.find_tag(one.on)
            return f"recovering {found[1].label if found else 'a tag'}"
        case "one_use_tag":
            return f"the {one.amount}◆ one-use tag{note} for {name}"
        case "progress" | "threat":
            return f"{counted(one.amount, 'segment') if one.amount else 'segments'} of {name}"
        case "tension":
            return f"{amount}tension"
    price = f" for {counted(one.amount, 'bane' if one.is_bane else 'boon')}" if one.amount else ""
    return f"the {one.kind}{note}{price}"
