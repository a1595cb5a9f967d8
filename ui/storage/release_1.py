"""The pages and half-typed forms that release 1 stored: a route, and flat fields such as "tags.2.name".

Each becomes a page's id, what it was opened with, and edits by path.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from typing import Any

IDS = {
    "campaigns.home.new_campaign": "campaigns.new",
    "campaigns.links.received": "links.received",
    "campaigns.manage.erase": "campaigns.erase",
    "campaigns.manage.manage": "campaigns.manage",
    "campaigns.settings.about": "about",
    "campaigns.settings.rename": "campaigns.rename",
    "campaigns.settings.settings": "settings",
    "campaigns.settings.shortcuts": "shortcuts",
    "campaigns.settings.stat_names": "doubledown.stat_names",
    "checks.act.act": "checks.act",
    "checks.plans.plan_form": "checks.plan",
    "checks.plans.plans": "checks.plans",
    "checks.solo.check": "checks.solo",
    "checks.solo.result": "checks.solo_result",
    "checks.stakes.edit": "checks.stakes",
    "doubledown.advance.advance": "doubledown.advance",
    "doubledown.choice.choice": "doubledown.choice",
    "doubledown.choice.death_roll": "doubledown.death_roll",
    "doubledown.downtime.end_night": "doubledown.end_night",
    "doubledown.downtime.gift": "doubledown.gift",
    "doubledown.downtime.rest": "doubledown.rest",
    "doubledown.enemy_form.add_enemy": "doubledown.new_enemy",
    "doubledown.enemy_form.edit_enemy": "doubledown.edit_enemy",
    "doubledown.hero_form.hero_form": "doubledown.new_hero",
    "doubledown.hero_form.side_sheet_form": "doubledown.edit_side_sheet",
    "doubledown.member.enemy": "doubledown.enemy",
    "doubledown.member.hero": "doubledown.hero",
    "doubledown.member.side_sheet": "doubledown.side_sheet",
    "doubledown.party.farewell": "doubledown.farewell",
    "doubledown.party.party": "doubledown.party",
    "doubledown.roll.roll": "doubledown.roll",
    "doubledown.scene.name_side": "doubledown.side",
    "doubledown.scene.scene": "doubledown.scene",
    "doubledown.scene.start_scene": "doubledown.start_scene",
    "doubledown.spend.tension": "doubledown.tension",
    "journal.journal": "journal",
    "journal.note": "journal.note",
    "menu.add": "add",
    "menu.menu": "menu",
    "osrplus.forms.hero_form": "osrplus.edit_hero",
    "osrplus.forms.shared_tags": "osrplus.shared_tags",
    "osrplus.hero.hero": "osrplus.hero",
    "osrplus.hero.new_night": "osrplus.new_night",
    "osrplus.hero.rest": "osrplus.rest",
    "players.players": "players",
    "prep.encounters.encounter_form": "doubledown.encounter",
    "prep.encounters.encounters": "doubledown.encounters",
    "prep.forecast.forecast": "doubledown.forecast",
    "prep.library.edit": "doubledown.library_edit",
    "prep.library.entry": "doubledown.library_entry",
    "prep.library.library": "doubledown.library",
    "prep.library.new": "doubledown.library_new",
    "prep.paste.paste": "doubledown.paste",
    "reference.printing.printing": "print",
    "reference.rules.rules": "rules",
}

Fields = dict[str, Any]
Edit = tuple[str, Any]


def pages(frames: list[Any]) -> list[Fields]:
    found = []
    for frame in frames:
        # It may be damaged in any way, and is then not worth more than the pages around it.
        with suppress(AttributeError, LookupError, TypeError, ValueError):
            found.append(_page(*frame))
    return found


def drafts(by_subject: Fields) -> list[Fields]:
    """Each was kept under the JSON of its route and what it was opened with."""
    routes = {subject: re.match(r'\["([\w.]+)"', subject) for subject in by_subject}
    return pages([[route[1], by_subject[subject]] for subject, route in routes.items() if route])


def _page(route: str, fields: Fields) -> Fields:
    page_id, given = IDS[route], fields.get("@opened_with", {})
    if page_id == "doubledown.new_hero" and given.get("who"):
        page_id = "doubledown.edit_hero"
    opened = {
        name: value for name, value in given.items() if "." not in name and name not in ("rival", "against")
    }
    if page_id == "doubledown.roll":
        opened["attacks"] = given.get("rival", True) is not None
    flat = {name: value for name, value in fields.items() if not name.startswith("@")}
    # A list is given its length before its rows.
    edits = sorted(
        _CONVERTERS.get(page_id, Fields.items)(flat), key=lambda edit: not edit[0].endswith("count")
    )
    return {"id": page_id, "opened": opened, "edits": edits}


def _roll(fields: Fields) -> Iterator[Edit]:
    """A party's fields were named after its id."""
    parties: dict[str, Fields] = {}
    for name, value in fields.items():
        who, _, own = name.partition(".")
        if own == "tag" and not isinstance(value, int):
            parties.setdefault(who, {})["enemy_tag"] = value or ""
        elif own:
            parties.setdefault(who, {})[own] = value
        elif name == "rival":
            yield from (("rival", value), ("attacks", value is not None))
        elif value is not None:
            yield name, value
    yield "picks", [{"id": int(who), **picks} for who, picks in parties.items()]


