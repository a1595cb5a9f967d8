"""Seeded taps and typing, anywhere at all."""

import json
from random import Random

import pytest

from ui.app import TROUBLE

from .device import Controls, Tester

TYPED = (
    "",
    " ",
    "Ana",
    "3",
    "-1",
    "0",
    "21",
    "1e9",
    "٣",
    "龍 🐉",
    "<xss a='\"'>",
    "x" * 10_000,
    "a\x00b",
    "A\nBonus 1\nHealth 2",
)
LEAVING = ("Close", "Back", "Campaigns", "Undo")


def wander(tester, chance):
    controls = Controls(tester.markup)
    if controls.fields and chance.random() < 0.3:
        tester.app.type(chance.choice(list(controls.fields)), chance.choice(TYPED[2:4] * 4 + TYPED))
        return
    names, intents = zip(*controls.buttons, strict=True)
    weights = [
        0.2 if name.isdigit() or name in LEAVING else 4 if '"actions._send"' in i else 1
        for name, i in controls.buttons
    ]
    assert all(names), "Every button has a name."
    tester.app.tap(chance.choices(intents, weights)[0])


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("sample", ["Try the dragon fight", "Try a scene check"])
def test_nothing_breaks_nothing_is_unescaped_and_a_reopened_app_is_where_it_was(sample, seed, capsys):
    tester, chance = Tester(seed=seed).tap(sample), Random(seed)
    for step in range(300):
        wander(tester, chance)
        assert TROUBLE not in tester.text, capsys.readouterr().err
        assert "<xss" not in tester.markup
        if step % 25 == 0:
            again = tester.reopened().app
            assert again.session == tester.app.session
            assert [frame[:2] for frame in again.place.frames] == [
                frame[:2] for frame in tester.app.place.frames
            ]


@pytest.mark.parametrize(
    "frames",
    [
        [["no.such.page", {}]],
        [["", {}]],
        [["doubledown.roll.roll", {"who": "nobody"}]],
        [["doubledown.roll.roll", {"who": 1, "1.helpers": 7}]],
        ["junk", ["doubledown.member.hero", {"who": 999}]],
    ],
)
def test_a_stored_place_that_no_longer_makes_sense_opens_the_table(frames):
    tester = Tester().tap("Try the dragon fight")
    tester.device.storage["table-stakes:place"] = json.dumps([tester.app.place.campaign, frames, {}])
    again = tester.reopened()
    assert again.app.session == tester.app.session
    assert "Heroes to act" in again.text
