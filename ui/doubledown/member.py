"""The sheet behind each card: pass, nudge, and correct anything by hand."""

from engine.core.rows import find
from engine.core.words import listed, signed
from engine.doubledown.enemies import MarkEnemyTag, RemoveEnemies, SetHealth
from engine.doubledown.enemy import Enemy
from engine.doubledown.hero import OUT, Hero, Holder, stress_bonus
from engine.doubledown.heroes import EraseSheet, MarkTag, SetStress
from engine.doubledown.library import AddToLibrary
from engine.doubledown.scenes import JoinSide, MarkExhausted, Pass
from ui.actions import send, show, swap
from ui.doubledown.cards import HERO_FORM, ROLL, waits
from ui.kit.markup import EMPTY, Markup, h, join
from ui.kit.widgets.buttons import button, chip, icon_button, primary, switch
from ui.kit.widgets.cards import stat_grid
from ui.kit.widgets.fields import line, steps
from ui.kit.widgets.layout import buttons, group
from ui.kit.widgets.marks import diamonds, pips
from ui.pages import Page, View, sheet


@sheet
def hero(view: View) -> Page:
    one = view.table.hero(view.id("who"))
    nudge = steps("stress", one.stress, 0, OUT, lambda stress: send(SetStress(one.id, stress), "stay"))
    state = "OUT until rested" if one.is_out else f"{signed(stress_bonus(one.stress))} to rolls"
    body = join(
        line("Stress", nudge, join(pips("Stress", one.stress, OUT, "stress"), " ", state)),
        _sheet(view, one),
        _place(view, one),
        buttons(
            button(
                f"Spend experience ({one.experience})",
                show("doubledown.advance.advance", who=one.id),
                icon="sparkles",
            ),
            button("Retire, die or delete", show("doubledown.party.farewell", who=one.id), "quiet"),
        ),
    )
    tools = join(
        icon_button("qr-code", "Share", show("campaigns.links.share", hero=one.id)),
        icon_button("pencil", "Edit", show(HERO_FORM, who=one.id)),
    )
    if one.status == "dead":
        return Page(one.name, body, primary("Make a replacement", swap(HERO_FORM, replaces=one.id)), tools)
    roll = primary("Roll", swap(ROLL, who=one.id, rival=None), icon="d20")
    return Page(one.name, body, _turn(view, one) or roll, tools)


@sheet
def side_sheet(view: View) -> Page:
    one = find(view.table.side_sheets, view.id("who"), "side sheet")
    owners = [view.table.hero(owner) for owner in one.owners]
    body = join(
        h(
            "p",
            f"Owned by {listed(owner.name for owner in owners)}.",
            one.is_out and " It is OUT until it rests.",
        ),
        _sheet(view, one),
        buttons(
            button("Spend experience", show("doubledown.advance.advance", who=one.id), icon="sparkles"),
            button("Delete", send(EraseSheet(one.id)), "quiet", icon="trash-2"),
        ),
    )
    rolls = [
        button(
            f"{owner.name} rolls",
            swap(
                ROLL,
                who=owner.id,
                rival=None,
                **{f"{owner.id}.helpers": [one.id], f"{owner.id}.stat_from": one.id},
            ),
            icon="d20",
        )
        for owner in owners
    ]
    edit = icon_button("pencil", "Edit", show("doubledown.hero_form.side_sheet_form", who=one.id))
    return Page(one.name, body, join(rolls), edit)


@sheet
def enemy(view: View) -> Page:
    one = view.table.enemy(view.id("who"))
    most, chips = one.block.health, []
    nudge = steps("health", one.health, 0, most, lambda health: send(SetHealth(one.id, health), "stay"))
    for tag in one.block.tags:
        waiting = waits(one, tag.name, fresh=view.table.uses("fresh_cycle"))
        intent = send(MarkEnemyTag(one.id, tag.name, used=not waiting), "stay")
        chips.append(
            chip(
                tag.name,
                intent,
                on=not waiting,
                detail=f"{diamonds(tag.level)} {waiting}",
                faded=bool(waiting),
            )
        )
    body = join(
        line(
            "Health",
            nudge,
            join(pips("Health", one.health, most, "health"), f" Bonus {signed(one.block.bonus)}"),
        ),
        bool(chips) and group("Tags: tap to mark used or available", chips, style="chips.enemy"),
        _place(view, one),
        buttons(
            button("Defeat", send(SetHealth(one.id, 0)) if one.health else None, icon="skull"),
            button("Keep in library", send(AddToLibrary((one.block,))), icon="book-open"),
            button("Remove", send(RemoveEnemies((one.id,))), "quiet", icon="trash-2"),
        ),
    )
    tools = join(
        icon_button("qr-code", "Share", show("campaigns.links.share", enemy=one.id)),
        icon_button("pencil", "Edit", show("doubledown.enemy_form.edit_enemy", who=one.id)),
    )
    return Page(one.name, body, _turn(view, one), tools)


def _sheet(view: View, holder: Holder) -> Markup:
    chips = [
        chip(
            tag.title,
            send(MarkTag(tag.id, not tag.exhausted), "stay"),
            on=not tag.exhausted,
            detail=diamonds(tag.level) + (" exhausted" if tag.exhausted else ""),
            faded=tag.exhausted,
        )
        for tag in holder.tags
    ]
    return join(
        stat_grid(view.table.stats, holder.stats),
        bool(chips) and group("Tags: tap to exhaust or recover", chips),
        holder.notes and h("p.notes", holder.notes),
    )


def _turn(view: View, one: Hero | Enemy) -> Markup:
    if not view.table.scene or not view.table.scene.side_of(one.id):
        return EMPTY
    return join(
        button("Move only", send(Pass(one.id, moved=True)), icon="footprints"),
        button("Pass", send(Pass(one.id)), icon="skip-forward"),
    )


def _place(view: View, one: Hero | Enemy) -> Markup:
    if not (scene := view.table.scene):
        return EMPTY
    now, exhausted = scene.side_of(one.id), one.id in scene.exhausted
    sides = [chip(side.name, send(JoinSide(one.id, side.id), "stay"), on=side is now) for side in scene.sides]
    return join(
        group("Side", sides, chip("Not in the scene", send(JoinSide(one.id, None), "stay"), on=now is None)),
        now is not None
        and switch(
            "Exhausted", "Has had a turn.", send(MarkExhausted(one.id, not exhausted), "stay"), on=exhausted
        ),
    )
