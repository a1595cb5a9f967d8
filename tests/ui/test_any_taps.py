"""Seeded taps and typing, anywhere at all."""

import json
from random import Random

import pytest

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
    "x" * 4_001,
    "a\x00b",
    "A\nBonus 1\nHealth 2",
)
LEAVING = ("Close", "Back", "Campaigns", "Undo")


def wander(tester, chance, markup=None):
    controls = Controls(markup or tester.markup)
    if controls.fields and chance.random() < 0.3:
        tester.app.type(chance.choice(list(controls.fields)), chance.choice(TYPED[2:4] * 4 + TYPED))
        return
    meanings = {control.key: control.meaning for control in tester.app.controls}
    assert set(controls.fields) <= set(meanings), "Markup carries its controls."
    weights = [
        0.2 if name.isdigit() or name in LEAVING else 4 if '"kit.intents._send"' in meanings[key] else 1
        for name, key, _ in controls.buttons
    ]
    assert all(name for name, _, _ in controls.buttons), "Every button has a name."
    tester.app.tap(*chance.choices(controls.buttons, weights)[0][1:])


def forms(tester):
    """A table that is under another page takes up its own picks only when it is next drawn."""
    frames = tester.app.pages.frames
    return [frame.form for frame in frames[1:] or frames]


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize(
    "sample", ["Try the dragon fight", "Try a whole party", "Try a scene check", "Run a whole one-shot"]
)
def test_nothing_breaks_nothing_is_unescaped_and_a_reopened_app_is_where_it_was(sample, seed):
    tester, chance = Tester(seed=seed).tap(sample), Random(seed)
    markup = tester.markup
    for step in range(300):
        wander(tester, chance, markup)
        markup = tester.markup
        assert "<xss" not in markup
        if step % 25 == 0:
            again = tester.reloaded()
            assert again.app.host.open == tester.app.host.open
            assert forms(again) == forms(tester)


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
    tester.device.storage["table-stakes:place"] = json.dumps([tester.app.host.campaign_id, frames, {}])
    again = tester.reopened()
    assert again.session == tester.session
    assert "Heroes to act" in again.text
