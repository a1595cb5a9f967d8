"""Exports that release 2's code made in random play, with long undo and redo. Never regenerate them.

They were picked so that, between them, their steps change every part of a campaign.
"""

import json
import lzma
from functools import cache

import pytest

from engine.exports import export_sessions, import_sessions, journal_entries
from engine.formats.codec import to_data
from engine.formats.migrations.rewriting import patched
from tests.paths import SAVES


@cache
def exports():
    return json.loads(lzma.decompress((SAVES / "v2-played.json.xz").read_bytes()))


def values(data):
    """Every text and number, wherever it is kept, so that a migration may move them."""
    if isinstance(data, dict | list):
        return {one for part in (data.values() if isinstance(data, dict) else data) for one in values(part)}
    return {data} if data and data is not True else set()


def sheets(campaign):
    game, numbers = campaign["game"], ("id", "name", "stats", "attributes", "stress", "wounds", "health")
    return [[one.get(name) for name in numbers] for one in (*game["heroes"], *game.get("enemies", ()))]


@pytest.mark.parametrize("number", range(13))
def test_it_opens_whole_in_every_state_that_undo_and_redo_reach(number):
    (old,), (opened,) = json.loads(exports()[number])["sessions"], import_sessions(exports()[number].encode())
    for way in ("undo", "redo"):
        was, session = old["campaign"], opened
        assert old[f"{way}_steps"]
        for step in [{"patch": {}}, *reversed(old[f"{way}_steps"])]:
            if "entry" in step:
                session = getattr(session, way)()
            was, now = patched(was, step["patch"]), to_data(session.campaign)
            assert values(was) - values(now) == set()
            assert sheets(was) == sheets(now)
    entries = journal_entries(opened)
    assert [entry.number for entry in entries] == list(range(1, len(entries) + 1))
    for entry in (entry for page in old["journal"]["pages"] for entry in page["entries"]):
        assert [one.text for one in entries[entry["number"] - 1].events] == [
            one["text"] for one in entry["events"]
        ]
    assert import_sessions(export_sessions([opened]).encode()) == (opened,)


def test_a_rescued_export_opens_though_its_pages_say_versions_of_their_own():
    (opened,) = import_sessions(exports()[0].encode())
    rescued = json.loads(export_sessions([opened]))
    old = json.loads(exports()[0])["sessions"][0]["journal"]["pages"]
    pages = rescued["sessions"][0]["journal"]["pages"]
    for version, stored in ((rescued["version"], pages), (2, old)):
        rescued["sessions"][0]["journal"]["pages"] = [{"version": version, **page} for page in stored]
        assert import_sessions(json.dumps(rescued).encode()) == (opened,)
