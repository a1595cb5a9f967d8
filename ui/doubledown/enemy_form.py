"""Writing an enemy, for the table or for the library."""

from engine.doubledown.enemies import AddEnemies, EditEnemy
from engine.doubledown.enemy import MAX_BONUS, MAX_COPIES, MAX_HEALTH, EnemyTag, StatBlock
from engine.doubledown.scenes import usual_side
from ui.actions import send
from ui.kit.markup import EMPTY, Markup, join
from ui.kit.widgets.buttons import primary
from ui.kit.widgets.fields import choices, number_field, text_field
from ui.kit.widgets.layout import group, section
from ui.kit.widgets.lists import ListEditor
from ui.pages import Page, View, tall_sheet

BLANK = StatBlock("", 2, 3)


def block_form(view: View, old: StatBlock = BLANK, path: str = "block") -> tuple[StatBlock, Markup]:
    rows = [{"name": tag.name, "level": tag.level} for tag in old.tags]
    tags = ListEditor(view, f"{path}.tags", rows, {"name": "", "level": 2})
    name, bonus, health = (f"{path}.{field}" for field in ("name", "bonus", "health"))
    block = StatBlock(
        view.text(name, old.name),
        view.number(bonus, old.bonus),
        view.number(health, old.health),
        tuple(EnemyTag(**row) for row in tags.filled()),
    )
    return block, join(
        text_field(view, name, "Name", old.name),
        number_field(view, bonus, "Bonus", old.bonus, 0, MAX_BONUS, "Added to each of its rolls"),
        number_field(
            view, health, "Health", old.health, 1, MAX_HEALTH, "1 for a minion, about 10 for a boss"
        ),
        section(
            "Tags",
            [tags.levelled_line(at, "Tag") for at in range(len(tags.rows))],
            tags.add_button("Add a tag"),
        ),
    )


def arrival_form(view: View, block: StatBlock) -> tuple[AddEnemies, Markup]:
    """How many come, and on which side."""
    side, sides = None, EMPTY
    if scene := view.table.scene:
        side = view.id("side", usual_side(view.table, scene, None))
        options = [*((one.id, one.name) for one in scene.sides), (None, "Nobody yet", "hidden from players")]
        sides = group("Joins", choices("side", side, options))
    count = number_field(view, "count", "How many", 1, 1, MAX_COPIES, "Each is numbered, with its own health")
    return AddEnemies(block, view.number("count", 1), side, off_stage=side is None), join(count, sides)


@tall_sheet
def add_enemy(view: View) -> Page:
    block, fields = block_form(view)
    command, arrival = arrival_form(view, block)
    return Page("New enemy", join(fields, arrival), primary("Add to the table", send(command, "table")))


@tall_sheet
def edit_enemy(view: View) -> Page:
    enemy = view.table.enemy(view.id("who"))
    block, fields = block_form(view, enemy.block)
    return Page(f"Edit {enemy.name}", fields, primary("Save", send(EditEnemy(enemy.id, block))))
