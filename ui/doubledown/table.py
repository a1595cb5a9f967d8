"""The table: cards grouped by side."""

from collections.abc import Sequence

from engine.doubledown.enemies import RemoveEnemies
from engine.doubledown.enemy import Enemy
from engine.doubledown.hero import Holder
from engine.doubledown.scenes import EndScene
from engine.doubledown.table import Table
from engine.doubledown.turns import last_side_standing
from ui.actions import send, show
from ui.checks.banner import check_banner
from ui.doubledown.cards import HERO_FORM, enemy_card, holder_card
from ui.kit.markup import EMPTY, Markup, h, join
from ui.kit.widgets.buttons import button, icon_button
from ui.kit.widgets.cards import side_head
from ui.kit.widgets.layout import banner, buttons, empty, fold, hint
from ui.pages import Page, View, screen, slot

Member = Holder | Enemy


@screen
def table(view: View) -> Page:
    game, scene = view.table, view.table.scene
    everyone: dict[int, Member] = {
        one.id: one for rows in (game.heroes, game.side_sheets, game.enemies) for one in rows
    }
    placed = {member for side in scene.sides for member in side.members} if scene else set()
    exhausted = set(scene.exhausted if scene else ())
    heroes = [holder for holder in game.holders if holder.id not in placed]
    enemies = [enemy for enemy in game.enemies if enemy.id not in placed]
    has_rival, fresh = any(enemy.health for enemy in game.enemies), game.uses("fresh_cycle")
    parts = {"prompt": h("div.banners", _prompt(view), check_banner(view), id="prompt")}

    def side(key: object, name: str, members: Sequence[Member], *, to_act: bool = False) -> Markup:
        up: list[int] = []
        down: list[int] = []
        for one in members:
            if isinstance(one, Enemy):
                card = enemy_card(one.id, one, one.id in exhausted, one.id in placed, fresh)
            else:
                card = holder_card(one.id, one, one.id in exhausted, has_rival)
            parts[f"card-{one.id}"] = card
            (down if isinstance(one, Enemy) and not one.health else up).append(one.id)
        parts[f"side-{key}"] = side_head(name, to_act=to_act, part=f"side-{key}")
        return h(
            "section.side",
            slot(f"side-{key}"),
            _cards(up) if members else hint("Nobody yet."),
            _defeated(down),
        )

    if scene:
        sides = [
            side(s.id, s.name, [everyone[m] for m in s.members], to_act=s.id == scene.to_act)
            for s in scene.sides
        ]
        sides += [side("off", "Not in the scene", [*heroes, *enemies])] if heroes or enemies else []
    else:
        sides = [
            side(name, name, members)
            for name, members in (("Heroes", heroes), ("Enemies", enemies))
            if members
        ]
    tools = icon_button("swords", "Scene", show(f"doubledown.scene.{'scene' if scene else 'start_scene'}"))
    turn = next((f"{one.name} to act" for one in scene.sides if one.id == scene.to_act), "") if scene else ""
    body = join(slot("prompt"), h("div.sides", sides), _next_steps(game))
    return Page(view.campaign.name, body, tools=tools, parts=parts, subtitle=turn)


def _cards(ids: list[int]) -> Markup:
    """A `slot` for each, written out at once because this runs for every card on every tap."""
    return Markup(f'<div class="cards">{"".join([f"<!--card-{one}-->" for one in ids])}</div>')


def _defeated(ids: list[int]) -> Markup:
    if not ids:
        return EMPTY
    return fold(
        f"Defeated ({len(ids)})",
        _cards(ids),
        button("Clear them away", send(RemoveEnemies(tuple(ids)), "stay")),
    )


def _prompt(view: View) -> Markup:
    game = view.table
    if game.roll:
        text = f"{game.roll.starter.name}'s roll is waiting."
        return banner("turn", text, button("Continue", show("doubledown.choice.choice"), "primary"))
    if game.falls:
        text = f"{game.hero(game.falls[0].hero).name} is about to go OUT."
        return banner("turn", text, button("Decide", show("doubledown.choice.death_roll"), "primary"))
    if side := last_side_standing(game):
        return banner(
            "turn",
            f"Only one side is left standing: {side.name}.",
            button("End the scene", send(EndScene(), "stay"), "primary"),
        )
    return EMPTY


def _next_steps(game: Table) -> Markup:
    add_hero = button(
        "Add a hero",
        show(HERO_FORM),
        "plain" if game.party else "primary",
        icon="user-plus",
    )
    add_enemy = button("Add an enemy", show("doubledown.enemy_form.add_enemy"), icon="skull")
    if not game.party and not game.enemies:
        return empty(
            "users",
            "An empty table",
            "Start with a hero. A name is enough; the rest can wait.",
            add_hero,
            add_enemy,
        )
    if game.scene:
        return h(
            "p.hint.coach", "On a side's turn, one ready member acts. Tap a name to pass, or to correct it."
        )
    start = button("Start an action scene", show("doubledown.scene.start_scene"), "primary", icon="swords")
    check = button("Scene check", show("checks.plans.plans"), icon="dices")
    return h("div.next-steps", buttons(start, check), buttons(add_hero, add_enemy))
