"""Prep: everything that is written ahead, each a tap from the table."""

from dataclasses import dataclass

from engine.adventures.adventure import LOOSE, Adventure, Scene, Way
from engine.adventures.editing import DeleteAdventure, DeleteScene
from engine.staging import BringIn, PlayScene
from ui.checks.act import ActPage
from ui.checks.plans import PlanPage
from ui.kit.intents import send, show
from ui.kit.markup import EMPTY, Markup, h, join
from ui.kit.pages import Content, Link, Page, View, read_page, screen
from ui.kit.widgets.buttons import button, icon_button, primary, row_button
from ui.kit.widgets.layout import binned, buttons, fold, hint, rows, section, with_tools
from ui.reference.printing import print_button

from .desk import adventure_page
from .forms import AdventureFormPage
from .importing import ImportPage, drop_zone
from .parts import adventure_summary, scene_summary

MOST_FORECASTS = 12


@screen("adventures")
@dataclass(frozen=True)
class PrepPage(Page):
    def draw(self, view: View) -> Content:
        prep = view.campaign.prep
        listing = [
            row_button(one.name, adventure_summary(one), show(adventure_page(view, one)), "map")
            for one in prep.kept
            if one.id != LOOSE or one.scenes or one.people or one.notes
        ]
        ready = [(home, one) for home in prep.kept for one in home.outline if one.ways != ("talk",)]
        loose = [
            _row(view, *one, at < MOST_FORECASTS)
            for at, one in enumerate(one for one in ready if one[0].id == LOOSE)
        ]
        others = [_row(view, *one, False) for one in ready if one[0].id != LOOSE]
        deleted = [
            (one.name, send(delete(one.id, deleted=False), "stay"), send(delete(one.id), "stay"))
            for delete, things in (
                (DeleteAdventure, prep.adventures),
                (DeleteScene, prep.adventure(LOOSE).scenes),
            )
            for one in things
            if one.deleted
        ]
        own = [
            *view.game.preparations(),
            Link("Prepare a scene check", "dices", PlanPage(), "The stakes, for one roll or three"),
        ]
        body = h(
            "div.narrow",
            section(
                "Adventures",
                rows(listing) if listing else hint("Bring any page of notes. Its headings become scenes."),
                buttons(
                    primary("Paste or open notes", show(ImportPage()), icon="clipboard-paste"),
                    button("Write one here", show(AdventureFormPage()), icon="pencil"),
                ),
            ),
            bool(ready)
            and section(
                "Ready to start",
                bool(loose) and rows(loose),
                bool(others) and fold(f"From your adventures ({len(others)})", rows(others)),
            ),
            rows(row_button(one.label, one.detail, show(one.page), one.icon) for one in own),
            binned(deleted),
            drop_zone(),
        )
        return Content(
            "Prep",
            body,
            tools=join(
                icon_button("send", "Send to my other device", show(read_page("devices.send", {}))),
                print_button(),
            ),
        )


@screen("doubledown.encounters")
@dataclass(frozen=True)
class _StoredEncounters(PrepPage):
    """A place that releases 1 and 2 may have stored."""


PREP = Link("Prep", "map", PrepPage())


def _row(view: View, home: Adventure, scene: Scene, has_forecast: bool) -> Markup:
    """Only with nothing else under way does it move its adventure on."""
    way: Way = "action" if "action" in scene.ways and scene.ways[0] != "check" else "check"
    start = (BringIn if home.id == LOOSE or view.campaign.is_in_a_scene else PlayScene)(scene.id, way)
    forecast = view.game.forecast(view, scene.setup) if scene.setup and has_forecast else EMPTY
    label = h("span", h("b", scene.name), " ", h("small", scene_summary(scene)), " ", forecast)
    editor = view.game.setup_page(scene.id) if way == "action" else PlanPage(scene.id)
    return with_tools(
        button(label, send(start, "table" if way == "action" else ActPage()), "row", icon="play"),
        join(editor is not None and icon_button("pencil", f"Edit {scene.name}", show(editor))),
    )
