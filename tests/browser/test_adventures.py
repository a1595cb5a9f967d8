"""The one-shot from start to finish, and adventures offline, on a wide screen and on paper."""

import re

from playwright.sync_api import expect

from engine.doubledown.table.turns import may_act
from engine.samples.moon import TEXT

from .phone import PATIENCE

SMALL = {"viewport": {"width": 390, "height": 664}}
OVERFLOW = "document.documentElement.scrollHeight - innerHeight"


def _chase(gm):
    gm.tap("Next", "Play it in turns").sees("Catch the heron", "Fish market")
    gm.load_dice(20, 20).tap("Roll for Tansy", "Roll", "Stand")
    assert gm.saved().table.clocks[0].filled > 0


def _sneak_in(gm):
    gm.tap("Scene notes", "Next", "Play it as a check").sees("eleven locks", "Finesse")
    gm.tap("Suggest").face(5).tap(
        "Settle act 1", "Suggest", "Raise or wager", "Offer a raise", "Accept the raise"
    ).sees("Slip one pledge")
    gm.face(5).tap("Settle act 2", "Suggest").face(4).tap("Settle act 3", "Close the scene")


def _last_fight(gm):
    gm.tap("Next", "Start the scene").sees("Dawn", "The lens")
    assert gm.run(OVERFLOW) <= 0
    gm.tap("Reveal The Bailiff").hears("The Bailiff appears")
    while (table := gm.saved().table) and any(enemy.health for enemy in table.enemies):
        who = table.member(may_act(table)[0])
        name = re.sub(r" \d$", "", who.name)
        # The heroes roll high and the enemies low, whoever attacks.
        gm.load_dice(20, *((20, 1) if who in table.heroes else (1, 20))).tap(f"Attack with {name}", "Roll")
        gm.front.locator("[aria-keyshortcuts=s]").click()


def test_the_one_shot_is_played_through(new_phone):
    gm = new_phone(**SMALL).open().tap("Run a whole one-shot", "Show the players")
    assert gm.saved().read_aloud.startswith("The tide went out a month ago")
    _chase(gm)
    _sneak_in(gm)
    gm.tap("Next", "Start the scene", "People").type("Search", "heron").sees("Mr Stilt")
    gm.reload().tap("Notes").sees("pickle jar")
    _last_fight(gm)
    gm.tap("End the scene", "Notes", "Finish the scene").sees("The end")
    gm.tap("Scenes").sees("5 of 5 scenes played")


def test_a_file_opens_offline_under_its_own_name_and_nothing_remote_is_asked_for(phone):
    phone.wait_until_offline_ready()
    phone.context.set_offline(True)
    asked = []
    phone.reload().page.on("request", lambda request: asked.append(request.url))
    phone.tap("Try a scene check", "Menu", "Prep", "Paste or open")
    notes = "## Café\n![map](https://example.test/map.png) <img src=x> **bold**\n\n|a|\n|-:|\n|b|"
    phone.choose_file("Open a file", notes.encode("utf-16"), "Night 4.md").sees("Night 4", "1 scene")
    phone.tap("Keep it", "Café").sees("Picture: map", "Picture: x")
    expect(phone.page.locator(".prose strong")).to_have_text("bold")
    assert [url for url in asked if not url.startswith(phone.url)] == []


def test_a_wide_screen_has_the_notes_beside_the_table_and_the_pages_print(new_phone):
    gm = (
        new_phone(viewport={"width": 1280, "height": 800})
        .open()
        .tap("Run a whole one-shot", "Close")
        .reload()
    )
    expect(gm.page.locator("#pane .spoken")).to_contain_text("The tide went out")
    gm.tap("Scenes").sees("A real fight").tap("More for", "Print").sees(
        *re.findall("^## (.*)", TEXT, re.MULTILINE)
    )
    assert 2 <= len(re.findall(rb"/Type\s*/Page\b", gm.page.pdf(format="A4"))) <= 4


def test_the_parser_is_fetched_when_notes_are_first_wanted_and_a_start_on_them_waits_for_it(new_phone):
    phone, held = new_phone(service_workers="block").open(), []
    phone.page.route("**/extra-markdown_it.xz", lambda route: route.fulfill(body="Sign in to the Wi-Fi"))
    phone.tap("Run a whole one-shot").sees("reads notes and pastes is not on this device yet")
    phone.page.route("**/extra-markdown_it.xz", lambda route: held.append(route))
    phone.tap("Run a whole one-shot", "Run a whole one-shot").page.wait_for_timeout(200)
    for route in held:
        route.continue_()
    phone.sees("The tide went out a month ago")
    assert len([key for key in phone.storage() if ":save:" in key]) == 1
    phone.page.unroute_all()
    assert "Show the players" in phone.reload().run("document.getElementById('sheet').textContent")


def test_nothing_that_happens_while_a_start_waits_for_the_parser_loses_the_place(new_phone):
    phone, held = new_phone(service_workers="block").open(), []
    phone.tap("Run a whole one-shot").sees("The tide went out a month ago")
    place = phone.storage()["table-stakes:place"]
    phone.page.route("**/extra-markdown_it.xz", lambda route: held.append(route))
    with phone.page.expect_request("**/extra-markdown_it.xz", timeout=PATIENCE):
        phone.page.reload()
    phone.run("dispatchEvent(new StorageEvent('storage'))")
    assert phone.storage()["table-stakes:place"] == place
    held[0].continue_()
    phone.wait_until_ready().sees("The tide went out a month ago")
