"""A walk through every screen and sheet. It stops at each, by yielding a name for it.

`extra` is added to all that is typed. The walk starts on the first screen.
"""

from engine.samples.dragon import dragon_fight
from engine.samples.heist import sample_scene_check

from .adventures import adventures
from .enemies import pasted_enemies
from .heroes import heroes
from .journal import memory
from .learning import learning
from .seats import live

TROLL = "Bog Troll{}\nBonus +3\nHealth 6\nClaws{} 3◆\nRegrowth 2◆"


def tour(phone, extra="", fight=None, heist=None):
    yield "home"
    yield from learning(phone, extra)
    phone.tap("About and credits")
    yield "about"
    phone.tap("Close", "New campaign")
    yield "new-campaign"
    phone.type("Campaign name", f"Salt and Iron{extra}").tap("Start the campaign")
    yield "empty-table"
    phone.tap("Menu", "Campaigns", "Paste a link").type("The link", f"No link{extra}")
    yield "paste-link"
    phone.tap("Close", "Try a whole party")
    yield "crowd"
    phone.tap("Raider")
    yield "group"
    phone.tap("Close", "Menu", "Campaigns").play(fight or dragon_fight())
    for part in (
        _fight,
        _cards,
        _paper,
        _preparing,
        _downtime,
        memory,
        live,
        heroes,
        pasted_enemies,
        adventures,
        _bridge,
        _settings,
    ):
        yield from part(phone, extra)
    phone.tap("Menu", "Campaigns").play(heist or sample_scene_check())
    for part in (_heist, _party, _shelf):
        yield from part(phone, extra)


def _fight(phone, extra):
    yield "table"
    phone.tap("Attack with Maren", "Broadsword")
    yield "roll"
    phone.tap("Rules").unfold("Doubling down")
    yield "rules"
    phone.tap("Close").face(4, 10)
    yield "choice"
    phone.tap("Change target")
    yield "change-target"
    phone.tap("Back", "Close")
    yield "table-in-mid-roll"
    phone.tap("Player view")
    yield "players"
    phone.tap("GM view", "I am the GM", "Continue", "Double down")
    yield "double-down"
    phone.face(20).tap("More One-use tag for Maren").type(
        "Name of the tag (optional)", f"Dragon Tooth{extra}"
    )
    yield "spend"
    phone.tap("Apply")
    yield "victory"
    phone.tap("Undo", "Undo", "Continue", "Stand", "Attack with Tobin", "Roll").sees("Override")
    yield "refusal"
    phone.tap("Close", "Roll for Ysolde", "Group, support", "Support roll")
    yield "flat-roll"
    phone.tap("Close", "Tension", "More tension", "More tension")
    yield "tension"
    phone.tap("Close", "Journal", "Write a note").type("Note", f"The dragon has a sibling.{extra}")
    yield "note"
    phone.tap("Write it down")
    yield "journal"
    phone.tap("Correct this roll").face(19)
    yield "correct"
    phone.tap("Close", "Back")


def _cards(phone, extra):
    phone.tap("Maren")
    yield "hero"
    phone.tap("Share")
    yield "share"
    link = phone.sheet.get_by_label("Link", exact=True).input_value()
    phone.tap("Close", "Edit").type("Notes", f"Owes Tobin a horse.{extra}")
    yield "edit-hero"
    phone.tap("Save", "Spend experience")
    yield "advance"
    phone.tap("Close", "Retire, die")
    yield "farewell"
    phone.tap("Close", "Close", "Young Red Dragon")
    yield "enemy"
    phone.tap("Edit")
    yield "edit-enemy"
    phone.tap("Close", "Close", "Add")
    yield "add"
    phone.tap("Enemy").type("Name", f"Kobold{extra}").type("How many", "4").tap("Add a tag")
    phone.type("Tag 1", f"Sling{extra}")
    yield "add-enemy"
    phone.tap("Add to the table")
    yield "full-table"
    phone.tap("Scene")
    yield "scene"
    phone.tap("Add a side").type("Name", f"The Watch{extra}")
    yield "name-side"
    phone.tap("Save", "Close", "Add", "Hero").type("Name", f"Pell{extra}").tap("Choose stats")
    yield "new-hero"
    phone.tap("Add hero").page.goto(link)
    phone.sees("Shared with you")
    yield "received"
    phone.tap("Close")


def _paper(phone, extra):
    phone.tap("Add", "Clock").type("Name", f"The guards{extra}")
    yield "clock"
    phone.tap("Start the clock", "Add", "Place").type("Name", f"The lair{extra}").tap("Enemies")
    yield "place"
    phone.tap("Save", "Tobin", "Condition").type("Or type your own", f"singed{extra}").tap("Some rounds")
    yield "condition"
    phone.tap("Set it", "Group by place")
    yield "by-place"
    phone.tap("Group by place")


def _preparing(phone, extra):
    phone.tap("Menu")
    yield "menu"
    phone.tap("Prep", "Enemy library")
    yield "library"
    phone.tap("Paste or open").type("Stat blocks, as text, Markdown, CSV or TSV", TROLL.format(extra, extra))
    yield "paste"
    phone.tap("Add 1 enemy", "Bog Troll")
    yield "library-entry"
    phone.tap("Edit")
    yield "library-edit"
    phone.tap("Close", "New enemy")
    yield "library-new"
    phone.tap("Close", "Back", "Prepare an encounter")
    phone.type("Name of the encounter", f"The ford{extra}").tap("Bog Troll", "Bandit", "Bandit")
    yield "encounter"
    phone.tap("Save")
    yield "encounters"
    phone.tap("Forecast", "The ford", "4◆", "3◆", "Run the forecast").sees("Averages over")
    yield "forecast"
    phone.tap("Back", "Back")


