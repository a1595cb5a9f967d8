"""The table of an OSR+ campaign."""

from collections.abc import Iterator

from engine.core.words import counted
from engine.osrplus.hero import ATTRIBUTES, Adventurer
from engine.osrplus.heroes import SetAdventurerStatus
from ui.actions import send, show
from ui.checks.banner import check_banner
from ui.kit.markup import Markup, h, join
from ui.kit.widgets.buttons import button, primary
from ui.kit.widgets.cards import Remembered, card_head, side_head, stat_grid
from ui.kit.widgets.layout import binned, buttons, empty, section
from ui.kit.widgets.marks import tag, tags
from ui.pages import Page, View, screen, slot

FORM = "osrplus.forms.hero_form"


@screen
def table(view: View) -> Page:
    roster = view.roster
    parts = {f"card-{hero.id}": _card(hero.id, hero) for hero in roster.active}
    gone = [
        (
            f"{hero.name} ({hero.status})",
            send(SetAdventurerStatus(hero.id, "active"), "stay"),
            send(SetAdventurerStatus(hero.id, "deleted"), "stay"),
        )
        for hero in roster.heroes
        if hero.status != "active"
    ]
    if roster.active:
        shared = tags(tag(one.name, state="spent" * one.spent, style="story") for one in roster.shared_tags)
        edit = button("Edit shared tags", show("osrplus.forms.shared_tags"), "quiet", icon="pencil")
        start = primary("Scene check", show("checks.plans.plans"), icon="dices")
        party = join(
            h("section.side", side_head("The party"), h("div.cards", map(slot, parts))),
            shared and section("Shared story tags", shared, edit),
            h("div.next-steps", buttons(start, button("Add a hero", show(FORM), icon="user-plus"))),
        )
    else:
        add = primary("Add a hero", show(FORM), icon="user-plus")
        party = empty(
            "users", "An empty table", "Start with a hero. A name is enough; the rest can wait.", add
        )
    body = join(h("div.banners", check_banner(view)), party, binned(gone, "Retired and deleted"))
    return Page(view.campaign.name, body, parts=parts)


def attribute_grid(hero: Adventurer) -> Markup:
    scores = zip(hero.attributes, hero.damage, strict=True)
    return stat_grid(ATTRIBUTES, [f"{score}−{damage}" if damage else score for score, damage in scores], "")


def trait_tags(hero: Adventurer) -> Markup:
    def each() -> Iterator[Markup]:
        yield from (tag(one.name) for one in hero.skills)
        yield from (tag(f"+ {one.name}", state="spent" * one.spent, style="story") for one in hero.story_tags)
        yield from (
            tag(f"− {one.name}", state="spent" * one.spent, style="weakness") for one in hero.weaknesses
        )
        yield from (
            tag(f"Stance: {one.name}", state="used" * one.spent, style="stance") for one in hero.stances
        )

    return tags(each())


@Remembered
def _card(hero: Adventurer) -> Markup:
    vitals = f"{counted(hero.fate, 'fate point')} · {counted(hero.wounds, 'wound')}"
    roll = button("Check", show("checks.solo.check", who=hero.id), "act", name=f"Check for {hero.name}")
    head = card_head(hero.name, vitals, show("osrplus.hero.hero", who=hero.id), roll)
    return h(
        "article.card.hero",
        head,
        attribute_grid(hero),
        trait_tags(hero),
        id=f"card-{hero.id}",
        aria_label=hero.name,
    )
