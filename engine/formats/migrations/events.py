"""Steps for the journal's entries."""

import re
from typing import Any

from .rewriting import each

# What each kind of fact calls the fields that version 2 shared between them all.
_FIELDS = {
    "chapter": {"name": "what"},
    "scene": {"name": "what"},
    "ending": {"how": "what"},
    "hero_fell": {"name": "who", "died": "died"},
    "enemy_fell": {"name": "who"},
    "roll": {"hero": "hero", "succeeded": "yes"},
    "gamble": {"hero": "hero", "name": "who", "percent": "chance", "won": "yes"},
    "tag": {"holder": "who", "tag": "what", "level": "amount"},
    "experience": {"heroes": "heroes", "experience": "amount"},
    "complication": {"text": "what"},
    "met": {"name": "who"},
}


def type_facts(entry: Any) -> None:
    """Release 1's events, which version 2 kept as they were, say who fell only in their sentences."""
    for event in each(entry, "events.*"):
        event["facts"] = [_typed(**fact) for fact in event.get("facts", ())]
        is_a_fall = event.get("kind") in ("went_out", "died") and not event["facts"]
        if fell := is_a_fall and re.match(r"(.*?) (is OUT|dies)\.($| One last deed)", event["text"]):
            event["facts"] = [{"kind": "hero_fell", "name": fell[1], "died": fell[2] == "dies"}]


def _typed(kind: str, **fields: Any) -> dict[str, Any]:
    old: dict[str, Any] = {"who": "", "what": "", "heroes": [], "amount": 0, "chance": 0} | fields
    old |= {"hero": next(iter(old["heroes"]), 0), "yes": bool(old["amount"]), "died": old["what"] == "died"}
    # Version 2 claimed this of any scene that left no enemy standing, a lost chase too.
    if (kind, old["what"]) == ("ending", "The heroes came through."):
        old["what"] = ""
    if kind == "fell":
        kind = "hero_fell" if old["heroes"] else "enemy_fell"
    return {"kind": kind} | {name: old[was] for name, was in _FIELDS[kind].items()}
