"""What an adventure adds to a game's table. With none being played, that is nothing."""

from engine.campaign import Campaign
from engine.plugin import LinkCommand
from engine.sharing import SharedAdventure
from ui.kit.intents import show
from ui.kit.markup import EMPTY, Markup, h
from ui.kit.pages import GameScreens, Link, Page, View
from ui.kit.widgets.buttons import button, icon_button
from ui.kit.widgets.layout import buttons, hint, section

from .handing_over import print_links
from .notes import notes_beside
from .outline import OutlinePage
from .parts import contents
from .prep import PrepPage
from .scene import NotesPage, next_button


def notes_tool(campaign: Campaign) -> Markup:
    if campaign.prep.current_scene:
        return icon_button("notebook-text", "Scene notes", show(NotesPage()), key="n")
    return EMPTY


def notes_pane(view: View) -> Markup:
    if not (current := view.campaign.prep.current_scene):
        return EMPTY
    adventure, scene = current
    people = button("People", show(NotesPage("people")), "quiet", icon="users")
    return section(
        scene.name, notes_beside(view, adventure, scene) or hint("This scene has no notes."), tool=people
    )


def story_card(campaign: Campaign) -> Markup:
    """Where the adventure stands, for a table that has no turns to show."""
    if not (current := campaign.prep.current_scene):
        return EMPTY
    adventure, scene = current
    upcoming = next_button(adventure, scene)
    state = "Now playing" if not scene.played else "Just played" if upcoming else "The end"
    return h(
        "section.card.playing",
        h(
            "div",
            h("p.legend", state),
            h("h2", scene.name if upcoming or not scene.played else adventure.name),
        ),
        buttons(
            button("Notes", show(NotesPage()), icon="notebook-text"),
            button("Scenes", show(OutlinePage(adventure.id)), icon="map"),
            button("People", show(NotesPage("people")), icon="users"),
        ),
        upcoming,
    )


class WithAdventures(GameScreens):
    """What every game's screens do about adventures. Pages below this package reach it through here."""

    def notes_tool(self, campaign: Campaign) -> Markup:
        return notes_tool(campaign)

    def other_papers(self, campaign: Campaign) -> list[Link]:
        return print_links(campaign)

    def preview(self, shared: LinkCommand) -> Markup:
        return contents(shared.adventure) if isinstance(shared, SharedAdventure) else EMPTY

    def page_for(self, shared: LinkCommand) -> Page | None:
        return PrepPage() if isinstance(shared, SharedAdventure) else None
