"""The tour's walk through the campaign's memory. It starts and ends on a Double Down table."""

import re


def memory(phone, extra=""):
    phone.tap("Roll for Maren", "Impossible").face(2).tap("Complication")
    phone.type("The complication (optional)", f"The roof groans{extra}").tap("Stand")
    phone.tap("Add", "Journal note", "Pinned").type("Note", f"The bell is a lie.{extra}")
    phone.tap("Write it down", "Menu", "Journal", "The bell is a lie")
    yield "edit-note"
    phone.tap("Close", "The roof groans")
    yield "thread"
    phone.tap("Close", "Maren", "Their record").sees("Rolls")
    yield "record"
    phone.tap("Close", "Maren", "Recap of night")
    yield "night-recap"
    phone.tap("Edit").type("Recap", f"We were at the lair.{extra}")
    yield "edit-recap"
    phone.tap("Save", "Close", "Export as Markdown")
    yield "export-journal"
    phone.tap("Close")
    phone.press(phone.front.get_by_role("button", name=re.compile(r"^\d+ nights?$")))
    yield "nights"
    phone.tap("Change night").type("Name", f"The dragon{extra}")
    yield "night"
    phone.tap("Save", "Back", "Search").type("Search", "dragon")
    phone.page.wait_for_selector("#main [aria-busy=false]")
    yield "search"
    phone.tap("Back", "Back", "Menu", "Settings", "Storage")
    yield "room"
    phone.tap("Close", "Back")
