"""A search result opens at its match."""

from playwright.sync_api import expect

from engine.adventures.editing import WriteScene
from engine.samples.dragon import dragon_fight


def test_a_match_far_down_a_scenes_notes_is_scrolled_to_and_marked(phone):
    notes = "Reeds, and a heron in the reeds.\n\n" * 500 + "The heron is **Ögmund’s**.\n\n" + "Mud.\n\n" * 40
    phone.play(dragon_fight().apply(WriteScene("The weir", notes), min))
    phone.tap("Menu", "Search").type("Search", "heron ogmund's").sees("The heron is Ögmund’s.").tap(
        "The weir"
    )
    expect(phone.page.locator(".sought")).to_have_text("The heron is Ögmund’s.")
    expect(phone.page.locator(".sought")).to_be_in_viewport()
