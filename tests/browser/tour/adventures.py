"""The tour's walk through adventures. It starts and ends on a Double Down table with no scene running."""

from tests.photographs import photograph

NOTES = """# The ford{0}

Two nights of rain.{0}

## The toll{0}

> The river is loud here.{0}

The keeper is **lying**.{0}

He fears the [[Hedge Witch]]. Perception DC 14 finds 2d6 coins.

> [!secret] The truth
> He drowned his brother.{0}

- [ ] Ask for the toll.{0}

| Who | Wants |
|---|---|
| Keeper | Coin{0} |

## The reeds

### Places
- Bank{0}

### Enemies
2x Bandit

Briar Wolf (hidden)

Hedge Witch (hidden)

Something else{0}

### Clocks
- Flood{0} 4

### Act 1
Situation: Midnight.{0}
Clean: Across.{0}

## People
- Sable{0}: keeps the ferry.
"""


def adventures(phone, extra=""):
    phone.tap("Menu", "Prep")
    yield "adventures"
    phone.tap("Write one here").type("Name of the adventure", f"Salt{extra}")
    yield "adventure-form"
    phone.tap("Close", "Paste or open notes").type(
        "Your notes, as Markdown or plain text", NOTES.format(extra)
    )
    yield "adventure-preview"
    phone.tap("Keep it")
    yield "outline"
    phone.tap("More for this adventure")
    yield "adventure-menu"
    phone.tap("Print")
    yield "adventure-print"
    phone.tap("Back", "People")
    yield "people"
    phone.tap("Sable")
    yield "person"
    phone.tap("Face of Sable")
    yield "face"
    phone.tap("Close")
    phone.tap("Give a stat block")
    yield "person-stats"
    phone.tap("Save", "Close", "Close", "The reeds")
    yield "scene"
    phone.choose_file("Add a picture", photograph(320, 200), "Ford.jpg").sees("Set the stage")
    phone.tap("More for Ford.jpg")
    yield "picture"
    phone.tap("Give it as a handout")
    yield "handout"
    phone.tap("Close", "Close")
    phone.tap("Edit the notes")
    yield "scene-form"
    phone.tap("Close", "Edit the enemies", "Stats")
    yield "scene-setup"
    phone.tap("Close", "More for this scene")
    yield "scene-menu"
    phone.tap("Close", "Play it in turns")
    yield "hidden-enemies"
    phone.tap("Scene notes", "Scenes", "Start The toll", "Show the players")
    yield "scene-notes"
    phone.tap("Hedge Witch")
    yield "linked-enemy"
    phone.tap("Close", "Roll 2d6", "Perception DC 14")
    yield "call"
    phone.tap("Close", "Show a paragraph")
    yield "paragraphs"
    phone.tap("Close", "Finish the scene")
    yield "table-between-scenes"
    phone.tap("Scenes", "More for this adventure", "Put it away", "Back")
