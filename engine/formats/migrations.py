"""Each function turns the JSON of one session, undo patches included, into the next version's."""

from collections.abc import Iterator
from typing import Any


def to_version_2(session: Any) -> Any:
    """The stats' names are kept apart from those in play, and any number of checks can be set aside."""
    _whole_campaign(session.get("campaign", {}))
    for patch in _patches(session):
        game, checks = patch.get("game", {}), patch.get("checks", {})
        _rename(game, "stats", "stat_names")
        if "set_aside" in checks:
            # A list replaces the one scene check, and an object goes inside it.
            was = checks.pop("set_aside")
            checks["aside"] = [_as_list(was[0])] if isinstance(was, list) else {"0": was}
    return session


def _whole_campaign(campaign: Any) -> None:
    _rename(campaign.get("game", {}), "stats", "stat_names")
    checks = campaign.get("checks", {})
    if "set_aside" in checks:
        checks["aside"] = _as_list(checks.pop("set_aside"))
    for scene in (*_as_list(checks.get("scene")), *checks.get("aside", ())):
        for act in scene["acts"]:
            _label_wager(act)


def _label_wager(act: Any) -> None:
    """An accepted wager was the sum's last term, and was called a raise."""
    offer, parts = act.get("raised") or {}, act.get("attempt", {}).get("parts")
    if parts and (offer.get("kind"), offer.get("state")) == ("wager", "accepted"):
        parts[-1]["label"] = "Wager"


def _patches(session: Any) -> Iterator[Any]:
    for steps in ("undo_steps", "redo_steps"):
        yield from (step["patch"] for step in session.get(steps, ()))


def _rename(record: Any, old: str, new: str) -> None:
    if old in record:
        record[new] = record.pop(old)


def _as_list(value: Any) -> list[Any]:
    return [] if value is None else [value]
