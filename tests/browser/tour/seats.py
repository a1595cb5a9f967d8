"""The tour's walk through the GM's pages of live play. It starts and ends on a Double Down table."""

from playwright.sync_api import expect


def live(phone, extra=""):
    phone.tap("Menu", "Invite players").sees("Tap to invite")
    yield "invite"
    phone.tap("The party page").type("The note", f"A bell{extra}").tap("Add")
    yield "party-page"
    phone.tap("Close").unfold("At this table").tap("The broker").type(
        "The broker's address", f"broker{extra}"
    ).tap("Test it").sees("looks like")
    phone.type("The broker's address", "")
    yield "broker"
    phone.tap("Close")
    phone.press(phone.sheet.get_by_role("button").filter(has_text="Tap to invite").first)
    expect(phone.sheet.get_by_role("link", name="Open this seat")).to_be_visible()
    yield "seat-code"
    phone.tap("Close", "Close", "Ask")
    yield "ask"
    phone.tap("Close", "Seats", "Revoke every seat", "Add", "Plain dice", "2d6")
    yield "plain-dice"
    phone.tap("Close")
