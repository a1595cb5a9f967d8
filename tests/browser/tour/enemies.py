"""The tour's walk through pasted enemies. It starts and ends on a Double Down table with no scene running."""

BOX = "Stat blocks, as text, Markdown, CSV or TSV"
BLOCKS = """# The fens{0}

3x Bog Rat{0} (+0, 1 health): Bite 1

Mire Hag
It smells of wet peat.{0}
Bonus +3
Health 6/6
Long Arms{0} 3: reaches across the path.
"""


def pasted_enemies(phone, extra=""):
    phone.tap("Menu", "Prep", "Enemy library", "Paste or open")
    phone.choose_file("Open a file", "Name,Bonus,Health\nЛеший,2,3".encode("cp1251"), "enemies.csv")
    phone.sees("Which encoding?").tap("Cyrillic")
    yield "encoding"
    phone.tap("That reads right").type(BOX, BLOCKS.format(extra)).tap("Leave out Bog Rat")
    yield "paste-preview"
    phone.tap("Edit Mire Hag")
    yield "paste-correction"
    phone.tap("Done", "Add 1 enemy", "Back", "Menu", "Prep", "Prepare an encounter", "Paste enemies")
    phone.type(BOX, BLOCKS.format(extra))
    yield "encounter-paste"
    phone.tap("Close", "Close", "Back")
