def test_a_whole_evening_by_taps(phone):
    phone.tap("New campaign").type("Campaign name", "Salt and Iron").tap("Start the campaign", "Add a hero")
    worst = ("Wisdom", "Charisma", "Intelligence")
    phone.type("Name", "Ana").tap("Agility", "Combat", "Toughness", *worst, "Choose stats", "Less Agility")
    phone.sees("is missing a 5◆ stat").tap("More Agility")
    phone.type("Tag 1", "Rapier").type("Tag 5", "Field Kit").tap("Add hero", "Add a hero")
    phone.type("Name", "Bo").tap("Combat", "Agility", "Toughness", *worst, "Add hero")

    # A flat roll: 2 + 5 fails at 15, for 3 stress.
    phone.tap("Roll for Ana", "Agility", "Hard").face(2).sees("3 banes at difficulty 15").tap("Stand")
    # A support roll at 10 + 3 stress: half of 4 boons.
    phone.tap("Roll for Bo", "Group, support", "Support roll").tap("Ana", within="Helping")
    phone.face(12).sees("2 boons at difficulty 13").tap("Stand")
    # A group roll: Bo rolls with Ana's tag, which is exhausted on her sheet.
    phone.tap("Roll for Bo", "Group, support").tap("Ana", within="Group roll").tap("Field Kit")
    phone.face(10).sees("Ana's Field Kit 2", "Success").tap("Stand")

    phone.tap("Add an enemy").type("Name", "Thief").tap("Add to the table", "Add an enemy")
    phone.type("Name", "Guard").tap("Add to the table", "Start an action scene", "Add a side")
    phone.type("Name of side 3", "Watch").tap("Guard", within="Members of Watch").tap("Start the scene")
    phone.sees("Heroes to act").tap("Ana", "Move only").sees("Enemies to act").tap("Pass with Thief")
    phone.sees("Watch to act").tap("Pass with Guard").sees("Heroes to act")
    phone.tap("Scene", "End the scene", "End the scene")

    phone.tap("Guard", "Remove", "Start an action scene", "Start the scene")
    # 18 + 4 + 3 against 2 + 2: five banes fell the thief.
    phone.tap("Attack with Ana", "Rapier").face(18, 2).tap("Apply").sees("Defeated")
    phone.tap("Add", "Enemy").type("Name", "Thug").tap("More How many", "Add to the table", "Bo", "Pass")
    # Bo loses to 19 + 2, doubles down, and takes 10 banes: 8 stress and 1 tension.
    phone.tap("Attack with Thug 1").tap("Bo", within="Against").face(3, 19).tap("Double down").face(2)
    phone.sees("10 banes", "goes OUT").tap("Spend it differently", "More Build tension")
    phone.tap("Apply").sees("OUT").tap("Scene", "End the scene", "Clear away", "They stay")

    phone.tap(
        "Menu", "Rest", "Rapier", "Field Kit", "Take a short rest", "Menu", "Party", "End the night", "Give 5"
    )
    phone.tap("Ana", "Spend experience", "More Field Kit").reload().sees("0 experience")

    table = phone.saved().table
    ana, bo = table.heroes
    assert ana.stats == (5, 2, 4, 3, 2, 3, 4, 1)
    assert (ana.stress, ana.experience, ana.earned) == (1, 0, 5)
    assert [(t.name, t.level, t.exhausted) for t in ana.tags if t.name] == [
        ("Rapier", 3, True),
        ("Field Kit", 3, False),
    ]
    assert (bo.stress, bo.experience) == (4, 5)
    assert (table.tension, table.scene) == (1, None)
    assert [(enemy.name, enemy.health) for enemy in table.enemies] == [
        ("Thief", 0),
        ("Thug 1", 3),
        ("Thug 2", 3),
    ]


def test_hero_against_hero_offers_the_target_three_choices(fight):
    fight.tap("Roll for Maren", "Group, support").tap("Tobin", within="Against anyone")
    fight.sees("Tobin chooses: roll below", "Let it succeed").tap("Make it fail", "Journal").sees(
        "Tobin", "fail"
    )
    assert fight.saved().table.scene.exhausted == (fight.saved().table.heroes[0].id,)


def test_an_enemy_doubles_down_only_when_the_gm_says_so(fight):
    fight.load_dice(20, 15, 2, 20).tap("Attack with Tobin", "Roll").sees("If Young Red Dragon stands")
    fight.tap("Enemy doubles down").sees("Young Red Dragon doubles down", "5 banes").tap("Apply")
    table = fight.saved().table
    assert (table.enemies[0].health, table.heroes[1].stress) == (5, 5)
