"""Writing the name and the notes of an adventure or a scene.

Notes can be long, so these buttons read the form rather than carry a command.
"""

from dataclasses import dataclass, replace
from typing import Self

from engine.adventures.adventure import LOOSE
from engine.adventures.editing import WriteAdventure, WriteScene
from ui.host import Host
from ui.kit.actions import action
from ui.kit.fields import Field
from ui.kit.intents import submit
from ui.kit.markup import Markup, join
from ui.kit.navigation import Navigator
from ui.kit.pages import Content, Page, View, read_page, tall_sheet
from ui.kit.widgets.buttons import primary
from ui.kit.widgets.inputs import text_area, text_field
from ui.kit.widgets.layout import hint


def _fields(view: View, name: Field[str], notes: Field[str], label: str, placeholder: str) -> Markup:
    return join(
        text_field(view, name, label),
        text_area(view, notes, "Notes", placeholder, lines=12, markdown=True),
        hint("Start a line with > to read it aloud, or with - for a list. Use **bold** and *italics*."),
    )


def _tidy(notes: str) -> str:
    return notes.rstrip().lstrip("\n")


@tall_sheet("adventures.scene_form")
@dataclass(frozen=True)
class SceneFormPage(Page):
    scene: int | None = None
    adventure: int = LOOSE
    name: str = ""
    notes: str = ""

    def prefilled(self, view: View) -> Self:
        if self.scene is None:
            view.campaign.prep.adventure(self.adventure)
            return self
        _, old = view.campaign.prep.scene(self.scene)
        return replace(self, name=old.name, notes=old.notes)

    def draw(self, view: View) -> Content:
        name, notes = self.field(lambda f: f.name), self.field(lambda f: f.notes)
        body = _fields(view, name, notes, "Name of the scene", "> Fog lies on the causeway.")
        return Content("Edit the scene" if self.scene else "New scene", body, primary("Save", _save_scene()))


@tall_sheet("adventures.form")
@dataclass(frozen=True)
class AdventureFormPage(Page):
    adventure: int | None = None
    name: str = ""
    notes: str = ""

    def prefilled(self, view: View) -> Self:
        if self.adventure is None:
            return self
        old = view.campaign.prep.adventure(self.adventure)
        return replace(self, name=old.name, notes=old.notes)

    def draw(self, view: View) -> Content:
        name, notes = self.field(lambda f: f.name), self.field(lambda f: f.notes)
        body = _fields(view, name, notes, "Name of the adventure", "What is really going on?")
        title = "New adventure" if self.adventure is None else "Edit the adventure"
        return Content(title, body, primary("Save", _save_adventure()))


@action(Host, Navigator)
def _save_scene(host: Host, pages: Navigator) -> None:
    form = pages.top(SceneFormPage)
    submit(
        host,
        pages,
        WriteScene(form.name.strip(), _tidy(form.notes), scene=form.scene, adventure=form.adventure),
    )
    if form.scene is None and host.change and host.change.how == "done":
        show_by_id(
            pages,
            "adventures.scene",
            scene=host.session.campaign.prep.adventure(form.adventure).scenes[-1].id,
        )


@action(Host, Navigator)
def _save_adventure(host: Host, pages: Navigator) -> None:
    form = pages.top(AdventureFormPage)
    submit(host, pages, WriteAdventure(form.name.strip(), _tidy(form.notes), form.adventure))
    if form.adventure is None:
        show_newest(host, pages)


def show_newest(host: Host, pages: Navigator) -> None:
    """The outline of the adventure that has just been added, if it was."""
    if host.change and host.change.how == "done":
        show_by_id(pages, "adventures.outline", adventure=host.session.campaign.prep.adventures[-1].id)


def show_by_id(pages: Navigator, page_id: str, **fields: int) -> None:
    """The pages that open these forms are also where they lead, so importing them would be a cycle."""
    pages.show(read_page(page_id, fields))
