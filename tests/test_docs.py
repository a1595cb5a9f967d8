import re
from pathlib import Path

from engine import api

ROOT = Path(__file__).parent.parent


def test_every_public_name_is_documented():
    text = (ROOT / "docs" / "library.md").read_text("utf-8")
    assert [name for name in api.__all__ if not re.search(f"`{name}[`(.]", text)] == []


def test_every_attribute_that_is_promised_is_there_and_holds_plain_values():
    session = api.import_sessions((ROOT / "tests/saves/v2-doubledown.json").read_bytes())[0]
    roster = api.import_sessions((ROOT / "tests/saves/v2-osrplus.json").read_bytes())[0].campaign.roster
    table, entries = session.campaign.table, api.journal_entries(session)
    block = next(enemy.block for enemy in table.enemies if enemy.block.tags)
    things = {
        "A session": session,
        "A campaign": session.campaign,
        "A table": table,
        "A hero": table.heroes[0],
        "A hero's tag": table.heroes[0].tags[0],
        "An enemy": table.enemies[0],
        "A stat block": block,
        "An enemy's tag": block.tags[0],
        "A roster": roster,
        "An OSR+ hero": roster.heroes[0],
        "A journal": session.journal,
        "An entry": entries[0],
        "An event": entries[0].events[0],
    }
    section = (ROOT / "docs/library.md").read_text("utf-8").partition("## Attributes")[2].partition("## ")[0]
    rows = dict(re.findall(r"^\| (An? [^|]+) \| (.+) \|$", section, re.MULTILINE))
    assert rows.keys() == things.keys()
    promised = tuple(map(type, things.values()))
    for thing, cell in rows.items():
        # A campaign has a table or a roster, and not both.
        for name in set(re.findall(r"`([a-z]+)`", cell)) - {"roster"}:
            value = getattr(things[thing], name)
            values = value if isinstance(value, tuple) else [value]
            assert all(isinstance(one, (int, str, *promised)) for one in values), (thing, name)
    assert [entry.number for entry in entries] == list(range(1, session.journal.last.number + 1))


def test_every_link_between_pages_leads_somewhere():
    links = [
        page.parent / target.partition("#")[0]
        for page in (ROOT / "README.md", *(ROOT / "docs").glob("*.md"))
        for target in re.findall(r"\]\((?!https?:|#)([^)]+)\)", page.read_text("utf-8"))
    ]
    assert [link for link in links if not link.exists()] == []
    assert {link.resolve() for link in links} >= set((ROOT / "docs").glob("*.md"))
