"""Prep at a desk: the outline, a scene's notes as they are typed, and what they will put on the table."""

from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, NamedTuple, Self

from engine.adventures.adventure import Adventure, Scene, strangers
from engine.adventures.editing import WriteScene
from engine.campaign import Campaign
from engine.core.names import unused_name
from engine.core.refusal import Refusal
from ui.host import Host
from ui.kit.actions import action
from ui.kit.background import Work
from ui.kit.intents import show
from ui.kit.markup import EMPTY, Markup, h, join
from ui.kit.navigation import Navigator
from ui.kit.pages import Content, GameScreens, Page, View, screen, slot
from ui.kit.widgets.buttons import button, icon, icon_button
from ui.kit.widgets.cards import Remembered
from ui.kit.widgets.inputs import error, text_area, text_box
from ui.kit.widgets.layout import buttons, caution, empty, hint, section
from ui.kit.widgets.lists import draggable
from ui.pictures.pictures import add_picture_button, figures

from .importing import drop_zone, reread_button
from .notes import notes_as_they_read
from .outline import AdventureMenuPage, OutlinePage, dragged_scene, kept_adventure
from .parts import act_cards, adventure_summary, scene_summary
from .people import PeoplePage
from .preview import strays_fold
from .scene import SceneMenuPage, start
from .suggesting import suggestions

if TYPE_CHECKING:
    from engine.adventures.sections import Stray

PAUSE_SECONDS = 0.15
EXAMPLE = "> Fog lies on the causeway.\n\nPerception DC 14 to see the ambush.\n\n### Enemies\n2x Bandit"


class _Typed(NamedTuple):
    scene: Scene
    command: WriteScene
    strays: list["Stray"]


# For each scene, the last preview, which stands while the next is worked out.
_previews: dict[int, _Typed | Refusal] = {}


@screen("adventures.desk", keeps="draft")
@dataclass(frozen=True)
class DeskPage(Page):
    adventure: int
    scene: int | None = None
    name: str = ""
    notes: str = ""

    def scene_in(self, campaign: Campaign) -> Scene | None:
        outline = campaign.prep.adventure(self.adventure).outline
        return next((one for one in outline if one.id == self.scene), None)

    def prefilled(self, view: View) -> Self:
        if not (scene := self.scene_in(view.campaign)):
            return self
        return replace(self, name=scene.name, notes=_source(scene.id, scene, view.campaign) or scene.notes)

    def draw(self, view: View) -> Content:
        adventure, scene = kept_adventure(view, self.adventure), self.scene_in(view.campaign)
        parts = {"desk-outline": _outline(adventure.id, adventure, self.scene)}
        if scene:
            parts |= {
                "desk-notes": self._editor(view, adventure, scene),
                "desk-table": self._preview(view, scene),
            }
        nothing = not scene and empty(
            "map", "No scene is open", "Pick one, add one, or drop your notes here."
        )
        tools = join(
            reread_button(view, adventure.id),
            button("People", show(PeoplePage(adventure.id)), "quiet", icon="users"),
            icon_button("list", "Outline, notes and deleted scenes", show(OutlinePage(adventure.id))),
            icon_button("ellipsis", "More for this adventure", show(AdventureMenuPage(adventure.id))),
        )
        body = join(h("div.desk", map(slot, parts), nothing), drop_zone())
        return Content(adventure.name, body, tools=tools, parts=parts, subtitle=adventure_summary(adventure))

    def _editor(self, view: View, adventure: Adventure, scene: Scene) -> Markup:
        name, is_saved = self.field(lambda f: f.name), self == self.prefilled(view)
        head = h(
            "div.entry",
            text_box(view, name, "Name of the scene"),
            button(
                "Saved" if is_saved else "Save",
                None if is_saved else _go(scene.id),
                "primary",
                key="Control+S",
            ),
            icon_button("play", f"Start {scene.name}", start(scene, scene.ways[0]) if is_saved else None),
            icon_button("ellipsis", "More for this scene", show(SceneMenuPage(scene.id))),
        )
        notes = text_area(view, self.field(lambda f: f.notes), "Notes", EXAMPLE, markdown=True)
        return h("section", head, error(view, name), notes, suggestions(view, adventure), id="desk-notes")

    def _preview(self, view: View, scene: Scene) -> Markup:
        pause = PAUSE_SECONDS * (scene.id in _previews)
        if fresh := view.awaited(_previewed, self.notes, scene, view.campaign, after=pause):
            _previews[scene.id] = fresh
        typed = _previews.get(scene.id)
        setup = typed.scene.setup if isinstance(typed, _Typed) else None
        return _table(
            scene.id,
            typed,
            view.game.forecast(view, setup) if setup else EMPTY,
            join(figures(view, scene.id), buttons(add_picture_button(scene.id))),
            view.game,
            view.campaign,
        )


