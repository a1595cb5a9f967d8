"""Hero sheets, enemy cards and a one-page summary of the rules, for paper."""

from typing import TYPE_CHECKING

from engine.doubledown.hero import OUT, Hero, Holder
from engine.doubledown.table import Table
from engine.osrplus.hero import Adventurer
from ui.actions import action
from ui.doubledown.cards import block_card
from ui.kit.markup import Child, Markup, h, join
from ui.kit.widgets.buttons import primary
from ui.kit.widgets.cards import stat_grid
from ui.kit.widgets.fields import toggle
from ui.kit.widgets.layout import hint, rows
from ui.kit.widgets.marks import pips
from ui.osrplus.table import attribute_grid, trait_tags
from ui.pages import Page, View, screen
from ui.reference import doubledown, scenechecks
from ui.reference.rules import UNOFFICIAL
from ui.reference.topics import Topic, set_out

if TYPE_CHECKING:
    from ui.app import App


@screen
def printing(view: View) -> Page:
    game = view.campaign.game
    if isinstance(game, Table):
        prepared = [group.block for one in game.encounters if not one.deleted for group in one.groups]
        blocks = dict.fromkeys([*(enemy.block for enemy in game.enemies), *prepared])
        papers = {
            "Hero sheets": h("div.paper.sheets", [_holder(game, holder) for holder in game.holders]),
            "Enemy cards": h("div.paper.enemy-cards", map(block_card, blocks)),
            "Rules summary": _summary("Double Down", doubledown.TOPICS),
        }
    else:
        papers = {
            "Hero sheets": h("div.paper.sheets", map(_adventurer, game.active)),
            "Rules summary": _summary("OSR+ scene checks", (*scenechecks.SCENE_CHECK, *scenechecks.OSRPLUS)),
        }
    chosen = [
        h("section.part", h("h2.label", name), paper)
        for name, paper in papers.items()
        if view.flag(name, True)
    ]
    switches = h("div.no-print", rows(toggle(view, name, name, default=True) for name in papers))
    return Page(
        "Print", join(switches, chosen), primary("Print", _print() if chosen else None, icon="printer")
    )


def _sheet(name: str, notes: str, *content: Child) -> Markup:
    return h("article.card.hero", h("h3", name), content, h("p.notes", h("b", "Notes "), notes))


def _holder(table: Table, holder: Holder) -> Markup:
    lines = [
        h(
            "li",
            h("i.on" if tag.exhausted else "i"),
            h("span", tag.name and tag.title),
            h("b", "◆" * tag.level),
        )
        for tag in holder.tags
    ]
    vitals = isinstance(holder, Hero) and h(
        "p.vitals", "Stress", pips("Stress", holder.stress, OUT, "stress"), f"Experience {holder.experience}"
    )
    return _sheet(
        holder.name, holder.notes, vitals, stat_grid(table.stats, holder.stats), h("ul.tag-lines", lines)
    )


def _adventurer(hero: Adventurer) -> Markup:
    vitals = h("p.vitals", f"Fate points {hero.fate} · Wounds {hero.wounds}")
    return _sheet(hero.name, hero.notes, vitals, attribute_grid(hero), trait_tags(hero))


def _summary(title: str, topics: tuple[Topic, ...]) -> Markup:
    sections = [h("section", h("h4", one.title), set_out(one)) for one in topics if one.on_summary]
    return h("div.paper.summary", h("h3", title), sections, hint(UNOFFICIAL))


@action
def _print(app: "App") -> None:
    app.device.print_page()
