"""Every hero that the campaign has had, and how one leaves."""

from engine.doubledown.hero import Hero
from engine.doubledown.heroes import EraseSheet, SetHeroStatus
from ui.actions import send, show
from ui.doubledown.cards import HERO_FORM
from ui.kit.markup import Markup, h, join
from ui.kit.widgets.buttons import button, row_button
from ui.kit.widgets.fields import text_field
from ui.kit.widgets.layout import buttons, hint, rows, section
from ui.kit.widgets.marks import badge
from ui.pages import Page, View, screen, sheet


@screen
def party(view: View) -> Page:
    table = view.table
    playing = [
        row_button(
            hero.name,
            f"{hero.stress} stress · {hero.experience} experience to spend",
            show("doubledown.member.hero", who=hero.id),
        )
        for hero in table.party
    ]
    gone = [_gone(hero) for hero in table.heroes if hero.status != "active"]
    actions = buttons(
        button("Add a hero", show(HERO_FORM), icon="user-plus"),
        button("Rest", show("doubledown.downtime.rest"), icon="tent"),
        button("Give a tag", show("doubledown.downtime.gift"), icon="gift"),
        button("End the night", show("doubledown.downtime.end_night"), icon="moon"),
    )
    body = h(
        "div.narrow",
        section("In play", rows(playing) if playing else hint("Nobody yet."), actions),
        bool(gone) and section("Retired, dead and deleted", gone),
    )
    return Page("Party", body)


def _gone(hero: Hero) -> Markup:
    return h(
        "article.card",
        h("h3", hero.name, " ", badge(hero.status.title())),
        buttons(
            hero.status == "dead"
            and button("Make a replacement", show(HERO_FORM, replaces=hero.id), icon="user-plus"),
            button(
                "Restore",
                send(SetHeroStatus(hero.id, "active"), "stay"),
                icon="undo-2",
                name=f"Restore {hero.name}",
            ),
            hero.status == "deleted"
            and button("Erase", send(EraseSheet(hero.id), "stay"), "quiet", icon="trash-2"),
        ),
    )


@sheet
def farewell(view: View) -> Page:
    hero, then = view.table.hero(view.id("who")), "doubledown.party.party"
    dies = SetHeroStatus(hero.id, "dead", view.text("last_deed"))
    body = join(
        hint("The sheet is kept under Party, where the hero can be restored."),
        rows(
            row_button(
                "Retire", "Leaves the story alive", send(SetHeroStatus(hero.id, "retired"), then), "tent"
            ),
            row_button(
                "Delete", "Was added by mistake", send(SetHeroStatus(hero.id, "deleted"), then), "trash-2"
            ),
        ),
        section(
            "Death",
            hint("Only by the player's choice. The hero achieves one last deed, with no roll."),
            text_field(view, "last_deed", "The last deed (optional)"),
            button(f"{hero.name} dies", send(dies, then), icon="skull"),
        ),
    )
    return Page(f"{hero.name} leaves", body)
