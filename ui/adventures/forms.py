"""Writing the name and the notes of an adventure or a scene.

Notes can be long, so these buttons read the form rather than carry a command.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Self

from engine.adventures.adventure import LOOSE, Person, Scene, strangers
from engine.adventures.editing import WriteAdventure, WriteScene
from engine.campaign import Campaign
from engine.core.refusal import Refusal
from ui.host import Host
from ui.kit.actions import action
from ui.kit.fields import Field
from ui.kit.intents import submit
from ui.kit.markup import Markup, join
from ui.kit.navigation import Navigator
from ui.kit.pages import Content, Page, View, read_page, tall_sheet
from ui.kit.widgets.buttons import primary
from ui.kit.widgets.inputs import text_area, text_field
from ui.kit.widgets.layout import caution, hint

from .parts import scene_summary
from .preview import strays_fold

if TYPE_CHECKING:
    from engine.adventures.sections import Stray


def _fields(view: View, name: Field[str], notes: Field[str], label: str, placeholder: str) -> Markup:
    return join(
        text_field(view, name, label),
        text_area(view, notes, "Notes", placeholder, lines=12, markdown=True),
        hint("Start a line with > to read it aloud. Anything that you could import can be typed here."),
    )


def _tidy(notes: str) -> str:
    return notes.rstrip().lstrip("\n")


def _what_is_read(read: Callable[[], tuple[list[str], list["Stray"]]]) -> Markup:
    try:
        found, strays = read()
    except Refusal as refusal:
        return caution(refusal.message)
    return join([hint(one) for one in found], strays_fold(strays))


def _newcomers(people: Iterable[Person], known: Iterable[Person]) -> list[str]:
    names = ", ".join(one.name for one in strangers(people, known))
    return [f"New people: {names}"] * bool(names)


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
        body = join(body, _what_is_read(lambda: self.read(view.campaign)[1:]))
        return Content("Edit the scene" if self.scene else "New scene", body, primary("Save", _save_scene()))

    def read(self, campaign: Campaign) -> tuple[WriteScene, list[str], list["Stray"]]:
        """The command that saves it, what that adds, and the lines to look at."""
        prep, notes = campaign.prep, _tidy(self.notes)
        home, old = prep.scene(self.scene) if self.scene else (prep.adventure(self.adventure), Scene(0, ""))
        command = WriteScene(self.name.strip(), notes, scene=self.scene, adventure=self.adventure)
        if notes == old.notes:
            return command, [], []
        from engine.adventures.reading import read_scene

        new, people, strays = read_scene(old, notes, campaign.rules.dialect(campaign.game))
        found = [f"The scene will have: {scene_summary(new)}"] * (replace(new, notes=old.notes) != old)
        command = replace(command, notes=new.notes, acts=new.acts, setup=new.setup, people=people)
        return command, found + _newcomers(people, home.people), strays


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
        body = join(body, _what_is_read(lambda: self.read(view.campaign)[1:]))
        return Content(title, body, primary("Save", _save_adventure()))

    def read(self, campaign: Campaign) -> tuple[WriteAdventure, list[str], list["Stray"]]:
        """As for a scene."""
        old = None if self.adventure is None else campaign.prep.adventure(self.adventure)
        command = WriteAdventure(self.name.strip(), _tidy(self.notes), self.adventure)
        if command.notes == (old.notes if old else ""):
            return command, [], []
        from engine.adventures.reading import read_own_notes

        reading = read_own_notes(command.name, command.notes, campaign.rules.dialect(campaign.game))
        new = reading.adventure
        found = [f"New scene: {one.name} ({scene_summary(one)})" for one in new.scenes]
        command = replace(command, notes=new.notes, scenes=new.scenes, people=new.people)
        return command, found + _newcomers(new.people, old.people if old else ()), reading.strays


@action(Host, Navigator)
def _save_scene(host: Host, pages: Navigator) -> None:
    form = pages.top(SceneFormPage)
    submit(host, pages, form.read(host.session.campaign)[0])
    if form.scene is None and host.change and host.change.how == "done":
        show_by_id(
            pages,
            "adventures.scene",
            scene=host.session.campaign.prep.adventure(form.adventure).scenes[-1].id,
        )


@action(Host, Navigator)
def _save_adventure(host: Host, pages: Navigator) -> None:
    form = pages.top(AdventureFormPage)
    submit(host, pages, form.read(host.session.campaign)[0])
    if form.adventure is None:
        show_newest(host, pages)


def show_newest(host: Host, pages: Navigator) -> None:
    """The outline of the adventure that has just been added, if it was."""
    if host.change and host.change.how == "done":
        new = host.session.campaign.prep.adventures[-1]
        if host.device.is_desk():
            show_by_id(
                pages, "adventures.desk", adventure=new.id, scene=new.scenes[0].id if new.scenes else None
            )
        else:
            show_by_id(pages, "adventures.outline", adventure=new.id)


def show_by_id(pages: Navigator, page_id: str, **fields: int | None) -> None:
    """The pages that open these forms are also where they lead, so importing them would be a cycle."""
    pages.show(read_page(page_id, fields))
