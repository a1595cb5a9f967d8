"""A forecast, as background work."""

from collections.abc import Iterator, Sequence
from random import Random

from engine.doubledown.prep.forecast import POLICIES, Forecast, simulate
from engine.doubledown.table.enemy import StatBlock
from engine.doubledown.table.state import Table

# A pause reads the clock, which is a call into the browser.
TURNS_PER_PAUSE = 16


def simulation(
    table: Table, enemies: Sequence[tuple[StatBlock, int]], fights: int, seed: int | None = None
) -> Iterator[list[Forecast]]:
    """Each policy's forecast so far, every few turns. The last is the result."""
    # Not the table's dice, which cost a call into the browser for each roll.
    chance = Random(seed).random
    done: list[Forecast] = []
    for policy in POLICIES:
        turns = simulate(table, enemies, policy, fights, lambda sides: int(chance() * sides) + 1)
        for turn, forecast in enumerate(turns):
            if turn % TURNS_PER_PAUSE == 0:
                yield [*done, forecast]
        done.append(forecast)
    yield done
