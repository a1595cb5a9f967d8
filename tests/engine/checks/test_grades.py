import pytest

from engine.checks.grades import ROWS, TARGETS, grade_of, judge, result_of, row_span

EDGES = {
    1: [(7, "average"), (11, "good"), (13, "exceptional"), (17, "extraordinary"), (21, "legendary")],
    2: [
        (7, "poor"),
        (11, "average"),
        (13, "good"),
        (17, "exceptional"),
        (21, "extraordinary"),
        (25, "legendary"),
    ],
    3: [
        (11, "poor"),
        (13, "average"),
        (17, "good"),
        (21, "exceptional"),
        (25, "extraordinary"),
        (29, "legendary"),
    ],
}
GRADES = ["below_poor", "poor", "average", "good", "exceptional", "extraordinary", "legendary"]


@pytest.mark.parametrize(("act", "least", "grade"), [(act, *edge) for act in EDGES for edge in EDGES[act]])
def test_each_cell_of_the_grade_table_starts_exactly_at_its_edge(act, least, grade):
    assert grade_of(least, act) == grade
    assert grade_of(least - 1, act) == GRADES[GRADES.index(grade) - 1]
    assert row_span(grade, act) == f"{least}+"


def test_the_table_is_open_at_both_ends():
    assert [grade_of(-5, act) for act in (1, 2, 3)] == ["poor", "below_poor", "below_poor"]
    assert [grade_of(99, act) for act in (1, 2, 3)] == ["legendary"] * 3
    assert row_span("poor", 1) == "6 or less"


@pytest.mark.parametrize(
    ("clean_at", "results"),
    [
        ("poor", "poor clean clean clean clean clean clean"),
        ("average", "poor poor clean clean clean clean clean"),
        ("good", "poor poor cost clean clean clean clean"),
        ("exceptional", "poor poor poor cost clean clean clean"),
        ("extraordinary", "poor poor poor poor cost clean clean"),
        ("legendary", "poor poor poor poor poor cost clean"),
    ],
)
def test_the_row_beneath_a_clean_success_is_at_a_cost_unless_it_is_poor(clean_at, results):
    assert [result_of(grade, clean_at) for grade in GRADES] == results.split()


@pytest.mark.parametrize("clean_at", ROWS)
def test_a_critical_failure_is_a_poor_result_graded_poor_at_best(clean_at):
    assert judge(30, 2, clean_at, exploded=True, critical_failure=True) == (30, "poor", "poor", "failure")
    assert judge(3, 2, clean_at, exploded=False, critical_failure=True) == (
        3,
        "below_poor",
        "poor",
        "failure",
    )


def test_a_critical_success_is_an_exploded_roll_that_is_not_poor():
    criticals = [judge(n, 2, "good", exploded=True, critical_failure=False).critical for n in (10, 11, 13)]
    assert criticals == [None, "success", "success"]


def test_the_named_targets_are_the_books():
    assert list(TARGETS) == ["Easy", "Average", "Tricky", "Hard", "Stressful", "Moonshot", "Legendary"]
    assert list(TARGETS.values()) == [5, 7, 9, 11, 13, 17, 21]
