"""The people of an adventure: finding one, adding one, and bringing one to a fight."""

from dataclasses import dataclass, replace
from typing import Self

from engine.adventures.adventure import LOOSE, Adventure
from engine.adventures.editing import RemovePerson, WritePerson
from engine.campaign import Campaign
from engine.staging import FightPerson
from ui.kit.actions import Intent
from ui.kit.fields import Field
from ui.kit.intents import send, show
from ui.kit.markup import EMPTY, Markup, h, join
from ui.kit.pages import Content, Link, Page, View, sheet, tall_sheet
from ui.kit.widgets.buttons import button, icon_button, primary
from ui.kit.widgets.faces import face
from ui.kit.widgets.inputs import search_box, text_area, text_field
from ui.kit.widgets.layout import buttons, hint, rows
from ui.pictures.faces import face_button
from ui.pictures.pictures import add_picture_button, figures

from .parts import MOST_LISTED


def people_link(campaign: Campaign) -> Link:
    current = campaign.prep.current_scene
    return Link(
        "Person",
        "user",
        PeoplePage(current[0].id if current else LOOSE, in_play=True),
        "Someone they have just met",
    )


def people_list(view: View, adventure: Adventure, query: Field[str]) -> Markup:
    found = adventure.people_matching(query.value.partition(":")[0])
    lines = [
        button(
            join(
                face(view.campaign.look(one.name)),
                h("span", h("b", one.name), " ", one.about and h("small", one.about)),
            ),
            show(PersonPage(one.id)),
            "row",
        )
        for one in found[:MOST_LISTED]
    ]
    return join(
        search_box(view, query, "Find someone, or type a new name"),
        rows(lines) if lines else hint("To add someone, type their name, or “Name: what they want”."),
        len(found) > MOST_LISTED and hint(f"Search to see {len(found) - MOST_LISTED} more."),
    )


def add_button(adventure: Adventure, typed: str, leaving: tuple[Page, Page], *, is_met: bool) -> Markup:
    """Enter presses it only if the search found nobody, so that looking someone up adds no twin."""
    name, _, about = map(str.strip, typed.partition(":"))
    add: Intent | None = (
        send(WritePerson(name, about, adventure=adventure.id, is_met=is_met), "stay", leaving)
        if name
        else None
    )
    style = "primary" if about or not adventure.people_matching(name) else "plain"
    return button(f"Add {name[:24]}" if name else "Add a person", add, style, icon="user-plus")


@tall_sheet("adventures.people", keeps="nothing")
@dataclass(frozen=True)
class PeoplePage(Page):
    adventure: int = LOOSE
    query: str = ""
    in_play: bool = False

    def draw(self, view: View) -> Content:
        adventure = view.campaign.prep.adventure(self.adventure)
        add = add_button(adventure, self.query, (self, replace(self, query="")), is_met=self.in_play)
        return Content("People", people_list(view, adventure, self.field(lambda f: f.query)), add)


@sheet("adventures.person")
@dataclass(frozen=True)
class PersonPage(Page):
    person: int
    name: str = ""
    about: str = ""

    def prefilled(self, view: View) -> Self:
        _, old = view.campaign.prep.person(self.person)
        return replace(self, name=old.name, about=old.about)

    def draw(self, view: View) -> Content:
        _, person = view.campaign.prep.person(self.person)
        stats_page = view.game.stats_page(person.id)
        label = "Edit the stat block" if person.stats else "Give a stat block"
        edited = WritePerson(self.name.strip(), " ".join(self.about.split()), person=person.id)
        body = join(
            text_field(view, self.field(lambda f: f.name), "Name"),
            text_area(view, self.field(lambda f: f.about), "Who they are, and what they want"),
            view.game.setup_cards(person.stats) if person.stats else EMPTY,
            figures(view, person.id),
            buttons(
                add_picture_button(person.id),
                button("The heroes meet them", send(replace(edited, is_met=True)), icon="users"),
                button(label, show(stats_page), icon="pencil") if stats_page else EMPTY,
                button("Bring to a fight", send(FightPerson(person.id), "table"), icon="swords")
                if person.stats
                else EMPTY,
            ),
        )
        remove = icon_button("trash-2", f"Remove {person.name}", send(RemovePerson(person.id)))
        return Content(
            person.name, body, primary("Save", send(edited)), join(face_button(view, person.name), remove)
        )
