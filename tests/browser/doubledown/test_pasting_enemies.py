from engine.doubledown.table.enemy import StatBlock
from tests.browser.tour.enemies import BLOCKS, BOX


def test_a_pasted_group_is_corrected_and_joins_the_fight(fight):
    fight.tap("Add", "Paste enemies").type(BOX, BLOCKS.format("")).tap("Leave out Mire Hag", "Edit Bog Rat")
    fight.type("Name", "Vole").tap("Less How many", "Done", "Add 2 enemies").sees("Vole 2")
    assert [enemy.name for enemy in fight.saved().table.enemies[1:]] == ["Vole 1", "Vole 2"]


def test_a_file_in_a_multibyte_encoding_opens_in_the_real_runtime(fight):
    fight.tap("Menu", "Prep", "Enemy library", "Paste or open")
    fight.choose_file("Open a file", "Name,Bonus,Health\n河童,2,3".encode("cp932"), "enemies.csv")
    fight.tap("Japanese").sees("河童,2,3").tap("That reads right", "Add 1 enemy")
    assert fight.saved().table.library == (StatBlock("河童", 2, 3),)
