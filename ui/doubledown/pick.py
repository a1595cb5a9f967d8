"""One party's half of the roll sheet: its stat and tag chips."""

from functools import lru_cache

from engine.core.words import signed
from engine.doubledown.hero import Hero, Holder, Tag, stress_bonus
from engine.doubledown.picks import EnemyPick, HeroPick, Pick
from engine.doubledown.table import Table
from ui.actions import fill
from ui.doubledown.cards import waits
from ui.doubledown.draft import participants
from ui.kit.markup import Markup, h, join
from ui.kit.widgets.buttons import chip
from ui.kit.widgets.fields import choices, pick, several
from ui.kit.widgets.layout import group
from ui.kit.widgets.marks import diamonds
from ui.pages import View


def panel(view: View, chosen: Pick) -> Markup:
    if isinstance(chosen, EnemyPick):
        return h("div.party.enemy", _enemy_tags(view.table, chosen))
    table = view.table
    everyone = participants(table, chosen)
    source = table.holder(chosen.stat_from or chosen.who)
    return h(
        "div.party.hero",
        _stats(chosen.who, source.name, table.stats, source.stats, chosen.stat),
        [_tags(holder, chosen) for holder in everyone if holder.tags],
    )


@lru_cache(maxsize=64)
def _stats(roller: int, owner: str, names: tuple[str, ...], levels: tuple[int, ...], chosen: int) -> Markup:
    options = [(at, name, diamonds(levels[at])) for at, name in enumerate(names)]
    return group(f"{owner}'s stat", choices(f"{roller}.stat", chosen, options), style="chips.stat-chips")


def _tags(holder: Holder, chosen: HeroPick) -> Markup:
    def one(tag: Tag) -> Markup:
        on, detail = tag.id == chosen.tag, diamonds(tag.level) + (" exhausted" if tag.exhausted else "")
        return chip(
            tag.title,
            pick(f"{chosen.who}.tag", None if on else tag.id),
            on=on,
            detail=detail,
            faded=tag.exhausted,
        )

    # Unnamed tags of one level are all alike, so one chip stands for them.
    unnamed = {tag.level: tag for tag in reversed(holder.tags) if not tag.name and not tag.exhausted}
    offered = [tag for tag in holder.tags if tag.name or unnamed.get(tag.level) is tag]
    # Always there, so that no chip moves when a tag is picked.
    holds_it = any(tag.id == chosen.tag for tag in holder.tags)
    toggle = pick(f"{chosen.who}.irrelevant", not chosen.irrelevant) if holds_it else None
    irrelevant = chip("Tag is irrelevant", toggle, on=holds_it and chosen.irrelevant, detail="−1", faded=True)
    return group(f"{holder.name}'s tag", map(one, offered), irrelevant)


def group_roll(table: Table, chosen: HeroPick) -> Markup:
    who, everyone = chosen.who, participants(table, chosen)
    others = [(holder.id, holder.name) for holder in table.holders if holder.id != who]
    stat_from = [(holder.id, holder.name) for holder in everyone]
    stressed = [
        (one.id, one.name, signed(stress_bonus(one.stress))) for one in everyone if isinstance(one, Hero)
    ]
    return join(
        bool(others)
        and group(f"Group roll: with {everyone[0].name}", several(f"{who}.helpers", chosen.helpers, others)),
        len(stat_from) > 1
        and group("Whose stat", choices(f"{who}.stat_from", chosen.stat_from or who, stat_from)),
        len(stressed) > 1
        and group("Whose stress bonus", choices(f"{who}.stress_from", chosen.stress_from or who, stressed)),
    )


def _enemy_tags(table: Table, chosen: EnemyPick) -> Markup:
    enemy, chips = table.enemy(chosen.who), []
    for tag in enemy.block.tags:
        on, waiting = tag.name == chosen.tag, waits(enemy, tag.name, fresh=table.uses("fresh_cycle"))
        # A flat difficulty is suggested afresh for the new tag.
        intent = fill({f"{enemy.id}.tag": None if on else tag.name, "difficulty": None})
        chips.append(
            chip(
                tag.name,
                intent,
                on=on,
                detail=diamonds(tag.level) + (waiting and " waiting"),
                faded=bool(waiting),
            )
        )
    return group(f"{enemy.name}'s tag", chips or h("p.hint", "It has no tags."))
