"""Steps for a Double Down table."""

from typing import Any

from .rewriting import each, rename


def rename_stats(campaign: Any) -> None:
    for game in each(campaign, "game"):
        rename(game, "stats", "stat_names")


def keep_enemies_off_stage(campaign: Any) -> None:
    """Version 2 forgot who was hidden once a scene ended. Ids show who was there by then, and not in it."""
    for game in each(campaign, "game"):
        sides = [] if game.get("scene") else each(game, "last_scene.sides.*")
        present = [who for side in sides for who in (side["id"], *side.get("members", ()))]
        for enemy in each(game, "enemies.*"):
            enemy["off_stage"] = enemy["id"] not in present and enemy["id"] < max(present, default=0)
