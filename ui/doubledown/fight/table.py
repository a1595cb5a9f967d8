"""The table: the whole fight at a glance."""

from dataclasses import dataclass

from engine.campaign import Campaign
from engine.doubledown.table.groups import kind_of
from engine.doubledown.table.opponents import foes
from engine.doubledown.table.state import Table
from engine.doubledown.table.turns import last_side_standing
from ui.adventures.table import notes_pane, notes_tool, story_card
from ui.checks.plans import PlansPage
from ui.checks.prompt import check_prompt
from ui.doubledown.enemies.forms import NewEnemyPage
from ui.doubledown.fight.layout import layout_of
from ui.doubledown.fight.scene import ScenePage, end_button
from ui.doubledown.fight.start_scene import StartScenePage
from ui.doubledown.heroes.bringing import BringHeroesPage
from ui.doubledown.heroes.new_hero import NewHeroPage
from ui.doubledown.rolling.choice import ChoicePage
from ui.doubledown.rolling.death_roll import DeathRollPage
from ui.kit.intents import set_to, show
from ui.kit.markup import EMPTY, Markup, h, join
from ui.kit.pages import Content, Page, View, screen, slot
from ui.kit.widgets.buttons import button, icon_button, primary
from ui.kit.widgets.layout import buttons, empty, prompt, section
from ui.scenery.clocks import clock_strip


@screen("doubledown.table", keeps="picks")
@dataclass(frozen=True)
class TablePage(Page):
    by_place: bool = False

    def draw(self, view: View) -> Content:
        table, scene = view.campaign.table, view.campaign.table.scene
        has_places = bool(scene and scene.places)
        layout = layout_of(table, view.campaign.gallery.faces, by_place=self.by_place and has_places)
        parts = {"clocks": clock_strip(0, table.clocks), **layout.parts}
        flip = set_to(self.field(lambda f: f.by_place), not self.by_place)
        tools = join(
            notes_tool(view.campaign),
            has_places
            and button("", flip, "round", icon="map-pin", name="Group by place", pressed=self.by_place),
            icon_button("swords", "Scene", show(ScenePage() if scene else StartScenePage())),
        )
        return Content(
            view.campaign.name,
            join(
                not scene and story_card(view.campaign),
                slot("clocks"),
                layout.markup,
                _next_steps(table, is_crowded=layout.is_crowded),
            ),
            tools=tools,
            parts=parts,
            runs=layout.runs,
            subtitle=_subtitle(table),
            # A fight too big for the screen goes back to the top at each turn, where those who are next are.
            phase=scene and layout.overflows and (scene.to_act, scene.exhausted),
            pane=join(notes_pane(view), _notes(table)) if view.device.is_wide() else None,
            prompt=_prompt(view.campaign),
        )


def _subtitle(table: Table) -> str:
    if not (scene := table.scene):
        return ""
    counts_rounds = any(one.lasts == "rounds" for one in table.conditions) or any(
        c.each_round for c in table.clocks
    )
    return f"{scene.acting.name} to act{f' · round {scene.round}' if counts_rounds else ''}"


def _notes(table: Table) -> Markup:
    noted = {kind_of(enemy.block) for enemy in table.enemies if enemy.health and enemy.block.notes}
    lines = [
        h("p.notes", h("b", f"{block.name}: "), block.notes) for block in sorted(noted, key=lambda b: b.name)
    ]
    return section("Notes", lines) if lines else EMPTY


def _prompt(campaign: Campaign) -> Markup:
    table = campaign.table
    if table.roll and table.stood:
        return prompt(f"{table.roll.gambler.name} stands.", primary("Spend the banes", show(ChoicePage())))
    if table.roll:
        return prompt(
            f"{table.roll.starter.name}'s roll is waiting.", primary("Continue", show(ChoicePage()))
        )
    if table.falls:
        return prompt(
            f"{table.hero(table.falls[0].hero).name} is about to go OUT.",
            primary("Decide", show(DeathRollPage())),
        )
    if check := check_prompt(campaign.checks):
        return check
    if side := last_side_standing(table):
        return prompt(f"Only one side is left standing: {side.name}.", end_button(table))
    full = [clock for clock in table.clocks if clock.for_scene and not clock.left]
    if table.scene and full and not foes(table):
        return prompt(f"The clock is full: {full[0].name}.", end_button(table))
    return EMPTY


def _next_steps(table: Table, *, is_crowded: bool) -> Markup:
    if table.scene:
        advice = "On a side's turn, one ready member acts. Tap a name to pass, or to correct it."
        return EMPTY if is_crowded else h("p.hint.coach", advice)
    add_hero = button("Add a hero", show(NewHeroPage()), icon="user-plus")
    add_enemy = button("Add an enemy", show(NewEnemyPage()), icon="skull")
    if not table.party and not table.enemies:
        return empty(
            "users",
            "An empty table",
            "Bring the party that you have, as text, a spreadsheet or PDFs. Or add a hero: a name is enough.",
            button("Paste or open heroes", show(BringHeroesPage()), "primary", icon="clipboard-paste"),
            add_hero,
            add_enemy,
        )
    start = button("Start an action scene", show(StartScenePage()), "primary", icon="swords")
    check = button("Scene check", show(PlansPage()), icon="dices")
    return h("div.next-steps", buttons(start, check), buttons(add_hero, add_enemy))
