"""The sheet behind a group's tile."""

from dataclasses import dataclass, replace

from engine.doubledown.enemies.editing import AddEnemies, RemoveEnemies
from engine.doubledown.fight.acting import PassTogether
from engine.doubledown.table.enemy import Enemy
from engine.doubledown.table.groups import group_of, kind_of
from ui.doubledown.enemies.forms import EditEnemyPage
from ui.doubledown.fight.member import EnemyPage
from ui.doubledown.rolling.targets import target_chip
from ui.kit.intents import send, show
from ui.kit.markup import Markup, h, join
from ui.kit.pages import Content, Page, View, sheet
from ui.kit.widgets.buttons import button, icon_button, primary
from ui.kit.widgets.layout import buttons, group
from ui.pictures.faces import face_button
from ui.scenery.conditions import conditions

from .standing import markers, moving


@sheet("doubledown.group", keeps="nothing")
@dataclass(frozen=True)
class GroupPage(Page):
    """The copies of one enemy on its side or, `by_place`, only those in its place."""

    who: int
    by_place: bool = False
    takes_turn: bool = False

    def draw(self, view: View) -> Content:
        table, scene = view.campaign.table, view.campaign.table.scene
        first, places = table.enemy(self.who), scene.whereabouts if scene and self.by_place else {}
        copies = [
            one
            for one in group_of(table.enemies, table.scene, first)
            if places.get(one.id) is places.get(first.id)
        ]
        block, side = kind_of(first.block), scene.side_of(first.id) if scene else None
        everyone, standing = tuple(one.id for one in copies), tuple(one.id for one in copies if one.health)

        def member(one: Enemy) -> Markup:
            state = "defeated" if not one.health else "acted" if scene and one.id in scene.exhausted else ""
            detail = state if not one.health else f"{one.health}/{block.health} {state}".strip()
            marks = table.marks_on(one.id) if one.health else ()
            return target_chip(one.name, detail, marks, show(EnemyPage(one.id)), on=None, faded=bool(state))

        more = AddEnemies(
            block, 1, side.id if side else None, off_stage=not side if scene else first.off_stage
        )
        more = replace(more, place=places[first.id].name if first.id in places else first.waits_at)
        body = join(
            bool(standing) and conditions(table, standing),
            bool(standing) and moving(table, standing, self.field(lambda f: f.takes_turn)),
            block.notes and h("p.notes.aside-note", block.notes),
            buttons(
                button("Add one", send(more, "stay"), icon="plus"),
                button("Remove all", send(RemoveEnemies(everyone)), "quiet", icon="trash-2"),
            ),
            group("Each has its own health and turn", map(member, copies), style="chips.target-chips"),
            markers(copies),
        )
        passing = side and standing and primary("All pass", send(PassTogether(standing)), icon="skip-forward")
        edit = icon_button("pencil", "Edit", show(EditEnemyPage(first.id, with_copies=True)))
        return Content(
            f"{block.name} × {len(standing) or len(copies)}",
            body,
            join(passing or None),
            join(face_button(view, block.name), edit),
        )
