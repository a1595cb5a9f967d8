from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pypdf._crypt_providers import _fallback

from engine.core.refusal import Refusal
from engine.doubledown.heroes.reader.files import MAX_FILE_BYTES
from engine.doubledown.heroes.reader.pdf import read_pdf
from engine.doubledown.table.hero import STATS
from tests import hero_sheets
from tests.hero_sheets import ODILE, sheet

from .test_reader import SEEDED, from_file, levels


@pytest.mark.parametrize("password", [None, ""])
def test_the_fillable_sheet_is_read_by_position(password):
    (hero,) = from_file(sheet(**ODILE, password=password))["heroes"]
    assert hero == ODILE | {
        "stats": dict(ODILE["stats"]),
        "tags": list(map(list, ODILE["tags"])),
        "exhausted": list(ODILE["exhausted"]),
        "experience": 7,
    }


@pytest.mark.parametrize("quirk", ["values", "no looks", "streams"])
def test_a_sheet_reads_as_it_shows_whichever_app_filled_it_in(quirk):
    assert from_file(sheet(**ODILE, quirk=quirk)) == from_file(sheet(**ODILE))


def test_an_aes_file_that_needs_no_password_is_not_said_to_need_one(monkeypatch):
    # As in the app, there is no AES to write with. Nor is there any to read with, so any bytes will do.
    monkeypatch.setattr("pypdf._encryption.CryptAES", _fallback.CryptAES)
    monkeypatch.setattr(_fallback.CryptAES, "encrypt", lambda _, data: bytes(32))
    with pytest.raises(Refusal, match="AES encryption") as refusal:
        read_pdf(sheet(**ODILE, password="", quirk="AES"), STATS)
    assert "password" not in refusal.value.message


def test_a_sheets_stats_go_by_the_names_that_were_typed():
    typed = [("wis", 5), ("Luck", 2), ("AGILITY", 1), ("Combat", (1, 3))]
    (hero,) = read_pdf(sheet("Ana", typed), STATS)
    assert (levels(hero), hero.with_stats(()).notes) == ((1, *[None] * 6, 5), "Luck 2◆")
    assert levels(hero.with_stats(["luck"]))[8] == 2
    assert hero.faults() == ["Combat has gaps in its ticks, so it could be 2 or 3."]


@pytest.mark.parametrize(
    ("make", "word"),
    [
        (sheet, "blank"),
        (hero_sheets.scanned, "scanned"),
        (hero_sheets.flattened, "flattened"),
        (lambda: sheet(**ODILE, password="secret"), "locked"),
        (lambda: sheet(**ODILE)[:-2000], "cut off"),
        (lambda: b"%PDF-1.7\nnothing\n%%EOF", "damaged"),
        (lambda: sheet(**ODILE).replace(b"(Text18", b"(Boxe18"), "not Double Down's"),
        (lambda: b"%PDF-" + bytes(MAX_FILE_BYTES), "the most is 10,000,000"),
    ],
)
def test_a_pdf_that_cannot_be_read_says_why(make, word):
    with pytest.raises(Refusal, match=word):
        read_pdf(make(), STATS)


@settings(SEEDED, max_examples=12)
@given(st.lists(st.tuples(st.floats(0, 1), st.binary(max_size=6)), min_size=1, max_size=8))
def test_any_damage_to_a_pdf_gives_a_hero_or_a_refusal(damage):
    raw = bytearray(sheet(**ODILE))
    for share, noise in damage:
        at = int(share * len(raw))
        raw[at : at + 3] = noise
    with suppress(Refusal):
        assert len(read_pdf(bytes(raw), STATS)) == 1
