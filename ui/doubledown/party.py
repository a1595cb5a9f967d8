"""Every hero that the campaign has had."""

from dataclasses import dataclass

from engine.doubledown.heroes.editing import EraseHolder, SetHeroStatus
from engine.doubledown.heroes.experience import EndNight
from engine.doubledown.heroes.rest import Rest
from engine.doubledown.table.hero import Hero
from ui.campaigns.files import send_all
from ui.doubledown.fight.member import HeroPage
from ui.doubledown.heroes.awards import ExperiencePage, GiftPage
from ui.doubledown.heroes.bringing import BringHeroesPage
from ui.doubledown.heroes.new_hero import NewHeroPage
from ui.doubledown.heroes.rest import RestPage
from ui.kit.intents import send, show
from ui.kit.markup import Markup, h, join
from ui.kit.pages import Content, Page, View, screen, sheet
from ui.kit.widgets.buttons import button, primary, row_button
from ui.kit.widgets.inputs import stepper, toggle
from ui.kit.widgets.layout import buttons, hint, rows, section
from ui.kit.widgets.marks import badge
from ui.reference.printing import print_button


@screen("doubledown.party")
@dataclass(frozen=True)
class PartyPage(Page):
    def draw(self, view: View) -> Content:
        table = view.campaign.table
        playing = [
            row_button(
                hero.name,
                f"{hero.stress} stress · {hero.experience} experience to spend",
                show(HeroPage(hero.id)),
            )
            for hero in table.party
        ]
        gone = [_gone(hero) for hero in table.heroes if hero.status != "active"]
        actions = buttons(
            button("Add a hero", show(NewHeroPage()), icon="user-plus"),
            button("Paste or open heroes", show(BringHeroesPage()), icon="clipboard-paste"),
            button("Rest", show(RestPage()), icon="tent"),
            button("Give a tag", show(GiftPage()), icon="gift"),
            button("Give experience", show(ExperiencePage()), icon="sparkles"),
            button("End the night", show(EndNightPage()), icon="moon"),
        )
        body = h(
            "div.narrow",
            section("In play", rows(playing) if playing else hint("Nobody yet."), actions),
            bool(gone) and section("Retired, dead and deleted", gone),
        )
        return Content("Party", body, tools=print_button())


def _gone(hero: Hero) -> Markup:
    return h(
        "article.card",
        h("h3", hero.name, " ", badge(hero.status.title())),
        buttons(
            hero.status == "dead"
            and not hero.replaced
            and button("Make a replacement", show(NewHeroPage(hero.id)), icon="user-plus"),
            button(
                "Restore",
                send(SetHeroStatus(hero.id, "active"), "stay"),
                icon="undo-2",
                name=f"Restore {hero.name}",
            ),
            hero.status == "deleted"
            and button("Erase", send(EraseHolder(hero.id), "stay"), "quiet", icon="trash-2"),
        ),
    )


@sheet("doubledown.end_night")
@dataclass(frozen=True)
class EndNightPage(Page):
    extra: int = 0
    rests: bool = False
    backs_up: bool = True

    def draw(self, view: View) -> Content:
        table = view.campaign.table
        body = join(
            h("p", f"Every hero gains {table.nightly_experience} experience. Tension carries over."),
            stepper(self.field(lambda f: f.extra), "Extra for everyone", 0, 99),
            rows(
                toggle(
                    self.field(lambda f: f.rests),
                    "A long rest for everyone",
                    "Otherwise stress and tags carry over.",
                ),
                toggle(self.field(lambda f: f.backs_up), "Export a backup", "A file of the whole campaign."),
            ),
            buttons(
                button("Give a tag", show(GiftPage()), icon="gift"),
                button("Another rest", show(RestPage()), icon="tent"),
            ),
        )
        everyone = tuple(holder.id for holder in table.holders)
        commands = [EndNight(self.extra), *([Rest("long", everyone)] if self.rests and everyone else [])]
        label = f"Give {table.nightly_experience + self.extra} experience"
        return Content(
            "End the night",
            body,
            primary(label, send_all(commands, PartyPage(), back_up=self.backs_up), icon="moon"),
        )
