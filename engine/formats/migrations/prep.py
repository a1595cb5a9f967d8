"""Steps for adventures, and whatever else is prepared."""

from typing import Any

from .rewriting import each


def gather_loose_scenes(campaign: Any) -> None:
    """Encounters and prepared checks become scenes of the adventure with id 0, which holds the loose ones."""
    encounters = [one for game in each(campaign, "game") for one in game.pop("encounters", ())]
    plans = [one for checks in each(campaign, "checks") for one in checks.pop("prepared", ())]
    for encounter in encounters:
        encounter["setup"] = {"kind": "doubledown", "foes": encounter.pop("groups")}
    for plan in plans:
        plan["acts"] = [{"stakes": stakes} for stakes in plan.pop("stakes")]
    campaign["prep"] = campaign.pop("stored_prep", {})
    adventures = campaign["prep"].setdefault("adventures", [])
    if scenes := sorted([*encounters, *plans], key=lambda scene: scene["id"]):
        if all(one["id"] for one in adventures):
            adventures.append({"id": 0, "name": "Loose scenes"})
        loose = next(one for one in adventures if not one["id"])
        loose |= {"scenes": [*loose.get("scenes", ()), *scenes], "deleted": False}


def know_if_turns_were_taken(campaign: Any) -> None:
    """The scene that is on has had turns if it brought an action scene's sides."""
    sides = {side["id"] for at in ("scene", "last_scene") for side in each(campaign, f"game.{at}.sides.*")}
    for prep in each(campaign, "prep"):
        prep["has_had_turns"] = not sides.isdisjoint(prep.get("brought", ()))
