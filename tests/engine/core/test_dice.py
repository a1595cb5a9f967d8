"""Plain dice, as people write them."""

import pytest

from engine.campaign import RollDice
from engine.core.refusal import Refusal
from engine.session import Session


def rolled(dice):
    return Session.start("A").apply(RollDice(dice), lambda sides: sides // 2).journal.last.events[0].text


@pytest.mark.parametrize(
    ("dice", "told"),
    [
        ("d20", "d20: 10"),
        ("2D6", "2d6: 6 (3 + 3)"),
        (" 1d20 +3 ", "d20 + 3: 13 (10 + 3)"),
        ("d%", "d100: 50"),
        ("d4 − 2 d8 - 1", "d4 − 2d8 − 1: −7 (2 − 4 − 4 − 1)"),
    ],
)
def test_the_sum_is_shown(dice, told):
    assert rolled(dice) == f"The GM rolls {told}."


@pytest.mark.parametrize(
    "dice", ["", "7", "d", "2d6+", "2d6 3", "4d6kh3", "0d6", "d1", "d1001", "60d6+41d6", "d٦"]
)
def test_anything_else_is_refused_at_its_box(dice):
    with pytest.raises(Refusal) as refused:
        rolled(dice)
    assert refused.value.field == "dice"
