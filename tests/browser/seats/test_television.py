"""The display fills a television with a whole table, and nothing is off its edge."""

from playwright.sync_api import expect

from tests.browser.test_budgets import at_the_table

# Whatever sticks out of the window, or out of a box that would cut it off.
CUT_OFF = """() => [...document.querySelectorAll("#main :is(.card, .landing, .clock, .verdict, .recent li)")]
    .filter((one) => {
        const box = one.getBoundingClientRect(), stage = one.closest(".stage")?.getBoundingClientRect();
        const outside = box.bottom > innerHeight || box.right > innerWidth || box.top < (stage?.top ?? 0) - 1;
        return one.checkVisibility() && outside;
    })
    .map((one) => one.textContent)"""
SMALLEST_NAME = """Math.min(...[...document.querySelectorAll("#main .name")]
    .map((name) => parseFloat(getComputedStyle(name).fontSize))) / innerHeight"""


def television(gm, new_phone):
    tv = new_phone(beside=gm).open(f"{gm.url}#players={gm.campaign_id()}")

    def shows(*texts):
        tv.page.bring_to_front()
        tv.sees(*texts)
        for width, height in ((1280, 720), (1920, 1080)):
            tv.page.set_viewport_size({"width": width, "height": height})
            assert tv.run(CUT_OFF) == []
            assert tv.run("document.documentElement.scrollHeight") == height
            assert tv.run(SMALLEST_NAME) > 1 / 36

    return tv, shows


def test_a_full_tables_dice_choice_and_result_fit_and_it_never_becomes_the_gms(new_phone):
    gm = at_the_table(new_phone, has_touch=False, is_mobile=False)
    tv, shows = television(gm, new_phone)
    shows("Heroes to act", "Ferry Guard")
    gm.tap("Attack with Odile Marsh", "Twin Knives").face(4, 15)
    shows("Odile Marsh chooses", "Stand 5 banes", "Double down needs 21 · 35%")
    expect(tv.page.locator(".d20")).to_have_text(["4"])
    gm.tap("Double down").face(20)
    shows("Odile Marsh: Critical Success 10 boons")
    gm.tap("Apply")
    shows("Odile Marsh gets the better of Bog Troll.")
    tv.open(gm.url).sees("Enemies to act")
    expect(tv.page.get_by_role("button")).to_have_count(0)


def test_a_scene_check_shows_its_line_up_a_raises_cost_and_all_three_verdicts(new_phone):
    gm = new_phone(has_touch=False, is_mobile=False).open().tap("Try a scene check")
    tv, shows = television(gm, new_phone)
    gm.tap("Deft", "The GM's weakness", "Vertigo")
    shows(
        "Adds the attribute Wren Deft +5",
        "The GM's weakness tag Casimir Vertigo −2",
        "+ Knows Everyone",
        "− Proud",
    )
    gm.face(6, 6, 2)
    shows("A clean success")
    expect(tv.page.locator(".d6")).to_have_count(3)
    gm.tap("Settle act 1").face(2).tap("Settle act 2").type("The prize", "The ring").tap("Offer a raise")
    shows("Raise offered, for −2 to the roll: The ring")
    gm.tap("Accept the raise").face(5).tap("Settle act 3")
    shows("Act 1: A clean success", "Act 3: ")
