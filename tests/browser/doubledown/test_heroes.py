from tests.hero_sheets import ODILE, flattened, scanned, sheet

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
    assert [box.input_value() for box in phone.sheet.locator("input, textarea").all()] == ["", ""]
    ana, bo = phone.type("Name", "Bo").tap("Add hero").saved().table.heroes
    assert (ana.stats[7], ana.tags[1].name, bo.stats[7], bo.tags[1].name) == (5, "Rope", 1, "")