def _downtime(phone, extra):
    phone.tap("Scene", "End the scene")
    yield "end-scene"
    phone.tap("They stay")
    yield "between-scenes"
    phone.tap("What happened?")
    yield "closing"
    phone.tap("Close")
    phone.tap("Start an action scene", "Add a side").type("Name of side 3", f"Crowd{extra}")
    yield "start-scene"
    phone.tap("Close", "Menu", "Rest")
    yield "rest"
    phone.tap("Take a short rest", "Menu", "Party", "End the night")
    yield "end-night"
    phone.tap("Give a tag", "Maren", "Tobin").type("Tag", f"Dragon Scale{extra}")
    yield "gift"
    phone.tap("Give it", "Give 5 experience", "Give experience")
    yield "experience"
    phone.tap("Give 1 experience", "Pell", "Retire, die")
    phone.type("The last deed (optional)", f"Holds the door.{extra}").tap("Pell", "Close", "Menu", "Party")
    yield "party"
    phone.tap("Back")


def _bridge(phone, extra):
    phone.tap("Scene check", "Prepare a scene").type("Name of the scene", f"The parley{extra}")
    phone.tap("One act").type("Clean success", f"A truce.{extra}")
    yield "plan"
    phone.tap("Save for later")
    yield "plans"
    phone.tap("The parley")
    yield "bridge"
    phone.tap("Name this scene check").type("Name of the scene", f"The truce{extra}")
    yield "name-check"
    phone.tap("Save", "Suggest").face(4).tap("Settle the scene", "Close the scene")


def _settings(phone, extra):
    phone.tap("Menu", "Prep", "Print")
    yield "print"
    phone.tap("Back", "Back", "Menu", "Settings", "Custom stats", "Side sheets", "Death roll")
    yield "settings"
    phone.tap("Name the stats", "Add a stat").type("Stat 9", f"Luck{extra}")
    yield "stat-names"
    phone.tap("Save", "Keyboard shortcuts")
    yield "shortcuts"
    phone.tap("Close", "Send to my other device").sees("On this Wi-Fi")
    yield "send"
    phone.tap("Close", "Rename")
    yield "rename"
    phone.tap("Close", "Back", "Add", "Side sheet").type("Name", f"Biscuit{extra}")
    yield "side-sheet-form"
    phone.tap("Save", "Biscuit")
    yield "side-sheet"
    phone.tap("Close", "Roll for Tobin", "Impossible").face(1).tap("Stand")
    yield "death-roll"
    phone.face(9)


def _heist(phone, extra):
    phone.tap("Continue")
    yield "act"
    phone.tap("Edit the stakes").type("Poor", f"The gate is barred.{extra}")
    yield "stakes"
    phone.tap("Set the stakes", "Adds a skill")
    yield "roles"
    phone.type("What they do (optional)", f"I climb.{extra}").tap("Athletics", "Suggest")
    yield "cast"
    phone.face(6)
    yield "explosion"
    phone.face(2)
    yield "rolled"
    phone.tap("Settle act 1", "Raise or wager").type("The prize", f"The abbot's ring too.{extra}")
    yield "raising"
    phone.tap("Offer a raise")
    yield "raise"
    phone.tap("Accept the raise", "Player view")
    yield "players-check"
    phone.tap("GM view", "I am the GM", "Suggest").face(5).tap("Settle act 2", "Suggest").face(2).tap(
        "Settle act 3"
    )
    yield "recap"
    phone.tap("Close the scene")


def _party(phone, extra):
    yield "osr-table"
    phone.tap("Odile")
    yield "osr-hero"
    phone.tap("Edit").type("Stance 1", f"Leadership{extra}").type("Skill 1", f"Influence{extra}")
    yield "osr-hero-form"
    phone.unfold("HP, AP and MP").type("Most HP", "9").tap("Save", "9/9 HP")
    yield "osr-counter"
    phone.tap("Close", "Take damage")
    yield "osr-damage"
    phone.tap("Take it", "Make a check", "Against a target")
    yield "solo-check"
    phone.face(3)
    yield "solo-result"
    phone.tap("Settle it", "Edit shared tags").type("Shared tag 1", f"A Gondola{extra}")
    yield "shared-tags"
    phone.tap("Save", "Menu", "Rest")
    yield "osr-rest"
    phone.tap("Take the rest", "Menu", "Party")
    yield "osr-party"
    phone.tap("Paste or open heroes").type(
        "One hero or a party, as text or a spreadsheet", f"Ivo\nDeft 4\nSkills: Lore{extra}"
    )
    yield "osr-paste"
    phone.tap("Add 1 hero", "Menu", "Prep", "Paste or open").type(
        "Your notes, as Markdown or plain text", f"# Fog\n## Quay\n### Clocks\n- Tide{extra} 4"
    )
    phone.tap("Keep it", "Quay", "Edit the places and clocks")
    yield "osr-setting"
    phone.tap("Close", "Menu", "Party", "New game night")
    yield "osr-night"
    phone.tap("Begin the night", "Menu", "Prep", "Print")
    yield "osr-print"


def _shelf(phone, extra):
    phone.tap("Menu", "Campaigns", "Manage Salt and Iron")
    yield "manage"
    file = phone.download("Export")
    phone.tap("Close").choose_file("Import", file).sees("exactly this copy")
    yield "arrival"
    phone.tap("Keep what is here", "Manage Salt and Iron", "Delete").unfold("Deleted")
    yield "campaigns"
    phone.tap("Erase Salt and Iron")
    yield "erase"
