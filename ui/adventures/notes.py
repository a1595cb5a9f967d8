"""Notes on a page: a button on each passage that is read aloud, links that lead somewhere, boxes to tick."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from importlib import import_module
from typing import TYPE_CHECKING

from engine.adventures.adventure import Adventure, Scene, Setup
from engine.adventures.editing import WriteAdventure, WriteScene, ticked
from engine.campaign import Campaign
from engine.core.limits import MAX_NOTES
from engine.core.refusal import Refusal
from engine.pictures.gallery import Picture
from engine.staging import ReadAloud
from ui.host import Host
from ui.kit.actions import action
from ui.kit.background import Work
from ui.kit.fields import Field
from ui.kit.intents import send, set_to, show, submit
from ui.kit.markup import EMPTY, Markup, h, join
from ui.kit.navigation import Navigator
from ui.kit.pages import Content, Page, View, read_page, sheet, tall_sheet
from ui.kit.widgets.buttons import button, icon
from ui.kit.widgets.layout import banner, hint, rows, section, with_tools
from ui.pictures.pictures import figure, figures, give_button, on_paper
from ui.pictures.taking import picture_name

from .playing import Rolls

if TYPE_CHECKING:
    from .rendering import Slot

# Parsing more than this at once would hold up a tap.
AT_A_TIME = 12_000
_RENDERING = "ui.adventures.rendering"


def notes_markup(
    view: View, adventure: Adventure, scene: Scene | None, shown: Field[int] | None = None
) -> Markup:
    """The scene's notes, or else the adventure's own. Long ones are cut at `shown`."""
    if not (notes := (scene or adventure).notes):
        return EMPTY
    from .rendering import rendered

    pieces = rendered(start := _start_of(notes, shown.value if shown else AT_A_TIME))
    rolls = Rolls(view, notes, [one for one in pieces if not isinstance(one, Markup)])
    taps = _Taps(view, adventure, scene, rolls)
    more = (
        button("Show more", set_to(shown, 2 * shown.value)) if shown else hint("Open the notes for the rest.")
    )
    body = join(one if isinstance(one, Markup) else taps.filled(one) for one in pieces)
    return body and h("div.prose", body, start != notes and more)


def notes_on_paper(notes: str, pictures: Sequence[Picture] = ()) -> Markup:
    """With every fold open, and nothing to tap."""
    if not notes:
        return EMPTY
    from .rendering import rendered

    def still(slot: "Slot") -> Markup:
        if slot.kind == "picture":
            return on_paper([found]) if (found := _picture(pictures, slot)) else _missing(slot)
        return (
            _tick_box(slot)
            if slot.kind == "task"
            else join(slot.kind in ("link", "dice", "check") and slot.text)
        )

    return h(
        "div.prose",
        (one if isinstance(one, Markup) else still(one) for one in rendered(notes, unfolded=True)),
    )


def notes_as_they_read(notes: str, pictures: Sequence[Picture]) -> Markup:
    """For a preview, which has to be quick."""
    start = _start_of(notes, AT_A_TIME)
    return join(
        notes_on_paper(start, pictures), start != notes and hint("The rest is left out of this preview.")
    )


def notes_beside(view: View, adventure: Adventure, scene: Scene) -> Markup:
    """The table is the first thing drawn at a start, so there the parser is loaded just afterwards."""
    if scene.notes and _RENDERING not in sys.modules:
        view.awaited(_load_parser, after=0.5)
        return hint("Opening the notes…")
    return join(notes_markup(view, adventure, scene), figures(view, scene.id))


def _load_parser() -> Work[None]:
    yield lambda: import_module(_RENDERING)


def still_showing(view: View, notes: str) -> Markup:
    """A way to take down text whose own button is not among these notes."""
    if not (text := view.campaign.read_aloud):
        return EMPTY
    from .rendering import Slot, rendered

    if Slot("aloud", text) in rendered(_start_of(notes, AT_A_TIME)):
        return EMPTY
    start = text[:60] + "…" * (len(text) > 60)
    return banner("info", f"The players see “{start}”", button("Take it down", send(ReadAloud(), "stay")))


def show_other_button(adventure: Adventure, scene: Scene | None) -> Markup:
    page = ParagraphsPage(adventure.id, scene.id if scene else None)
    return button("Show a paragraph", show(page), icon="monitor") if (scene or adventure).notes else EMPTY


@dataclass
class _Taps:
    view: View
    adventure: Adventure
    scene: Scene | None
    rolls: Rolls

    def filled(self, slot: "Slot") -> Markup:
        if slot.kind in ("dice", "check", "table", "row"):
            return self.rolls.filled(slot)
        if slot.kind == "picture":
            picture = _picture(self.view.campaign.gallery.of(self.adventure.id), slot)
            return figure(self.view, picture) if picture else _missing(slot)
        if slot.kind == "aloud":
            return _show_button(
                slot.text, self.view.campaign.read_aloud, can_give=bool(self.view.seated_heroes)
            )
        if slot.kind == "task":
            tick = _tick(self.adventure.id, self.scene.id if self.scene else None, slot.line)
            return button(
                _tick_box(slot), tick, "tick", name=slot.names[0] or "Done", pressed=bool(slot.text)
            )
        page = next(filter(None, map(self._page_of, slot.names)), None)
        return button(slot.text, show(page), "lead") if page else join(slot.text)

    def _page_of(self, name: str) -> Page | None:
        if name in self._pages:
            return read_page(*self._pages[name])
        return (
            EnemyPage(self.adventure.id, name) if _enemy(self.view.campaign, self.adventure, name) else None
        )

    @cached_property
    def _pages(self) -> dict[str, tuple[str, dict[str, int]]]:
        """By their ids, since those pages show notes themselves."""
        others = (one for one in reversed(self.adventure.outline) if one != self.scene)
        people = {
            one.name.casefold(): ("adventures.person", {"person": one.id}) for one in self.adventure.people
        }
        return {one.name.casefold(): ("adventures.scene", {"scene": one.id}) for one in others} | people


def _enemy(campaign: Campaign, adventure: Adventure, name: str) -> Setup | None:
    setups = (one.setup for one in adventure.outline if one.setup)
    return campaign.rules.dialect(campaign.game).enemy_named(name, setups)


@sheet("adventures.enemy", keeps="nothing")
@dataclass(frozen=True)
class EnemyPage(Page):
    """Where a link to an enemy leads."""

    adventure: int
    name: str

    def draw(self, view: View) -> Content:
        if not (stats := _enemy(view.campaign, view.campaign.prep.adventure(self.adventure), self.name)):
            raise Refusal("That enemy is not here.")
        return Content(stats.summary, view.game.setup_cards(stats))


@tall_sheet("adventures.paragraphs", keeps="nothing")
@dataclass(frozen=True)
class ParagraphsPage(Page):
    """Any paragraph may be shown, but only from here, so that no slip of a thumb shows a secret."""

    adventure: int
    scene: int | None = None
    shown: int = AT_A_TIME

    def draw(self, view: View) -> Content:
        from engine.adventures.notes.aloud import read_aloud, showable

        prep = view.campaign.prep
        notes = (prep.scene(self.scene)[1] if self.scene else prep.adventure(self.adventure)).notes
        start = _start_of(notes, self.shown)
        texts = [text for text in showable(start) if len(text) <= MAX_NOTES]
        theirs = set(read_aloud(start))

        def listed(title: str, some: list[str]) -> Markup:
            lines = [
                with_tools(
                    button(h("span.remark", text), send(ReadAloud(text)), "row"),
                    join(bool(view.seated_heroes) and give_button(text)),
                )
                for text in some
            ]
            return section(title, rows(lines)) if lines else EMPTY

        body = join(
            hint(
                "Tap one, and the players see exactly those words."
                if texts
                else "There is no paragraph here."
            ),
            listed("To read aloud", [text for text in texts if text in theirs]),
            listed("Yours alone, until you tap", [text for text in texts if text not in theirs]),
            start != notes and button("Show more", set_to(self.field(lambda f: f.shown), 2 * self.shown)),
        )
        return Content("Show a paragraph", body)


@action(Host, Navigator)
def _tick(host: Host, pages: Navigator, adventure: int, scene: int | None, line: int) -> None:
    prep = host.session.campaign.prep
    old = prep.adventure(adventure) if scene is None else prep.scene(scene)[1]
    notes = ticked(old.notes, line)
    command = (
        WriteScene(old.name, notes, scene=scene) if scene else WriteAdventure(old.name, notes, adventure)
    )
    submit(host, pages, command, "stay")


def _picture(pictures: Sequence[Picture], slot: "Slot") -> Picture | None:
    return next((one for one in pictures if one.image.name.lower() == picture_name(slot.names[0])), None)


def _missing(slot: "Slot") -> Markup:
    return h("span.picture", f"Picture: {slot.text}" if slot.text else "Picture")


def _tick_box(slot: "Slot") -> Markup:
    return h("i.tick-box", slot.text and icon("check"))


def _start_of(notes: str, most: int) -> str:
    return notes if len(notes) <= most else notes[: max(notes.rfind("\n\n", 0, most), most // 2)]


def _show_button(text: str, showing: str, *, can_give: bool) -> Markup:
    if len(text) > MAX_NOTES:
        return hint(f"The display takes {MAX_NOTES:,} characters. Split this quotation to show it.")
    if text == showing:
        show_it = button("Take it down", send(ReadAloud(), "stay"), "chip", icon="eye-off", pressed=True)
    else:
        show_it = button(
            "Show the players", send(ReadAloud(text), "stay"), "chip", icon="monitor", pressed=False
        )
    return h("div.chips", show_it, can_give and give_button(text))
