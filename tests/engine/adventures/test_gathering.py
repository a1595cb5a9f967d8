"""Several files, a folder or a zip, as one text."""

import io
import re
import zipfile
from random import Random

import pytest

from engine.adventures.gathering import files
from engine.adventures.gathering.files import Listed, sort_out
from engine.adventures.gathering.joining import gather
from engine.core.refusal import Refusal

A, B, C, D, E = (letter * 32 for letter in "abcde")


def zipped(contents, method=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(buffer := io.BytesIO(), "w", method) as archive:
        for path, content in contents.items():
            archive.writestr(path, content)
    return buffer.getvalue()


def opened(contents):
    chosen = [(path, raw.encode() if isinstance(raw, str) else raw) for path, raw in contents.items()]
    wanted, left_out = sort_out([Listed(path, len(raw)) for path, raw in chosen])
    return gather([chosen[at] for at in wanted], left_out)


def outline(contents):
    return re.findall("^#+ .*", opened(contents).text, re.MULTILINE)


def test_pages_go_by_their_numbers_under_the_folders_name():
    pages = {f"Mill/{name}.md": "Text." for name in ("10 Weir", "2 Loft", "01 Ford", "attic", "Barn")}
    assert outline(pages) == ["# Mill", "## 01 Ford", "## 2 Loft", "## 10 Weir", "## attic", "## Barn"]


@pytest.mark.parametrize(
    "index", ["index.md", "README.md", "Mill.md", "00 - Contents.md", "Running order.md"]
)
def test_an_index_gives_the_order_and_the_opening_notes(index):
    listing = (
        "Ask at [[Attic]] first.\n\n1. [[Weir|the weir]]\n2. [Loft](Upstairs/The%20Loft.md)\n3. [[Ford#Bank]]"
    )
    pages = {f"Mill/{name}.md": "Text." for name in ("Attic", "Ford", "Weir", "Upstairs/The Loft")}
    assert outline(pages | {f"Mill/{index}": listing})[1:] == [
        "## Weir",
        "## The Loft",
        "## Ford",
        "## Attic",
    ]


def test_a_page_is_titled_by_its_heading_its_front_matter_or_its_file():
    text = opened(
        {
            "1.md": "# The ford\nRain. See [[2]].\n## Enemies\n- Wolf",
            "2.md": '---\r\ntitle: "The loft"\r\n---\r\nThis is `= this.file.name`.',
            "3 Weir.md": "# `=this.file.name`\nWater.\n\nTreasure\n--------\nNone.",
        }
    ).text
    assert text == (
        "## The ford\n\nRain. See [[The loft|2]].\n### Enemies\n- Wolf\n\n"
        '## The loft\n\nThis is 2.\n\n%%\ntitle: "The loft"\n%%\n\n'
        "## 3 Weir\n\nWater.\n\n### Treasure\nNone.\n"
    )


def test_a_chapter_keeps_its_own_scenes_and_code_is_not_touched():
    chapter = "## Ford\n### Enemies\n- Wolf\n## Loft\n```\n# [[b]]\n```"
    assert opened({"a.md": chapter, "b.md": "# Bee\nText."}).text == f"## a\n\n{chapter}\n\n## Bee\n\nText.\n"


def test_pages_of_the_same_name_are_told_apart_and_none_is_lost():
    pages = {"V/Night 1/Notes.md": "a", "V/Night 2/Notes.md": "b", "V/Map.md": "c", "V/Map.txt": "d"}
    assert outline(pages) == ["# V", "## Map", "## Map", "## Night 1: Notes", "## Night 2: Notes"]


@pytest.mark.parametrize(
    ("opens", "closes"),
    [
        ("%%", "%%"),
        ("<!--", "-->"),
        ("````js", "````"),
        ("{{descriptive", "}}"),
        ('<div class="boxed">', "</div>"),
    ],
)
def test_what_one_page_leaves_open_does_not_run_into_the_next(opens, closes):
    text = opened({"a.md": f"{opens}\nFog.", "b.md": "> Rain. %%A trap.%%"}).text
    assert text == f"## a\n\n{opens}\nFog.\n{closes}\n\n## b\n\n> Rain. %%A trap.%%\n"


def test_a_vaults_own_files_are_skipped_and_all_others_are_pointed_out():
    own = [".obsidian/app.json", ".trash/Old.md", ".git/HEAD", ".DS_Store", "Thumbs.db"]
    unused = ["a/map.PNG", "Fight.excalidraw.md", "plan.docx", "song.mp3", "Templates/NPC.md"]
    vault = {f"V/{path}": "Not this." for path in own + unused} | {
        "V/Loft.md": "Flour.",
        "V/Old.txt": b"caf\xe9",
    }
    gathered = opened(vault | {"__MACOSX/V/._Loft.md": b"\0"})
    assert (gathered.name, gathered.text) == ("Loft.md", "Flour.")
    assert {one.path for one in gathered.left_out} == {f"V/{path}" for path in [*unused, "Old.txt"]}


NOTION = {
    f"Mill {A}.md": f"# Mill\n\n[Weir](Mill%20{A}/Weir%20{B}.md)\n\n"
    f"[Café (old)](Mill%20{A}/Caf%C3%A9%20(old)%20{C}.md)",
    f"Mill {A}/Weir {B}.md": f"# Weir\n\n> [The miller](NPCs%20{D}/Hob%20{E}.md) waves.",
    f"Mill {A}/Café (old) {C}.md": "# Café (old)\n\nTea.",
    f"Mill {A}/NPCs {D}.csv": "\ufeffName\nHob",
    f"Mill {A}/NPCs {D}_all.csv": f"\ufeffName,Role,Home\nHob,miller,Weir (../Weir%20{B}.md)\nEdda,,",
    f"Mill {A}/NPCs {D}/Hob {E}.md": "# Hob\n\nRole: miller\n\nHe lies.",
    f"Mill {A}/Loot {E}.csv": 'Name,Worth\nRing,"5|6"\nKey,1',
    f"Mill {A}/Loot {E}/Key {A}.md": "# Key\n\nWorth: 1",
    f"Mill {A}/Weir {B}/map.png": b"\x89PNG",
}


@pytest.mark.parametrize("parts", [0, 1, 2])
@pytest.mark.parametrize("folders_have_ids", [True, False])
def test_notions_export(parts, folders_have_ids):
    export = "Export-0f1e2d3c-aaaa-bbbb-cccc-1234567890ab"
    pages = [
        (path if folders_have_ids else re.sub(r" \w{32}/", "/", path), raw) for path, raw in NOTION.items()
    ]
    inner = {f"{export}-Part-{n + 1}.zip": zipped(dict(pages[n::parts])) for n in range(parts)}
    gathered = opened({f"{export}.zip": zipped(inner or dict(pages))})
    assert gathered.text == (
        "# Mill\n\n[[Weir]]\n\n[[Café (old)]]\n\n## Weir\n\n> [[Hob|The miller]] waves.\n\n"
        "## Café (old)\n\nTea.\n\n"
        "## Loot\n\n| Name | Worth |\n| --- | --- |\n| Ring | 5\\|6 |\n| Key | 1 |\n\n"
        "## NPCs\n\n### Hob\n\n- Home: Weir\n\nRole: miller\n\nHe lies.\n\n### Edda\n"
    )
    assert [one.why for one in gathered.left_out] == ["A picture is kept only if the notes name it."]


@pytest.mark.parametrize("table", ["a,b\n1,2", "a;b\r\n\r\n1;2\r\n", "a\tb\t\n1\t2\t", "sep=;\na;b\n1;2"])
def test_a_table_as_spreadsheets_save_it(table):
    assert opened({"Loot.csv": table}).text == "## Loot\n\n| a | b |\n| --- | --- |\n| 1 | 2 |\n"


def test_names_from_a_mac_and_paths_from_windows():
    raw = zipped({"V\\CafeXX.md": "a", "V\\b.md": "b"}).replace(b"XX", "\u0301".encode())
    assert outline({"x.zip": raw}) == ["# V", "## b", "## Café"]


def _patched(raw, offset, value):
    at = raw.index(b"PK\x01\x02") + offset
    return raw[:at] + value + raw[at + len(value) :]


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: zipped({"a.md": "x" * 4_000_001}), "4,000,001 bytes; the most is 4,000,000"),
        (lambda: zipped({f"{n}.zip": zipped({"a.md": "x" * 3_000_000}) for n in (1, 2)}), "6,000,000 bytes"),
        (lambda: _patched(zipped({"a.zip": "x"}), 24, (2**31).to_bytes(4, "little")), "The zip comes to"),
        (lambda: _patched(zipped({"a.md": "x" * 5_000_000}), 24, (9).to_bytes(4, "little")), "damaged"),
        (lambda: zipped({f"{n}.md": "" for n in range(1001)}), "1,001 pages"),
        (lambda: zipped({"a.zip": zipped({"b.zip": zipped({"c.md": "x"})})}), "a zip in a zip in a zip"),
        (lambda: _patched(zipped({"a.md": "x"}), 8, b"\x01"), "locked with a password"),
        (lambda: zipped({"a.md": "x"}, zipfile.ZIP_BZIP2), "unusual way"),
        (lambda: zipped({"a.md": "x"})[:-9], "damaged or cut short"),
        (lambda: zipped({"a.html": "x"}), "Export as Markdown"),
        (lambda: zipped({}), "no notes"),
    ],
)
def test_a_zip_is_refused_with_its_cause(make, cause):
    with pytest.raises(Refusal, match=cause):
        opened({"notes.zip": make()})


def test_too_much_is_refused_before_anything_is_read():
    with pytest.raises(Refusal, match="10,001 files"):
        sort_out([Listed(f"{n}.png", 1) for n in range(files.MAX_FILES + 1)])
    with pytest.raises(Refusal, match="Unpack it"):
        sort_out([Listed("a.zip", files.MAX_ZIP_BYTES + 1)])


def test_a_zip_with_any_byte_changed_opens_or_is_refused():
    raw, chance, refused = zipped(dict(list(NOTION.items())[:3])), Random(1), 0
    for at in range(len(raw)):
        try:
            opened({"a.zip": raw[:at] + bytes([chance.randrange(256)]) + raw[at + 1 :]})
        except Refusal:
            refused += 1
    assert 0 < refused < len(raw)
