"""Steps for a Double Down table."""

from typing import Any

from .rewriting import each, rename


def rename_stats(campaign: Any) -> None:
    for game in each(campaign, "game"):
        rename(game, "stats", "stat_names")
