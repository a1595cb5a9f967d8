import re

from playwright.sync_api import expect

PASTE = "Stat blocks, as text, Markdown, CSV or TSV"


def test_odds_follow_the_chips_and_stand_side_by_side_at_the_choice(fight):
    fight.tap("Attack with Maren").sees("Maren wins 34%").tap("Broadsword").sees(
        "Maren wins 43%", "Defeats it 26%"
    )
    fight.face(4, 10)
    sides = fight.sheet.locator(".choice section")
    expect(sides.first).to_contain_text("Failure 4 banes 100%Goes OUT 0%")
    for line in (
        "Critical Success 8 boons 5%",
        "Success  40%",
        "Critical Failure 8 banes 50%",
        "Goes OUT 55%",
    ):
        expect(sides.last).to_contain_text(line)


def test_it_says_when_only_a_natural_20_can_help(fight):
    fight.tap("Attack with Maren").face(2, 20)
    expect(fight.sheet).to_contain_text("Only a natural 20 can help Maren.")


def test_a_campaign_can_hide_the_odds(fight):
    fight.tap("Menu", "Settings", "Show odds", "Back", "Attack with Maren")
    expect(fight.sheet).not_to_contain_text("%")
    fight.face(4, 10).sees("Or doubles down")
    expect(fight.sheet).not_to_contain_text("%")


def test_a_forecast_shows_progress_can_be_cancelled_and_changes_nothing(fight):
    before = fight.storage()[f"table-stakes:save:{fight.campaign_id()}"]
    fight.tap("Menu", "Prep", "Forecast")
    # Slowed, so that there is time to cancel.
    devtools = fight.context.new_cdp_session(fight.page)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 20})
    progress = fight.button("Run the forecast").evaluate(
        """async (run) => {
            run.click();
            const bar = document.querySelector("#dock progress");
            while (bar.isConnected && !bar.value) await new Promise((next) => setTimeout(next));
            const share = bar.position;
            [...document.querySelectorAll("#dock button")].find((b) => b.textContent === "Cancel").click();
            return share;
        }"""
    )
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    assert 0 < progress < 1
    expect(fight.page.locator("#main")).not_to_contain_text("Victory")
    fight.tap("Run the forecast").sees("Cautious play", "Bold play", "Turns", "Stress taken", "Ysolde OUT")
    expect(fight.page.locator(".figure").first).to_have_text(re.compile(r"\d+% ± \d"))
    assert fight.storage()[f"table-stakes:save:{fight.campaign_id()}"] == before


def test_a_pasted_enemy_enters_the_fight(fight):
    fight.tap("Add", "From the library", "Paste or open").type(PASTE, "Bog Troll\nBonus +3\nHealth: lots")
    fight.sees("Line 3")
    expect(fight.button("Add")).to_be_disabled()
    fight.type(PASTE, "**Bog Troll**\n* bonus: +3\n* HP 6\n* Claws ✦✦✦").sees("Preview: 1 enemy")
    fight.tap(
        "Add 1 enemy", "Bog Troll", "More How many", "Add to the table", "Attack with Maren", "Bog Troll 2"
    )
    fight.sees("d20 + Bonus 3 + Claws 3")
    assert [enemy.health for enemy in fight.saved().table.enemies] == [5, 6, 6]


def test_a_spreadsheet_in_a_windows_encoding_opens_and_one_too_big_is_refused(fight):
    fight.tap("Menu", "Prep", "Enemy library", "Paste or open")
    fight.choose_file("Open a file", b"x" * 900_000, "big.csv").sees("Nothing was taken from that file")
    sheet = "Health;Name;Bonus;Tags\r\n4;Éclaireur;2;Épée 2\r\n".encode("cp1252")
    fight.choose_file("Open a file", sheet, "enemies.csv").sees("Éclaireur", "not saved as UTF-8")
    fight.tap("That reads right").sees("Preview: 1 enemy").tap("Add 1 enemy")
    assert fight.saved().table.library[0].tags[0].name == "Épée"
