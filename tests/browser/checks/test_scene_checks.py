import pytest

IS_IN_VIEW = """(one) => {
    const { x, width, bottom } = one.getBoundingClientRect();
    return one.contains(document.elementFromPoint(x + width / 2, bottom - 3));
}"""


@pytest.fixture
def heist(phone):
    return phone.tap("Try a scene check")


def test_three_acts_with_an_explosion_a_raise_a_wager_and_reloads_in_mid_act(heist):
    heist.sees("You slip into the tower unseen.", "Spells, abilities and deed dice add nothing", "50%")
    heist.tap("Raise or wager", "Offer a raise").sees("There is no raise or wager in act 1 of three.")
    heist.tap("Close", "Suggest", "Adds a story tag", "Knows Everyone").face(6).sees(
        "A 6 explodes"
    ).reload().face(6, 2)
    heist.sees("A clean success: 23 is Legendary. A critical success!").tap("Settle act 1")

    heist.tap("Suggest", "Adds a story tag", "Reads Anything", "Raise or wager").type(
        "The prize", "The abbot's ring."
    ).tap("Offer a raise").sees("Without it", "With it")
    heist.reload().tap("Accept the raise").face(1).sees("Confirm it").face(1, 4).sees(
        "A poor result, with a total of 8.", "The raise is lost"
    )
    heist.tap("Bram (3)").face(4).sees("1 (confirming: 1, 4) + fate 4", "12 is Average").tap("Settle act 2")

    heist.tap("Suggest", "Adds a story tag", "Disgraced", "Raise or wager").type(
        "The prize", "A pardon."
    ).tap("Propose a wager").type("The prize (alter it here)", "A head start.")
    heist.tap("Accept the wager", "The GM's weakness tag", "Vertigo").face(2).sees(
        "A poor result, with a total of 7."
    )
    heist.load_dice(6, 6, 4).tap("Roll these with a real die", "Leadership").sees("15 is Average").tap(
        "Settle act 3"
    )

    heist.sees(
        "Act 1: Clean success", "The raise is won: The abbot's ring.", "The wager is won: A head start."
    )
    heist.tap("Close the scene", "Journal").sees("Recap of Steal the drowned bell")
    odile, bram, _, casimir = heist.saved().roster.heroes
    assert (odile.stances[0].spent, bram.fate, casimir.weaknesses[0].spent) == (True, 2, True)


def test_an_act_takes_at_most_five_taps_with_no_keyboard_and_no_scrolling(phone):
    phone.tap("Run an OSR+ one-shot", "Scenes", "Start Up the train")
    phone.run("addEventListener('focusin', (e) => window.keyboardOpened ||= e.target.matches('input'))")
    for name in ("Adds a story tag", "Never Paid a Fare", "Suggest", "Roll", "Settle act 1"):
        assert phone.button(name).evaluate(IS_IN_VIEW), name
        if name == "Suggest":
            assert all(one.evaluate(IS_IN_VIEW) for one in phone.page.locator(".role, .stake").all())
        # Playwright itself scrolls towards whatever is in the dock.
        phone.tap(name).run("scrollTo(0, 0)")
    assert phone.saved().checks.scene.acts[0].settled
    assert not phone.page.evaluate("window.keyboardOpened")


def test_a_single_act_in_a_double_down_campaign(fight):
    fight.tap("Add", "Scene check", "One act", "Suggest").sees(
        "House rule", "d6 + Tobin's Agility 5 + Maren's Lantern 2"
    )
    fight.face(4).sees("A clean success: 11 is Good").tap("Settle the scene", "Close the scene")
    assert [tag.name for hero in fight.saved().table.heroes for tag in hero.tags if tag.exhausted] == [
        "Lantern"
    ]


def test_a_single_act_refuses_a_skill_with_a_story_tag(heist):
    heist.unfold("Who is in the scene").tap("Set this scene aside", "Scene check", "One act")
    heist.tap("Adds a story tag", "Knows Everyone", "Adds a skill", "Reflexes", "Suggest", "Roll")
    assert not heist.sees("a skill or a story tag, never both").saved().checks.attempt().throws
    heist.tap("Adds a story tag", "Clear the role").face(3).sees("10 is Average")


def test_a_rest_in_mid_scene_brings_no_stance_back(heist):
    heist.tap("Suggest", "Cat's Footing").sees("+ Cat's Footing 1").tap("Menu", "Rest", "Take the rest")
    heist.sees("only by a rest outside the scene check")
    assert heist.saved().roster.heroes[2].stances[0].spent


def test_a_new_hero_makes_an_opposed_check_with_advantage(phone):
    phone.tap("New campaign").type("Campaign name", "Canals").tap("OSR+", "Start the campaign", "Add a hero")
    phone.type("Name", "Ivo").tap("More Deft").unfold("Suggested skills").tap("Reflexes", "Add hero")
    phone.tap("Check for Ivo", "Opposed", "Reflexes", "Advantage").type("The opponent's total", "11")
    phone.sees("Succeeds 56%").face(2, 5).sees("11 against 11 is a success.").tap("Settle it")
    assert phone.saved().checks.solo is None
