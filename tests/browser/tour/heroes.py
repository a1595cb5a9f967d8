"""The tour's walk through adding heroes. It starts and ends on a Double Down table with no scene running."""

PARTY = """Odile{0}
Agility 4, Charisma 2, Combat 3, Finesse 5, Intelligence 3, Perception 4, Toughness 1, Wisdom 2
Tags: Lockpicks{0} 3, Twin Knives 3 (exhausted), Forger {1}
Notes: A thief from the docks.{0}
"""


def heroes(phone, extra=""):
    box = "One hero or a party, as text or a spreadsheet"
    phone.tap("Add", "Hero").tap("Combat", "Wisdom").type("Tags, best first", f"Lute{extra}, Rope")
    phone.unfold("Start from a ready hero")
    yield "hero-by-picks"
    phone.tap("Close", "Add", "Paste or open heroes")
    yield "bring-heroes"
    phone.type(box, PARTY.format(extra, 7))
    yield "hero-preview"
    phone.tap("Correct Odile")
    yield "hero-correction"
    phone.tap("More level for Tag 3", "Add 1 hero", "Add", "Paste or open heroes")
    phone.type(box, PARTY.format(extra, 3))
    yield "hero-update"
    phone.tap("Update 1 hero", "Undo", "Undo")
