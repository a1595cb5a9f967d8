"""The grade table, and what a grade means for the stakes."""

from typing import Literal, NamedTuple, get_args

Row = Literal["poor", "average", "good", "exceptional", "extraordinary", "legendary"]
Grade = Literal["below_poor", Row]
Result = Literal["clean", "cost", "poor"]

ROWS: tuple[Row, ...] = get_args(Row)
RESULTS: dict[Result, str] = {"clean": "Clean success", "cost": "Success at a cost", "poor": "Poor"}
TARGETS = {"Easy": 5, "Average": 7, "Tricky": 9, "Hard": 11, "Stressful": 13, "Moonshot": 17, "Legendary": 21}

# The least total for each row, by act. In act 1, any total is at least Poor.
LADDERS: dict[int, tuple[int | None, ...]] = {
    1: (None, 7, 11, 13, 17, 21),
    2: (7, 11, 13, 17, 21, 25),
    3: (11, 13, 17, 21, 25, 29),
}


class Verdict(NamedTuple):
    total: int
    grade: Grade
    result: Result
    critical: Literal["success", "failure"] | None


def grade_of(total: int, act: int) -> Grade:
    met = [row for row, least in zip(ROWS, LADDERS[act], strict=True) if least is None or total >= least]
    return met[-1] if met else "below_poor"


def result_of(grade: Grade, clean_at: Row) -> Result:
    if grade == "below_poor":
        return "poor"
    short = ROWS.index(clean_at) - ROWS.index(grade)
    if short <= 0:
        return "clean"
    return "cost" if short == 1 and grade != "poor" else "poor"


def judge(total: int, act: int, clean_at: Row, *, exploded: bool, critical_failure: bool) -> Verdict:
    grade = grade_of(total, act)
    if critical_failure:
        return Verdict(total, "below_poor" if grade == "below_poor" else "poor", "poor", "failure")
    result = result_of(grade, clean_at)
    return Verdict(total, grade, result, "success" if exploded and result != "poor" else None)


def grade_name(grade: Grade) -> str:
    return "below Poor" if grade == "below_poor" else grade.title()


def row_span(row: Row, act: int) -> str:
    least = LADDERS[act][ROWS.index(row)]
    return "6 or less" if least is None else f"{least}+"
