import json

from playwright.sync_api import expect

from tests.hero_sheets import ODILE, flattened, scanned, sheet

CHAT = """Kit — Today at 5:58 PM
sheets please! we start at 7
Sam — Today at 6:00 PM
here's mine: Odile Marsh, human thief
AGI 4, CHA 2, COM 3, FIN 5, INT 3, PER 4, TOU 1, WIS 2
Jo — Today at 6:01 PM
Brannoc
Dwarf Fighter
Agility 2, Charisma 3, Combat 5, Finesse 1, Intelligence 2, Perception 3, Toughness 4, Wisdom 4
Tags: Hammer 3, Shield 2
Sam — Today at 6:02 PM
Knives 3 and Forger 2
Lee — Today at 6:05 PM
running 5 min late
Lee — Today at 6:06 PM
**Pim**
Age 12
Agility 5 / Charisma 4 / Combat 1 / Finesse 4 / Intelligence 3 / Perception 3 / Toughness 2 / Wisdom 2
- Slingshot (3)
Sam — Today at 6:07 PM
oops, Combat is now 4"""
FETCHED = "performance.getEntriesByType('resource').some((one) => one.name.includes('extra-pypdf'))"


def empty_table(phone):
    return phone.tap("New campaign").type("Campaign name", "Salt").tap("Start the campaign")


def test_the_fillable_sheet_opens_offline_with_a_library_that_the_start_does_not_load(phone):
    phone.wait_until_offline_ready()
    phone.context.set_offline(True)
    empty_table(phone.reload()).tap("Paste or open heroes")
    assert not phone.run(FETCHED)
    unreadable = {"scanned": scanned(), "flattened": flattened(), "locked": sheet(**ODILE, password="secret")}
    for word, raw in unreadable.items():
        phone.choose_file("Open a file", raw, "sheet.pdf").sees(word)
    assert phone.run(FETCHED)
    phone.choose_file("Open a file", sheet(**ODILE, password=""), "odile.pdf").sees(
        "Twin Knives 3◆ exhausted"
    )
    (hero,) = phone.tap("Add 1 hero").saved().table.heroes
    assert (hero.name, hero.stats, hero.stress, hero.experience) == (
        "Odile Marsh",
        (4, 2, 3, 5, 3, 4, 1, 2),
        3,
        7,
    )


def test_the_boxes_are_empty_for_the_next_hero(phone):
    empty_table(phone).tap("Add a hero").type("Name", "Ana").tap("Wisdom")
    phone.type("Tags, best first", "Lute, Rope").tap("Add, then another")
    for box in phone.sheet.locator("input, textarea").all():
        expect(box).to_have_value("")
    ana, bo = phone.type("Name", "Bo").tap("Add hero").saved().table.heroes
    assert (ana.stats[7], ana.tags[1].name, bo.stats[7], bo.tags[1].name) == (5, "Rope", None, "")


def test_a_party_goes_from_a_group_chat_to_a_running_fight(phone):
    def paste(text):
        phone.run(f"navigator.clipboard.writeText({json.dumps(text)})")
        phone.sheet.locator("textarea").press("ControlOrMeta+v")
        return phone

    phone.context.grant_permissions(["clipboard-read", "clipboard-write"])
    empty_table(phone).tap("Paste or open heroes")
    paste(CHAT).sees("Preview: 3 heroes", "Not part of any hero: 2 lines").tap("Add 3 heroes")
    phone.tap("Add", "Paste enemies")
    paste("Ogre +3 6hp Club 3\n2 goblins +1, 2 hp each, knife 1").tap("Add 3 enemies")
    phone.tap("Start an action scene", "Start").tap("Attack with Odile Marsh", "Knives").face(4, 10)
    phone.sees("4 + Combat 4 + Knives 3")
    table = phone.saved().table
    assert [(hero.name, len(hero.tags)) for hero in table.heroes] == [
        ("Odile Marsh", 2),
        ("Brannoc", 2),
        ("Pim", 1),
    ]
    assert [enemy.health for enemy in table.enemies] == [6, 2, 2]
