import pytest
from playwright.sync_api import expect


def test_the_worked_example_by_taps(fight):
    fight.tap("Attack with Maren", "Broadsword").face(4, 10)
    fight.sees("4 + Combat 3 + Broadsword 2 + Stress bonus 1 = 10", "10 + Bonus 4 + Fire Breath 4 = 18")
    fight.sees("4 banes at difficulty 18").tap("Double down").face(20)
    fight.sees("Critical Success", "8 boons at difficulty 18", "Takes 5 damage").tap("Apply")
    table = fight.saved().table
    assert table.enemies[0].health == 0
    assert [tag.name for tag in table.heroes[0].tags if tag.exhausted] == ["Broadsword"]
    expect(fight.page.locator("#live")).to_contain_text("Young Red Dragon is defeated")
    expect(fight.card("Young Red Dragon")).to_contain_text("Defeated")
    fight.tap("Menu").tap("Journal", "Arithmetic").sees("20 + Combat 3 + Broadsword 2 + Stress bonus 1 = 26")


def test_a_reload_at_each_moment_of_a_roll_finds_it_as_it_was(fight):
    fight.tap("Attack with Maren", "Broadsword").face(4).reload().sees("4 + Combat 3 + Broadsword 2")
    fight.face(10).reload().sees("Failure", "= 18", "Or doubles down")
    fight.tap("Double down").face(20).tap("More Story reward").reload().sees("8 boons", "a reward, 5 unspent")
    fight.tap("Apply").reload().tap("Undo", "Continue").sees("Critical Success")


def test_redo_never_rerolls(fight):
    rolled = fight.tap("Attack with Tobin", "Roll").saved()
    assert fight.tap("Undo").saved().table.roll is None
    assert fight.tap("Close", "Redo").saved() == rolled


def test_a_mistyped_die_is_corrected_by_hand(fight):
    fight.tap("Attack with Maren").face(4, 10).tap("4 Maren").face(19).sees("19 + Combat 3")
    assert fight.saved().table.roll.starter.die == 19


def test_a_flat_difficulty_stands_in_for_the_enemys_roll_and_deals_no_damage(fight):
    fight.tap("Attack with Maren", "Group, flat", "Flat difficulty").face(19).sees(
        "Maren against 18", "Success"
    )
    assert fight.tap("Stand").saved().table.enemies[0].health == 5


def test_a_forbidden_move_is_refused_with_its_reason_until_the_gm_overrides_it(fight):
    before = fight.saved()
    fight.tap("Attack with Young Red Dragon", "Roll").sees("Heroes to act")
    assert fight.saved() == before
    fight.tap("Override", "Close", "Menu", "Journal").sees("The GM overrides a rule")


@pytest.mark.parametrize(
    ("field", "text", "message"),
    [
        ("Name", " ", "Name cannot be empty."),
        ("Health", "0", "Health must be a whole number from 1 to 99."),
        ("Tag 1", "x" * 10_000, "Name is 10,000 characters long; the most is 80."),
    ],
    ids=["name", "health", "tag"],
)
def test_bad_input_gets_a_message_beside_its_field_and_changes_nothing(fight, field, text, message):
    before = fight.saved()
    fight.tap("Add", "Enemy", "Add a tag").type("Name", "Rat").type(field, text).tap("Add to the table")
    box = fight.sheet.get_by_role("textbox", name=field, exact=True)
    expect(box).to_have_accessible_description(message)
    expect(box).to_have_value(text)
    expect(box).to_be_focused()
    assert fight.saved() == before


def test_a_face_of_21_is_refused(fight):
    fight.tap("Roll for Maren", "Real dice").sheet.locator("[data-face='20']").evaluate(
        "(key) => key.dataset.face = 21"
    )
    assert fight.face(21).sees("from 1 to 20").saved().table.roll is None


def test_an_unexpected_exception_shows_a_message_and_leaves_the_campaign_as_it_was(fight):
    before = fight.saved()
    fight.run("() => { tableStakes.qrCode = () => { throw new Error('Broken'); }; }")
    fight.tap("Maren", "Share").sees("Something went wrong")
    assert fight.saved() == before
    assert any("Traceback" in line for line in fight.errors)
    fight.errors.clear()
    fight.tap("Close", "Attack with Maren").sees("Maren attacks")


def test_back_closes_a_sheet_then_a_screen_and_then_leaves(fight):
    fight.tap("Journal", "Write a note").page.go_back()
    expect(fight.sheet).to_be_hidden()
    fight.sees("Maren joins the party").page.go_back()
    expect(fight.card("Maren")).to_be_visible()
    fight.page.go_back()
    assert fight.page.url == "about:blank"


def test_fast_taps_on_a_stepper_all_count(fight):
    fight.tap("Tobin").button("More stress").click(click_count=1)
    box = fight.button("More stress").bounding_box()
    for _ in range(4):
        fight.page.touchscreen.tap(box["x"] + 20, box["y"] + 20)
    fight.sees("5/8")


def test_the_screen_stays_awake_during_a_scene_and_no_longer(new_phone):
    phone = new_phone()
    phone.page.add_init_script(
        "navigator.wakeLock.request = async () => (window.awake = true, { release: () => awake = false })"
    )
    phone.open().tap("Try the dragon fight").wait_for("() => window.awake === true")
    phone.tap("Scene", "End the scene", "They stay")
    assert phone.page.evaluate("awake") is False


def test_the_second_half_of_a_double_tap_lands_on_nothing(fight):
    fight.button("Tobin").dblclick()
    fight.sees("Spend experience").tap("Spend experience").button("Refund Longbow").dblclick()
    assert len(fight.saved().table.heroes[1].tags) == 4
    fight.tap("Close", "Close", "Attack with Maren").face(4, 10).button("Double down").dblclick()
    fight.button("Back").dblclick()
    assert fight.sees("If Maren stands").saved().table.roll.second_die is None
