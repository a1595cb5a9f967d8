"""The outline of one adventure."""

from dataclasses import dataclass

from engine.adventures.adventure import LOOSE, Adventure
from engine.adventures.editing import DeleteAdventure, DeleteScene, MoveScene
from engine.core.refusal import Refusal
from engine.staging import PutAdventureAway
from ui.host import Host
from ui.kit.actions import action
from ui.kit.intents import send, set_to, show, swap
from ui.kit.markup import Markup, h, join
from ui.kit.pages import Content, Page, View, screen, sheet
from ui.kit.widgets.buttons import button, icon_button, row_button
from ui.kit.widgets.layout import binned, buttons, fold, hint, rows, section, with_tools
from ui.kit.widgets.lists import drag_of, draggable

from .forms import AdventureFormPage, SceneFormPage
from .handing_over import export_rows
from .importing import drop_zone, reread_button, source_rows
from .notes import AT_A_TIME, notes_markup
from .parts import adventure_summary
from .people import PeoplePage
from .scene import outline_rows, scene_button


def kept_adventure(view: View, adventure: int) -> Adventure:
    if (found := view.campaign.prep.adventure(adventure)).deleted:
        raise Refusal("That adventure has been deleted.")
    return found


@screen("adventures.outline")
@dataclass(frozen=True)
class OutlinePage(Page):
    adventure: int
    is_reordering: bool = False
    shown: int = AT_A_TIME

    def draw(self, view: View) -> Content:
        adventure = kept_adventure(view, self.adventure)
        reorder = len(adventure.outline) > 1 and button(
            "Done" if self.is_reordering else "Reorder",
            set_to(self.field(lambda f: f.is_reordering), not self.is_reordering),
            "quiet",
            icon="check" if self.is_reordering else "arrow-up-down",
        )
        if not adventure.outline:
            scenes = hint("No scenes yet. Add the first: a name is enough.")
        else:
            scenes = _to_reorder(view, adventure) if self.is_reordering else outline_rows(view, adventure)
        deleted = [
            (one.name, send(DeleteScene(one.id, deleted=False), "stay"), send(DeleteScene(one.id), "stay"))
            for one in adventure.scenes
            if one.deleted
        ]
        notes = notes_markup(view, adventure, None, self.field(lambda f: f.shown))
        body = h(
            "div.narrow",
            section("Scenes", scenes, tool=reorder),
            buttons(
                button("Add a scene", show(SceneFormPage(adventure=adventure.id)), icon="plus"),
                button(f"People ({len(adventure.people)})", show(PeoplePage(adventure.id)), icon="users"),
            ),
            notes and fold("About this adventure", notes, opened=True),
            binned(deleted),
            drop_zone(),
        )
        more = icon_button("ellipsis", "More for this adventure", show(AdventureMenuPage(adventure.id)))
        return Content(
            adventure.name,
            body,
            tools=join(reread_button(view, adventure.id), more),
            subtitle=adventure_summary(adventure),
        )


def _to_reorder(view: View, adventure: Adventure) -> Markup:
    ids = [*(scene.id for scene in adventure.outline), None]
    lines = (
        with_tools(
            scene_button(view.campaign, at + 1, scene),
            icon_button(
                "arrow-up",
                f"Move {scene.name} up",
                send(MoveScene(scene.id, adventure.id, ids[at - 1]), "stay") if at else None,
            ),
            icon_button(
                "arrow-down",
                f"Move {scene.name} down",
                send(MoveScene(scene.id, adventure.id, ids[at + 2]), "stay") if ids[at + 1] else None,
            ),
        )
        for at, scene in enumerate(adventure.outline)
    )
    return draggable(lines, "Scenes", dragged_scene(adventure.id))


@action(Host)
def dragged_scene(host: Host, adventure: int, face: int = 1) -> None:
    ids = [*(one.id for one in host.session.campaign.prep.adventure(adventure).outline), None]
    start, end = drag_of(face)
    if start != end and max(start, end) < len(ids) - 1:
        host.send(MoveScene(ids[start] or 0, adventure, ids[end + (end > start)]))


@sheet("adventures.menu", keeps="nothing")
@dataclass(frozen=True)
class AdventureMenuPage(Page):
    adventure: int

    def draw(self, view: View) -> Content:
        adventure, current = kept_adventure(view, self.adventure), view.campaign.prep.current_scene
        away = current is not None and current[0].id == adventure.id
        body = rows(
            row_button("Edit its name and notes", "", swap(AdventureFormPage(adventure.id)), "pencil"),
            adventure.id != LOOSE and source_rows(view, adventure.id),
            export_rows(view, adventure),
            away
            and row_button(
                "Put it away", "Off the table, with its progress kept", send(PutAdventureAway()), "archive"
            ),
            row_button("Delete", "It waits under Deleted", send(DeleteAdventure(adventure.id)), "trash-2"),
        )
        return Content(adventure.name, body)
