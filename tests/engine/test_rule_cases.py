import json
import subprocess
import sys
from pathlib import Path

import pytest

from tests.notes_cases import met
from tests.rule_cases import KINDS, run_case

TESTS = Path(__file__).parents[1]
CASES = [case for path in sorted(TESTS.glob("cases/*.json")) for case in json.loads(path.read_bytes())]
HERO = {"stat": 3, "stress": 0, "tag": None, "irrelevant": False}
ENEMY = {"bonus": 0, "health": 1, "tag": None}
DICE = {"hero": 10, "enemy": 10, "double_down": None}
ACT = {"act": 1, "attribute": 4, "wounds": 0, "skill": False, "story_tag": False, "weakness": False}
USUAL = {
    "combat": {"hero": HERO, "enemy": ENEMY, "attacker": "enemy", "dice": DICE},
    "combat_odds": {"hero": HERO, "enemy": ENEMY, "hero_doubles": False},
    "enemy_tags": {"tags": ["A", "B", "C"], "used": [], "cycle": "written"},
    "roll": {"hero": HERO, "difficulty": 10, "support": False, "dice": [10]},
    "roll_odds": {"hero": HERO, "difficulty": 10},
    "scene_act": ACT | {"clean_at": "good", "raise": False, "dice": [3]},
    "scene_odds": ACT | {"clean_at": "good", "raise": False},
    "turns": {"sides": [["Ana"], ["Rat"]], "first": 0, "steps": []},
}


def run(kind, changes):
    return run_case({"kind": kind} | USUAL[kind] | changes)


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['case']['kind']}: {case['name']}")
def test_a_rule_case_gives_its_expected_answer(case):
    found = run_case(case["case"])
    assert (met(found, case["expect"]) if "shown" in found else found) == case["expect"]


def test_there_are_cases_of_every_kind():
    assert {case["case"]["kind"] for case in CASES} == set(KINDS)


@pytest.mark.parametrize(
    ("kind", "changes"),
    [
        ("combat", {"hero": HERO | {"stress": 8}}),
        ("combat", {"dice": DICE | {"enemy": 21}}),
        ("combat", {"dice": DICE | {"double_down": 0}}),
        ("combat", {"enemy": ENEMY | {"bonus": 11}}),
        ("combat_odds", {"hero": HERO | {"stress": 8}}),
        ("enemy_tags", {"used": ["Z"]}),
        ("enemy_tags", {"used": ["C", "A", "B", "A"]}),
        ("roll", {"dice": [10, 21]}),
        ("roll", {"hero": HERO | {"tag": 0}}),
        ("roll_odds", {"hero": HERO | {"stress": 8}}),
        ("roll_odds", {"first_die": 0}),
        ("scene_act", {"dice": [6]}),
        ("scene_act", {"dice": [1, 7, 1]}),
        ("scene_act", {"act": 4}),
        ("scene_odds", {"raise": True}),
        ("scene_odds", {"act": "single", "skill": True, "story_tag": True}),
        ("turns", {"sides": [["Ana"]]}),
        ("turns", {"first": 2}),
        ("turns", {"steps": [["act", "Nobody"]]}),
        ("turns", {"steps": [["join", "Bear", 2]]}),
        ("turns", {"steps": [["defeat", "Ana"], ["act", "Ana"]]}),
    ],
)
def test_a_case_that_breaks_a_rule_is_refused(kind, changes):
    assert run(kind, changes) == {"refused": True}


@pytest.mark.parametrize(
    ("kind", "changes", "expected"),
    [
        ("combat", {"enemy": ENEMY | {"bonus": 10, "health": 30}}, {"banes": 5, "enemy_health": 30}),
        ("enemy_tags", {"used": ["C", "A", "B"]}, {"available": ["C"]}),
        ("enemy_tags", {"used": ["C", "A", "B", "B"], "cycle": "fresh"}, {"available": ["A", "C"]}),
        ("enemy_tags", {"tags": []}, {"available": []}),
        ("roll", {"hero": HERO | {"irrelevant": True}}, {"modifier": 3, "tag_exhausted": False}),
        ("roll", {"difficulty": 50, "dice": [20]}, {"boons": 10}),
        ("scene_act", {"dice": [3, 6, 6]}, {"total": 7}),
        ("scene_act", {"attribute": 0, "wounds": 4}, {"total": -1, "grade": "poor"}),
        ("turns", {"sides": [[], ["Rat 1", "Rat"]]}, {"may_act": ["Rat", "Rat 1"]}),
        ("turns", {"steps": [["defeat", "Ana"], ["defeat", "Rat"]]}, {"may_act": []}),
        (
            "turns",
            {"sides": [[name] for name in "ABCDE"], "first": 4, "steps": [["act", "E"]]},
            {"may_act": ["A"]},
        ),
    ],
)
def test_other_cases_of_the_same_kinds_are_answered(kind, changes, expected):
    assert expected.items() <= run(kind, changes).items()


def test_the_runner_can_be_imported_as_a_top_level_module():
    code = f"import sys; sys.path[:0] = {[str(TESTS.parent), str(TESTS)]}; import rule_cases"
    subprocess.run([sys.executable, "-I", "-c", code], check=True)
