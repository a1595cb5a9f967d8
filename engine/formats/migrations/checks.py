"""Steps for scene checks."""

from typing import Any

from .rewriting import each

ACTS = ("checks.scene.acts.*", "checks.aside.*.acts.*")


def list_those_set_aside(campaign: Any) -> None:
    """Version 1 could set only one aside."""
    for checks in each(campaign, "checks"):
        if scene := checks.pop("set_aside", None):
            checks["aside"] = [scene]
        checks.setdefault("aside", [])


def label_wagers(campaign: Any) -> None:
    """In version 1 an accepted wager was the sum's last term, and was called a raise."""
    for act in each(campaign, *ACTS):
        offer, parts = act.get("raised") or {}, act.get("attempt", {}).get("parts")
        if parts and (offer.get("kind"), offer.get("state")) == ("wager", "accepted"):
            parts[-1]["label"] = "Wager"


def know_leaders_by_id(campaign: Any) -> None:
    """Version 2 kept only a leader's name. If that fits several heroes or none, the GM throws their die."""
    heroes = each(campaign, "game.heroes.*")
    for act in each(campaign, *ACTS):
        ids = [hero["id"] for hero in heroes if hero["name"] == act.get("leader")]
        act["leader_id"] = ids[0] if len(ids) == 1 else None


def keep_prepared_names_secret(campaign: Any) -> None:
    """Version 2 showed players the name of a scene that played as a check."""
    prepared = [scene["name"] for scene in each(campaign, "prep.adventures.*.scenes.*")]
    for check in each(campaign, "checks.scene", "checks.aside.*"):
        check["is_name_secret"] = check["name"] in prepared


def keep_names_from_recaps(entry: Any) -> None:
    """An entry does not say whether its check was prepared, so none is named in the players' recap."""
    for event in each(entry, "events.*"):
        for fact in each(event, "facts.*"):
            if (event.get("kind"), fact["kind"]) == ("settled", "scene"):
                fact["is_name_secret"] = True
