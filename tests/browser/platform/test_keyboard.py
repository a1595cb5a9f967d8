import pytest
from playwright.sync_api import expect


@pytest.fixture
def laptop(new_phone):
    return new_phone(viewport={"width": 1280, "height": 800}, has_touch=False, is_mobile=False).open()


def press(laptop, *keys):
    for key in keys:
        laptop.page.keyboard.press(key)
        laptop.page.evaluate("new Promise(requestAnimationFrame)")


def reach(laptop, *names):
    """Tab to each button in turn, and press Enter on it."""
    for name in names:
        target = laptop.button(name)
        for _ in range(120):
            if target.evaluate("(button) => button === document.activeElement"):
                break
            laptop.page.keyboard.press("Tab")
        expect(target).to_be_focused()
        press(laptop, "Enter")


def test_a_fight_by_keyboard_alone(laptop):
    reach(laptop, "Try the dragon fight", "Attack with Maren", "Broadsword")
    expect(laptop.button("Broadsword")).to_be_focused()
    laptop.load_dice(20, 4, 10, 20)
    press(laptop, "r", "d", "s")
    assert laptop.saved().table.enemies[0].health == 0
    press(laptop, "Control+z")
    assert laptop.saved().table.enemies[0].health == 5
    press(laptop, "y", "a")
    reach(laptop, "Enemy")
    press(laptop, "Tab", "Tab", "Tab", *"Rat", "Enter")
    assert laptop.saved().table.enemies[1].name == "Rat"


def test_a_scene_check_by_keyboard_alone(laptop):
    laptop.page.locator("summary").first.press("Enter")
    reach(laptop, "Try a scene check", "Deft")
    press(laptop, "r", "r", "s")
    reach(laptop, "Raise or wager", "Offer a raise", "Accept the raise", "Suggest", "4", "Settle act 2")
    press(laptop, "r", "r", "s")
    assert laptop.sees("Recap").saved().checks.scene.is_finished


def test_focus_stays_in_a_sheet_and_returns_to_what_opened_it(laptop):
    reach(laptop, "Try the dragon fight", "Tobin")
    for _ in range(40):
        laptop.page.keyboard.press("Tab")
        assert not laptop.page.evaluate("document.activeElement.closest('#top, #main, #dock')")
    press(laptop, "Escape")
    expect(laptop.button("Tobin")).to_be_focused()


def test_enter_moves_to_the_next_box_and_never_sends_a_form_from_a_search(laptop):
    laptop.tap("Try the dragon fight", "Add", "Hero", "Choose stats").type("Name", "Pell").type(
        "Tag 1", "Lute"
    )
    press(laptop, "Enter")
    expect(laptop.sheet.get_by_label("Tag 2", exact=True)).to_be_focused()
    laptop.tap("Close", "Menu", "Prep", "Prepare an", "Bandit").type("Name of the encounter", "Ford")
    press(laptop.type("Search", "wolf"), "Enter")
    assert (len(laptop.saved().table.heroes), laptop.saved().prep.adventures) == (3, ())
