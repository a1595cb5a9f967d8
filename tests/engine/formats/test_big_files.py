"""A hostile file is refused without taking the memory that parsing it would."""

import json
import tracemalloc

import pytest

from engine.core.refusal import Refusal
from engine.exports import export_sessions, import_sessions
from engine.formats import text
from engine.formats.text import CHARACTERS_PER_VALUE, MAX_DEPTH, SPARE_VALUES, read_json
from engine.samples.dragon import dragon_fight
from engine.session import MAX_UNDO_CHARACTERS

SIZE = 500_000
HEAD = '{"format":"table-stakes","version":1,"sessions":['


@pytest.mark.parametrize(
    ("start", "unit", "end", "cause"),
    [
        ("", "[", "", "nested too deeply"),
        ("\ufeff \n", "[", "\n", "nested too deeply"),
        ("", '{"a":', "", "nested too deeply"),
        ("", "[]", "", "damaged at line 1, column 3"),
        ("", "{}", "", "damaged at line 1, column 3"),
        ("[", "]", "", "damaged at line 1, column 3"),
        ("", '""', "", "not a Table Stakes file"),
        ("[", '""', "]", "damaged at line 1, column 4"),
        ("[", "0,", "", "cut off"),
        ("[", "{},", "", "cut off"),
        ('["', "\\\\", "", "cut off"),
        ('["', "x", '"]', "not a Table Stakes file"),
        ("[", "9", "]", "number that is too long"),
        (HEAD, "0,", "0]}", "too many values"),
        (HEAD, '"ab",', "0]}", "too many values"),
        (HEAD, "[],", "0]}", "too many values"),
        (HEAD, "{},", "0]}", "too many values"),
        (HEAD, "[" * 30 + "]" * 30 + ",", "0]}", "too many values"),
        (HEAD, '{"":' * 30 + "0" + "}" * 30 + ",", "0]}", "too many values"),
    ],
    ids=lambda value: value[:8],
)
def test_a_hostile_file_is_refused_within_five_times_its_size(monkeypatch, start, unit, end, cause):
    # The allowance shrinks with the file, which stands for one of 20 MB.
    monkeypatch.setattr(text, "SPARE_VALUES", SPARE_VALUES * SIZE // 20_000_000)
    raw = (start + unit * (SIZE // len(unit)) + end).encode()
    tracemalloc.start()
    try:
        with pytest.raises(Refusal, match=cause):
            import_sessions(raw)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert len(raw) + peak <= 5 * len(raw)


def test_values_are_read_up_to_the_limit_and_refused_beyond_it():
    length = 600_000
    most = SPARE_VALUES + length // CHARACTERS_PER_VALUE
    assert read_json(str([0] * most).replace(" ", "").ljust(length)) == [0] * most
    with pytest.raises(Refusal, match="too many values"):
        read_json(str([0] * (most + 1)).replace(" ", "").ljust(length))


def test_real_campaigns_need_none_of_the_allowance(monkeypatch):
    monkeypatch.setattr(text, "SPARE_VALUES", 0)
    sessions = (dragon_fight(),) * 20
    assert import_sessions(export_sessions(sessions).encode()) == sessions


def test_the_allowance_covers_undo_and_redo_steps_that_are_all_digits():
    digits = [0] * MAX_UNDO_CHARACTERS
    assert read_json(json.dumps(digits, separators=(",", ":"))) == digits


def test_depth_is_carried_through_a_long_file():
    def nested(depth):
        return ("[" + '"x",' * 700) * depth + "0" + "]" * depth

    assert read_json(nested(MAX_DEPTH)) == json.loads(nested(MAX_DEPTH))
    with pytest.raises(Refusal, match="nested too deeply"):
        read_json(nested(MAX_DEPTH + 1))


def test_punctuation_inside_text_counts_for_nothing():
    notes = ['[{,"\\' * 60_000, *['\\"[[[[[[,,,,,,'] * 2000]
    assert read_json(json.dumps(notes)) == notes
