import pytest

from engine.formats.pasted import Line, lines_of, normalised
from engine.formats.tables import Grid, Row, split_tables
from engine.formats.text import ENCODINGS, UnknownEncoding, read_text
from table_stakes.builder.library import LATE_IMPORTS


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_any_utf_is_read_unasked(encoding):
    assert read_text("Name: Леший".encode(encoding)) == "Name: Леший"


@pytest.mark.parametrize(
    ("encoding", "text"), [("cp1252", "Fée"), ("cp1250", "Żmij"), ("cp1251", "Леший"), ("mac_roman", "Fée")]
)
def test_any_other_encoding_is_read_only_once_it_is_named(encoding, text):
    with pytest.raises(UnknownEncoding, match="not UTF-8"):
        read_text(text.encode(encoding))
    assert read_text(text.encode(encoding), encoding) == text


@pytest.mark.parametrize("raw", [b"\x89PNG\x00\x00", "Rat".encode("utf-16")[:-1]])
def test_what_is_not_text_or_is_cut_off_gets_the_same_refusal(raw):
    with pytest.raises(UnknownEncoding, match="not UTF-8 text, or it was cut off"):
        read_text(raw)


def test_every_encoding_on_offer_is_built_into_the_app():
    assert {f"encodings.{name}" for name in ENCODINGS} <= set(LATE_IMPORTS)


def test_each_sign_has_one_spelling():
    assert normalised(" Ｂｏｎｕｓ：＋３、\xa0ﬁre\u200b ♦️ e\u0301") == "Bonus:+3, fire ◆ é"


@pytest.mark.parametrize("separator", "\t;,|")
def test_a_table_is_found_under_its_title_whatever_its_separator(separator):
    text = "Fens\nName,Size\n,\n\nRat,1\nBat\u00a0,\nName,Age\nElf,9".replace(",", separator)
    title, first, _, second, _ = split_tables(lines_of(text, 100), lambda cells: "Name" in cells)
    assert title == [Line(1, "Fens")]
    assert first == Grid(Row(2, ["Name", "Size"]), [Row(5, ["Rat", "1"]), Row(6, ["Bat", ""])])
    assert second == Grid(Row(7, ["Name", "Age"]), [Row(8, ["Elf", "9"])])
    assert [row.is_title for row in first.rows] == [False, True]
