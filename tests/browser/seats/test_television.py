"""The display fills a television with a whole table, and nothing is off its edge."""

from playwright.sync_api import expect

from engine.doubledown.enemies.editing import AddEnemies
from engine.doubledown.fight.scenes import EndScene, NewSide, StartScene
from engine.doubledown.heroes.editing import AddHero
from engine.doubledown.table.enemy import StatBlock
from engine.samples.dragon import dragon_fight
from engine.staging import ReadAloud
from tests.browser.test_budgets import at_the_table

# Words and faces that stick out of the window or of their panel, and pins that lie on one another.
CUT_OFF = """() => {
    const faults = [], box = (one) => one.getBoundingClientRect();
    for (const one of document.querySelectorAll(".players :is(.visage, h2, h3, p, li, .tag, .clock, img)")) {
        if (!one.checkVisibility() || one.closest(".moment, .cheer, .backdrop")) continue;
        const [a, b] = [box(one), box(one.parentElement.closest(".board, .landing, .map, .players"))];
        const out = [b.top - a.top, b.left - a.left, a.bottom - b.bottom, a.right - b.right];
        if (Math.max(...out, a.bottom - innerHeight, a.right - innerWidth) > 2) faults.push(one.outerHTML);
    }
    const pins = [...document.querySelectorAll(".pin")].map(box);
    const meet = (a, b) =>
        a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
    return pins.some((one) => pins.some((other) => meet(one, other))) ? ["Pins overlap"] : faults;
}"""
SIZE = "parseFloat(getComputedStyle(document.querySelector('.players')).fontSize) / innerHeight"
NEXT_FRAME = "new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"


def television(gm, new_phone):
    tv = new_phone(beside=gm).open(f"{gm.url}#players={gm.campaign_id()}")

    def shows(*texts, smallest=1 / 40):
        tv.page.bring_to_front()
        tv.sees(*texts)
        for width, height in ((3840, 2160), (1920, 1080), (1280, 720)):
            tv.page.set_viewport_size({"width": width, "height": height})
            tv.run(NEXT_FRAME)
            assert tv.run(CUT_OFF) == []
            assert tv.run("document.documentElement.scrollHeight") == height
            assert tv.run(SIZE) > smallest

    return tv, shows


def laptop(new_phone):
    return new_phone(has_touch=False, is_mobile=False).open()


def test_a_full_tables_dice_choice_and_result_fit_and_it_never_becomes_the_gms(new_phone):
    gm = at_the_table(new_phone, has_touch=False, is_mobile=False)
    tv, shows = television(gm, new_phone)
    shows("Heroes to act", "Ferry Guard")
    gm.tap("Attack with Odile Marsh", "Twin Knives").face(4, 15)
    shows("Odile Marsh chooses", "Stand 5 banes", "Double down needs 21 · 35%")
    expect(tv.page.locator(".d20")).to_have_text(["4"])
    gm.tap("Double down").face(20)
    shows("Odile Marsh's gamble pays!", "Odile Marsh: Critical Success 10 boons")
    gm.tap("Apply")
    shows("Odile Marsh gets the better of Bog Troll.")
    tv.open(gm.url).sees("Enemies to act")
    expect(tv.page.get_by_role("button")).to_have_count(0)


def test_eight_heroes_thirty_enemies_and_a_long_verse_fit(new_phone):
    session = dragon_fight()
    for n in range(8 - len(session.campaign.table.heroes)):
        session = session.apply(AddHero(f"Ilsabet of the Ninth Stair {n}"), min)
    for n in range(29):
        session = session.apply(
            AddEnemies(StatBlock(f"Drowned {'ABCDEF'[n % 6]}{'aeiou'[n // 6]}bot", 2, 4)), min
        )
    table = session.campaign.table
    sides = (
        NewSide(name, tuple(one.id for one in rows))
        for name, rows in (("Us", table.heroes), ("Them", table.enemies))
    )
    session = session.apply(EndScene(), min).apply(StartScene(tuple(sides)), min)
    gm = laptop(new_phone).play(
        session.apply(ReadAloud("\n".join(f"Line {n} of the verse" for n in range(1, 33))), min)
    )
    tv, shows = television(gm, new_phone)
    shows("Line 1 of", "Line 16 of", "Page 1 of 2")
    gm.sees("On show").tap("Next page")
    shows("Line 17 of", "Line 32 of")
    gm.tap("Take down what is on show")
    shows("Us to act", smallest=1 / 60)
    expect(tv.page.locator(".token")).to_have_count(38)


def test_the_one_shots_faces_stand_at_the_pins_of_its_map(new_phone):
    gm = laptop(new_phone).tap("Run a whole one-shot")
    tv, shows = television(gm, new_phone)
    gm.tap("Scenes", "Start The lamp room", "Scene notes", "Set the stage")
    shows("Old Wick", smallest=1 / 50)
    tv.wait_for("() => document.querySelector('.map img')?.naturalWidth > 0")
    assert tv.page.locator(".pin .token").count() > 4


def test_a_scene_check_shows_its_line_up_a_raises_cost_and_all_three_verdicts(new_phone):
    gm = laptop(new_phone).tap("Try a scene check")
    tv, shows = television(gm, new_phone)
    gm.tap("Deft", "The GM's weakness", "Vertigo", "Suggest")
    shows("Adds the attribute Wren Deft +5", "The GM's weakness tag Casimir Vertigo −2")
    gm.face(6, 6, 2)
    shows("A clean success")
    expect(tv.page.locator(".d6")).to_have_count(3)
    gm.tap("Settle act 1", "Suggest").face(2).tap("Settle act 2", "Raise or wager")
    gm.type("The prize", "The ring").tap("Offer a raise")
    shows("Raise offered, for −2 to the roll: The ring")
    gm.tap("Accept the raise", "Suggest").face(5).tap("Settle act 3")
    shows("Act 1: A clean success", "Act 3: ")