def _spend(fields: Fields) -> Iterator[Edit]:
    """A purchase was "kind.on.nth", and held only what differed from the usual spend."""
    changes = []
    for name, amount in fields.items():
        if found := re.fullmatch(r"([a-z_]+)\.(\d+|None)\.(\d+)", name):
            on, note = None if found[2] == "None" else int(found[2]), fields.get(f"{name}.note", "")
            changes.append({"kind": found[1], "on": on, "nth": int(found[3]), "amount": amount, "note": note})
    yield from (("spend.changes", changes), ("spend.is_open", bool(changes)))


def _act(fields: Fields) -> Iterator[Edit]:
    """Each act's fields were named after its number, and the one in play is the last."""
    act = max((name[0] for name in fields if name[1:] in (".attribute", ".roles")), default=None)
    if act:
        roles = {role: _role(key) for role, key in fields.get(f"{act}.roles", {}).items()}
        yield "casting", {"attribute": fields.get(f"{act}.attribute"), **roles}
    yield "prize", fields.get("prize")


def _role(key: str) -> Fields:
    ids = [] if key == "none" else list(map(int, key.split(".")))
    return {"ids": ids}


def _start_scene(fields: Fields) -> Iterator[Edit]:
    yield from (("sides.count" if name == "count" else name, value) for name, value in fields.items())
    moved = {
        name.removeprefix("member."): side for name, side in fields.items() if name.startswith("member.")
    }
    yield "moved", [{"who": int(who), "side": side} for who, side in moved.items()]


def _picker(fields: Fields) -> Iterator[Edit]:
    yield from ((name, value) for name, value in fields.items() if name not in ("query", "counts", "results"))
    yield "picker.query", fields.get("query", "")
    if "counts" in fields:
        yield "picker.counts", [{"name": name, "count": count} for name, count in fields["counts"].items()]
    if isinstance(fields.get("against"), int):
        yield "encounter", fields["against"]
    yield "from_library", fields.get("against") == "library"


def _renaming(**names: str) -> Callable[[Fields], Iterator[Edit]]:
    return lambda fields: ((names.get(name, name), value) for name, value in fields.items())


def _gift(fields: Fields) -> Iterator[Edit]:
    yield from fields.items()
    if "hero" in fields:
        yield "heroes", [fields["hero"]]


_CONVERTERS: dict[str, Callable[[Fields], Iterable[Edit]]] = {
    "checks.act": _act,
    "doubledown.choice": _spend,
    "doubledown.tension": _spend,
    "doubledown.encounter": _picker,
    "doubledown.forecast": _picker,
    "doubledown.gift": _gift,
    "doubledown.roll": _roll,
    "doubledown.start_scene": _start_scene,
    "doubledown.stat_names": _renaming(count="stats.count"),
    "doubledown.edit_side_sheet": _renaming(out="is_out"),
    "doubledown.new_enemy": _renaming(count="arrival.count", side="arrival.side"),
    "doubledown.library_entry": _renaming(count="arrival.count", side="arrival.side"),
}
