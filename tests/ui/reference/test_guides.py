"""The guided first games, followed to the letter and not followed at all."""

import html
import re
from random import Random

import pytest

from tests.ui.device import Controls, Tester
from tests.ui.test_any_taps import wander

FIGHT, CHECK = "Learn to run a fight", "Learn to run a scene check"


def tip(tester):
    found = re.search('<div class="margin-note guide".*?<p.*?>(.*?)</p>', tester.markup)
    return found[1] if found else ""


def said(tester):
    return html.unescape(re.sub("<[^>]*>", "", tip(tester)))


def obey(tester, chance):
    """Tap one of the things that the guide names in bold, on the card that it names."""
    name = chance.choice(
        re.findall('<b class="control">([^<]*)', tip(tester)) + ["Double down"] * ("Stand" in said(tester))
    )
    if name in ("die ", "Attack"):
        who = re.search(r"(\w+)(?:'s card| is next)", said(tester))[1]
        name = f"Attack with {who}" if name == "Attack" else f"Roll for {who}"
    tester.tap(name)
    assert not tester.app.notices.showing.refusal


def followed(sample, seed):
    tester, chance, tips = Tester(seed=seed).tap(sample), Random(seed), []
    while "Finish the guide" not in tester.markup:
        tips.append(said(tester))
        assert len(tips) <= 15, tips
        obey(tester, chance)
    return tester, " ".join(tips)


@pytest.mark.parametrize("seed", range(40))
def test_whatever_the_dice_do_the_fight_teaches_tags_and_the_choice_with_its_odds(seed):
    tester, told = followed(FIGHT, seed)
    assert re.search(r"double down with one more d20: \d+% to do better", told)
    assert "exhausted" in told
    assert "boon" in told
    assert "bane" in told
    assert tester.table.roll is None
    assert not tip(tester.tap("Finish the guide"))


@pytest.mark.parametrize("seed", range(20))
def test_whatever_the_die_does_the_check_teaches_stakes_a_raise_and_roles(seed):
    tester, told = followed(CHECK, seed)
    assert re.search("three stakes.*A raise trades.*Tap a role.*The grade is", told)
    assert tester.session.campaign.checks.scene.is_finished


@pytest.mark.parametrize("sample", [FIGHT, CHECK])
def test_at_every_step_it_outlasts_a_reload_and_can_be_skipped_for_good(sample):
    for steps in range(5):
        tester, chance = Tester().tap(sample), Random(1)
        for _ in range(steps):
            obey(tester, chance)
        assert said(tester.reloaded()) == said(tester) != ""
        before = tester.session, tester.pages
        assert not tip(tester.tap("Skip the guide"))
        assert (tester.session, tester.pages) == before
        assert not tip(tester.reloaded())


def test_the_odds_that_it_gives_are_those_of_the_second_die():
    tester = Tester().tap(FIGHT, "Roll for Pia", "Acrobat").real(3)
    # With +7 against 12, sixteen faces are enough.
    assert "the GM gets 2 banes. Or double down with one more d20: 80% to do better" in said(tester)


def test_it_follows_undo_going_back_and_a_roll_that_is_called_off():
    tester = Tester().tap(FIGHT, "Roll for Pia").real(3).tap("Close")
    assert said(tester).startswith("A roll is waiting")
    assert said(tester.tap("Continue", "Stand")).startswith("Roll 2 of 3")
    assert said(tester.tap("Undo", "Continue", "Call off")).startswith("Roll 1 of 3")
    assert said(tester.tap("Undo", "Undo")).startswith("Roll 1 of 3")


def test_a_hero_who_goes_out_on_the_first_roll_is_not_asked_to_act():
    tester = Tester().tap(FIGHT, "Roll for Pia").real(1).tap("Double down", "1", "Apply")
    assert tester.table.heroes[0].is_out
    assert "Garrick's card" in said(tester.tap("Pass with Troll"))


def test_a_real_6_and_a_real_1_are_explained():
    tester = Tester().tap(CHECK, "Suggest", "6")
    assert "A 6 explodes" in said(tester)
    assert "A 1 is confirmed" in said(tester.tap("Undo", "1"))


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("sample", [FIGHT, CHECK])
def test_a_learner_who_taps_anything_else_breaks_nothing(sample, seed):
    tester, chance = Tester(seed=seed).tap(sample), Random(seed)
    campaign = tester.app.host.campaign_id
    for _ in range(150):
        wander(tester, chance)
        tester.app.host.shelf.mark(campaign, guided=True)
        names = [name for name, _, _ in Controls(tester.markup).buttons]
        assert not tip(tester) or {"Skip the guide", "Finish the guide"} & set(names)


def test_the_other_samples_are_not_guided():
    assert not tip(Tester().tap("Try the dragon fight"))
