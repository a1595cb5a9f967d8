"""What settling a roll will do, in a few words, read off the table that it leaves."""

from collections import Counter

from ...core.words import counted, listed
from ..table.hero import Hero, Holder
from ..table.state import Table
from .rolls import roll_of
from .spending import Spend, costs


def aftermath(table: Table, after: Table, spends: tuple[Spend, ...]) -> dict[int | None, str]:
    """By the id of whoever it happens to, or under None for everything else."""
    roll = roll_of(table)
    told: dict[int | None, str] = {}
    for was, now in zip(table.enemies, after.enemies, strict=True):
        if now.health < was.health:
            told[now.id] = (
                f"{now.name} {f'takes {was.health - now.health} damage' if now.health else 'is defeated'}"
            )
    for before, holder in zip(table.holders, after.holders, strict=True):
        if before is not holder and (fate := _fate(before, holder)):
            told[holder.id] = f"{holder.name} {fate}"
    rest = [f"{after.tension - table.tension} tension"] if after.tension > table.tension else []
    rest += [
        f"{b.name} {b.filled}/{b.size}" for a, b in zip(table.clocks, after.clocks, strict=True) if a != b
    ]
    rest += _bought(spends)
    if (lapsing := roll.boons + roll.banes - sum(costs(spends))) > 0:
        rest.append(f"{lapsing} unspent")
    return told | ({None: ", ".join(rest)} if rest else {})


def _fate(was: Holder, now: Holder) -> str:
    change = now.stress - was.stress if isinstance(was, Hero) and isinstance(now, Hero) else 0
    stress = [f"{'takes' if change > 0 else 'recovers'} {abs(change)} stress"] if change else []
    return listed([*stress, *(["goes OUT"] if now.is_out and not was.is_out else [])])


def _bought(spends: tuple[Spend, ...]) -> list[str]:
    times = Counter(spend.kind for spend in spends)
    verbs = {"recover_tag": "recovered", "one_use_tag": "gained"}
    tags = [f"{counted(count, 'tag')} {verbs[kind]}" for kind, count in times.items() if kind in verbs]
    story = [f"a {kind}" for kind in ("reward", "complication") if kind in times]
    return [*tags, *story]