@Remembered
def _source(scene: Scene, campaign: Campaign) -> str | None:
    from engine.adventures.writing import as_one_text

    return as_one_text(scene, campaign.rules.dialect(campaign.game))


def _read(text: str, old: Scene, campaign: Campaign) -> _Typed:
    from engine.adventures.reading import as_one_scene, read_scene

    dialect, text = campaign.rules.dialect(campaign.game), text.rstrip().lstrip("\n")
    is_whole = _source(old.id, old, campaign) is not None
    new, people, strays = as_one_scene(text, dialect) if is_whole else read_scene(old, text, dialect)
    # An empty one is how a command says that there is none any more.
    setup = new.setup or (old.setup and type(old.setup)())
    return _Typed(new, WriteScene(old.name, new.notes, new.acts, setup, old.id, people=people), strays)


def _previewed(text: str, old: Scene, campaign: Campaign) -> Work[_Typed | Refusal]:
    yield None
    try:
        return _read(text, old, campaign)
    except Refusal as refusal:
        return refusal


@Remembered
def _table(
    typed: _Typed | Refusal | None, forecast: Markup, pictures: Markup, game: GameScreens, campaign: Campaign
) -> Markup:
    if not isinstance(typed, _Typed):
        return h("section", typed is not None and caution(typed.message), id="desk-table")
    scene, home = typed.scene, campaign.prep.scene(typed.command.scene)[0]
    people = ", ".join(one.name for one in strangers(typed.command.people, home.people))
    cards = join(
        forecast,
        game.setup_cards(scene.setup) if scene.setup else None,
        bool(scene.acts) and act_cards(scene),
    )
    return h(
        "section",
        strays_fold(typed.strays),
        section("On the table", cards or hint(f"Only talk. Type {game.setup_example}.")),
        people and hint(f"New people: {people}"),
        scene.notes and section("As it reads", notes_as_they_read(scene.notes, campaign.gallery.of(home.id))),
        pictures,
        id="desk-table",
        tabindex=0,
        aria_label="Preview",
    )


@Remembered
def _outline(adventure: Adventure, chosen: int | None) -> Markup:
    def row(number: int, scene: Scene) -> Markup:
        text = h("span", h("b", scene.name), " ", h("small", scene_summary(scene)))
        mark = h("i.number", icon("check") if scene.played else number, aria_hidden="true")
        style = f"row.scene.{'played' if scene.played else 'left'}"
        return button(join(text, mark), _go(scene.id), style, pressed=scene.id == chosen)

    rows = [row(*one) for one in enumerate(adventure.outline, 1)]
    return h(
        "nav",
        bool(rows) and draggable(rows, "Scenes", dragged_scene(adventure.id)),
        buttons(
            button("Add a scene", _go(None), icon="plus"),
            len(rows) > 1 and button("Reorder", show(OutlinePage(adventure.id, is_reordering=True)), "quiet"),
        ),
        id="desk-outline",
        aria_label="Scenes",
    )


@action(Host, Navigator)
def _go(host: Host, pages: Navigator, scene: int | None) -> None:
    """Save what is typed, and open this scene or, with None, a new one."""
    form, frame = pages.top(DeskPage), pages.frames[-1]
    if (old := form.scene_in(host.session.campaign)) and frame.draft:
        command = _read(form.notes, old, host.session.campaign).command
        if not host.send(replace(command, name=form.name.strip())):
            return
        pages.sent()
        pages.settle()
    if scene is None:
        names = (one.name for one in host.session.campaign.prep.adventure(form.adventure).scenes)
        if not host.send(WriteScene(unused_name("New scene", names), adventure=form.adventure)):
            return
        scene = host.session.campaign.prep.adventure(form.adventure).scenes[-1].id
    if scene != form.scene:
        pages.show(DeskPage(form.adventure, scene))


def adventure_page(view: View, adventure: Adventure) -> Page:
    first = adventure.next_after(None) or next(iter(adventure.outline), None)
    return (
        DeskPage(adventure.id, first.id if first else None)
        if view.device.is_desk()
        else OutlinePage(adventure.id)
    )
