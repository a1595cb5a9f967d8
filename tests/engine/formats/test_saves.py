import codecs
import json
from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

from engine.core.refusal import Refusal
from engine.exports import export_sessions, import_sessions, join, split
from engine.formats import migrations
from engine.seats.view import player_view
from engine.session import Session
from tests.engine.random_play import Player, seeded_dice
from tests.paths import SAVES

GAME, CHECKS = "campaign.game", "campaign.checks"
BITES = [{"name": "Bite", "level": 1}] * 2


def text_of(game):
    return (SAVES / f"v1-{game}.json").read_text("utf-8")


def session_of(game):
    return import_sessions(text_of(game).encode())[0]


def edited(game, path, value):
    data = json.loads(text_of(game))
    *steps, last = (int(step) if step.lstrip("-").isdigit() else step for step in path.split("."))
    place = data["sessions"][0]
    for step in steps:
        place = place[step]
    place[last] = value
    return json.dumps(data).encode()


def envelope(**changes):
    return json.dumps({"format": "table-stakes", "version": 1, "sessions": []} | changes).encode()


@pytest.mark.parametrize(
    ("raw", "reason"),
    [
        (b"", "empty"),
        (codecs.BOM_UTF8 + b" \r\n", "empty"),
        (b"name,bonus,health\nRat,0,1", "not a Table Stakes file"),
        (b'{"name": "another app"}', "not a Table Stakes file"),
        (b"[1, 2]", "not a Table Stakes file"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR\xff\xfe", "not UTF-8 text"),
        (b'{"format":\n"table-stakes",,}', "damaged at line 2"),
        (b" " * 20_000_001, "too big: the limit is 20 MB"),
        (b"[" * 100_000, "nested too deeply"),
        (envelope(version=99), "newer version"),
        (b"```json\n" + envelope() + b"\n```", "other text before"),
        (b"// Thursday's game\n" + envelope(), "other text before"),
        (envelope(version=None), "no version number"),
        (envelope(version="1"), "plain whole number"),
        (envelope(version=1.0), "plain whole number"),
        (envelope(), "no campaign"),
        (envelope(sessions=[{}] * 101), "more than 100 campaigns"),
        (envelope(sessions=[{}]), "Campaign is missing"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause(raw, reason):
    with pytest.raises(Refusal, match=reason):
        import_sessions(raw)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_cut_off_anywhere_says_so(encoding):
    raw = export_sessions([Session.start('Zoë’s "龍" \\ {[')]).encode(encoding)
    for end in range(4, len(raw)):
        with pytest.raises(Refusal, match="cut off"):
            import_sessions(raw[:end])


@pytest.mark.parametrize(
    ("game", "path", "value", "reason"),
    [
        ("doubledown", f"{GAME}.heroes.0.stress", 9, "heroes.0.stress.*from 0 to 8"),
        ("doubledown", f"{GAME}.heroes.0.stress", 1.5, "whole number"),
        ("doubledown", f"{GAME}.heroes.0.name", "", "Name cannot be empty"),
        ("doubledown", f"{GAME}.heroes.0.wings", 2, "no such field as 'wings'"),
        ("doubledown", f"{GAME}.heroes.0.stats", [3] * 12, "stats do not match"),
        ("doubledown", f"{GAME}.heroes.0.tags.0.id", 0, "id is out of range"),
        ("doubledown", f"{GAME}.heroes.0.tags.0.id", 7, "share an id"),
        ("doubledown", f"{GAME}.kind", "chess", "one of: doubledown, osrplus"),
        ("doubledown", f"{GAME}.enemies.0.health", 50, "more than 5 health"),
        ("doubledown", f"{GAME}.enemies.0.used", ["Song"], "tag that it does not have"),
        ("doubledown", f"{GAME}.library.0.tags", BITES, "library.0.tags.1.name.*two tags called Bite"),
        ("doubledown", f"{GAME}.scene.sides.0.members", [999], "someone who is not here"),
        ("doubledown", f"{GAME}.scene.to_act", 999, "side that is not in the scene"),
        ("doubledown", f"{GAME}.side_sheets.0.owners", [999], "owner who is not here"),
        ("doubledown", f"{GAME}.roll.starter.who", 999, "roll in progress"),
        ("doubledown", f"{GAME}.roll.starter.die", 21, "from 1 to 20"),
        ("doubledown", f"{GAME}.roll.rival", None, "a difficulty or a rival"),
        ("doubledown", f"{GAME}.falls", [{"hero": 999}], "death roll names"),
        ("doubledown", f"{GAME}.falls", [{"hero": 1}], "death roll names"),
        ("doubledown", "campaign.next_id", 2, "id is out of range"),
        ("doubledown", "journal.pages.0.entries.0.number", 500, "journal is out of order"),
        ("doubledown", "journal.pages.0.entries.0.events.0.text", "\ud800", "cannot be shown"),
        ("doubledown", "undo_steps.0.patch", {"wings": [2]}, "undo step"),
        ("doubledown", "undo_steps.0.patch", {"game": {"heroes": {"99": {}}}}, "undo step"),
        ("doubledown", "undo_steps.0.patch", {"game": {"tension": [-1]}}, "undo step.*Tension must be"),
        ("doubledown", "redo_steps.0.patch", {"game": {"heroes": [[]]}}, "undo step.*not here"),
        ("doubledown", "undo_steps.-1.patch", {"game": {"library": {"0": {"tags": [BITES]}}}}, "two tags"),
        ("doubledown", "journal.pages.0.entries.19.number", 30, "journal is out of order"),
        ("osrplus", f"{GAME}.heroes.0.attributes", [3, 3], "too few attributes"),
        ("osrplus", f"{CHECKS}.solo.hero", 999, "hero who is not here"),
        ("osrplus", f"{CHECKS}.solo.attempt.throws", [], "no die"),
        ("osrplus", f"{CHECKS}.solo.attempt.throws", [{"faces": [3, 4, 5]}], "more dice than"),
        ("osrplus", f"{CHECKS}.scene.acts.0.attempt.throws", [{"faces": [1, 1, 1, 1]}], "more dice than"),
        ("osrplus", f"{CHECKS}.scene.acts.2.settled", True, "out of order"),
        ("osrplus", f"{CHECKS}.prepared.0.stakes", [{}, {}], "one act or three"),
    ],
    ids=ascii,
)
def test_a_dangling_id_an_impossible_value_or_a_bad_undo_step_is_named(game, path, value, reason):
    with pytest.raises(Refusal, match=reason):
        import_sessions(edited(game, path, value))


def test_a_roll_that_no_command_could_start_is_refused():
    roll = json.loads(text_of("doubledown"))["sessions"][0]["campaign"]["game"]["roll"]
    (enemy,) = (effort for effort in (roll["starter"], roll["rival"]) if effort["is_enemy"])
    for changes, reason in (
        ({"rival": roll["starter"]}, "two different parties"),
        ({"starter": enemy, "rival": None, "difficulty": 10}, "Only a hero"),
    ):
        with pytest.raises(Refusal, match=reason):
            import_sessions(edited("doubledown", f"{GAME}.roll", roll | changes))


def places(data):
    for key in data if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from places(data[key])


def mutated(game, rng):
    data = json.loads(text_of(game))
    session = data["sessions"][0]
    # A short history is quick to read, and leaves more of the mutations to the campaign.
    session["undo_steps"], session["journal"]["pages"] = (
        session["undo_steps"][-3:],
        session["journal"]["pages"][-1:],
    )
    found = list(places(data))
    (parent, key), (other, other_key) = rng.choice(found), rng.choice(found)
    if rng.random() < 0.2:
        del parent[key]
    elif type(parent[key]) is int and rng.random() < 0.7:
        parent[key] = rng.randint(0, 40)
    else:
        junk = (
            None,
            True,
            False,
            0,
            -1,
            10**30,
            0.5,
            float("nan"),
            "",
            "{}",
            "\udc00",
            [],
            {},
            [[]],
            [0, 0, []],
        )
        parent[key] = rng.choice([*junk, *[json.loads(json.dumps(other[other_key]))] * 4])
    return json.dumps(data).encode()


@pytest.mark.parametrize("game", ["doubledown", "osrplus"])
def test_a_mutated_file_is_refused_or_else_can_be_played_and_saved(game):
    rng, player, dice, opened = Random(1), Player(1), seeded_dice(1), 0
    for _ in range(300):
        with suppress(Refusal):
            (session,) = import_sessions(mutated(game, rng))
            opened += 1
            for _ in range(5):
                player_view(session)
                with suppress(Refusal):
                    session = session.apply(player.command(session.campaign), dice)
            export_sessions([session]).encode()
    assert 20 < opened < 280


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("escaped", [False, True])
def test_a_file_saved_again_by_an_editor_imports_the_same(encoding, escaped):
    text = json.dumps(json.loads(text_of("osrplus")), indent="\t", sort_keys=True, ensure_ascii=escaped)
    assert import_sessions(f"{text}\n".replace("\n", "\r\n").encode(encoding)) == (session_of("osrplus"),)


def test_several_campaigns_share_a_file():
    sessions = session_of("doubledown"), session_of("osrplus")
    assert import_sessions(export_sessions(sessions).encode()) == sessions


def test_a_stored_head_is_a_whole_save_by_itself():
    session = session_of("doubledown")
    head, pages = split(session)
    assert pages
    assert import_sessions(head.encode())[0].campaign == join(head, {}).campaign == session.campaign


def test_a_damaged_journal_page_is_refused_or_on_request_left_out():
    session = session_of("doubledown")
    head, pages = split(session)
    for damaged in (pages[1][:100], pages[21]):
        with pytest.raises(Refusal, match="page of its journal"):
            join(head, pages | {1: damaged})
        assert join(head, pages | {1: damaged}, salvage=True).journal.pages == session.journal.pages[1:]


def shout_the_name(campaign):
    campaign["name"] += "!"


def shout_the_entry(entry):
    entry["events"][0]["text"] += "!"


def add_two_versions(monkeypatch):
    steps = migrations.Version(campaign=(shout_the_name,), entry=(shout_the_entry,))
    monkeypatch.setitem(migrations.VERSIONS, migrations.VERSION + 1, steps)
    monkeypatch.setitem(migrations.VERSIONS, migrations.VERSION + 2, steps)
    monkeypatch.setattr(migrations, "VERSION", migrations.VERSION + 2)


def test_an_old_save_passes_through_each_later_migration_once(monkeypatch):
    old = session_of("doubledown")
    text, stored = export_sessions([old]), split(old)
    add_two_versions(monkeypatch)
    (new,) = import_sessions(text.encode())
    assert all(entry.events[0].text.endswith("!!") for entry in new.journal.newest_first())
    assert join(*stored) == new
    assert join(stored[0], split(new)[1]) == new, "a crash left new pages under the old head"
    assert import_sessions(export_sessions([new]).encode()) == (new,)
    assert new.redo().campaign.name == "The Ember Road!!"
    while old.undo_steps:
        old, new = old.undo(), new.undo()
        assert new.campaign == replace(old.campaign, name=f"{old.campaign.name}!!")
    assert new.campaign.name == "The dragon fight!!"


@pytest.mark.parametrize("session", [{"campaign": None}, {"journal": {"pages": [{"entries": [{}]}]}}])
def test_an_old_save_too_damaged_to_migrate_is_refused(monkeypatch, session):
    add_two_versions(monkeypatch)
    with pytest.raises(Refusal, match="older version"):
        import_sessions(envelope(sessions=[session]))
