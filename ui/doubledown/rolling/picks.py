"""One party's half of the roll sheet: its stat and tag chips, and who helps."""

from collections.abc import Sequence
from dataclasses import replace

from engine.core.words import signed
from engine.doubledown.rolling.intention import Picks, possible_helpers
from engine.doubledown.rolling.picks import EnemyPick, HeroPick, Pick, taking_part
from engine.doubledown.table.hero import Hero, Holder, Tag, spare_tags, stress_bonus
from engine.doubledown.table.state import Table
from ui.doubledown.marks import waits
from ui.doubledown.terms import STAT_USES
from ui.kit.fields import Field, change_in_row
from ui.kit.intents import become, set_all, set_in_row
from ui.kit.markup import Markup, h, join
from ui.kit.widgets.buttons import chip
from ui.kit.widgets.inputs import toggled
from ui.kit.widgets.layout import group, hint
from ui.kit.widgets.marks import diamonds

from .form import RollForm

_EXHAUSTED = h("span.sr-only", " exhausted")


def panel(form: RollForm, table: Table, pick: Pick) -> Markup:
    if isinstance(pick, EnemyPick):
        return h("div.party.enemy", _enemy_tags(form, table, pick))
    field, source = form.field(lambda f: f.picks), table.holder(pick.stat_from or pick.who)
    picks = form.picks_of(pick.who)
    holders = [holder for holder in map(table.holder, taking_part(pick)) if holder.tags]
    return h(
        "div.party.hero",
        _stats(field, picks, source.name, tuple(zip(table.stats, source.stats, strict=False)), pick.stat),
        [_tags(field, picks, holder, pick.tag) for holder in holders],
    )


def _stats(
    field: Field[tuple[Picks, ...]],
    picks: Picks,
    owner: str,
    stats: Sequence[tuple[str, int | None]],
    chosen: int,
) -> Markup:
    chips = [
        chip(name, set_in_row(field, picks, lambda p: p.stat, at), on=at == chosen, detail=diamonds(level))
        for at, (name, level) in enumerate(stats)
    ]
    label, use = f"{owner}'s stat", STAT_USES.get(stats[chosen][0])
    legend = join(label, use and h("span.covers", f" · {use[0]}"))
    return group(label, chips, style="chips.stat-chips", legend=legend)


def _tags(field: Field[tuple[Picks, ...]], picks: Picks, holder: Holder, chosen: int | None) -> Markup:
    def one(tag: Tag) -> Markup:
        intent = set_in_row(field, picks, lambda p: p.tag, None if tag.id == chosen else tag.id)
        detail = join(diamonds(tag.level), _EXHAUSTED) if tag.exhausted else diamonds(tag.level)
        return chip(tag.title, intent, on=tag.id == chosen, detail=detail, faded=tag.exhausted)

    spares = spare_tags(holder.tags)
    offered = [tag for tag in holder.tags if tag.id not in spares]
    return group(f"{holder.name}'s tag", map(one, offered), style="chips.tag-chips")


def irrelevance(form: RollForm, pick: HeroPick, owner: str = "") -> Markup:
    """Always there, so that nothing moves when a tag is picked."""
    flip = become(form, form.picking(replace(form.picks_of(pick.who), irrelevant=not pick.irrelevant)))
    label = join(
        h("span.sr-only", f"{owner} tag is " if owner else "Tag is "), h("span.capital", "irrelevant")
    )
    return chip(label, flip if pick.tag else None, on=pick.irrelevant, detail="−1", faded=True)


def _enemy_tags(form: RollForm, table: Table, pick: EnemyPick) -> Markup:
    enemy, chips = table.enemy(pick.who), []
    for tag in enemy.block.tags:
        on, waiting = tag.name == pick.tag, bool(waits(enemy, tag.name, fresh=table.uses("fresh_cycle")))
        # A flat difficulty is suggested afresh for the new tag.
        intent = set_all(
            change_in_row(
                form.field(lambda f: f.picks),
                form.picks_of(enemy.id),
                lambda p: p.enemy_tag,
                "" if on else tag.name,
            ),
            form.field(lambda f: f.difficulty).change_to(None),
        )
        chips.append(
            chip(tag.name, intent, on=on, detail=diamonds(tag.level) + " waiting" * waiting, faded=waiting)
        )
    return group(f"{enemy.name}'s tag", chips or hint("It has no tags."), style="chips.enemy-tag-chips")


def group_roll(form: RollForm, table: Table, pick: HeroPick, rival: Pick | None) -> Markup:
    picks, everyone = form.picks_of(pick.who), [table.holder(one) for one in taking_part(pick)]

    def option(label: str, changed: Picks, *, on: bool, detail: str = "") -> Markup:
        return chip(label, become(form, form.picking(changed)), on=on, detail=detail)

    helpers = [
        option(one.name, replace(picks, helpers=toggled(pick.helpers, one.id)), on=one.id in pick.helpers)
        for one in possible_helpers(table, pick.who, taking_part(rival) if rival else ())
    ]
    stats = [
        option(one.name, replace(picks, stat_from=one.id), on=one.id == (pick.stat_from or pick.who))
        for one in everyone
    ]
    stressed = [
        option(
            one.name,
            replace(picks, stress_from=one.id),
            on=one.id == (pick.stress_from or pick.who),
            detail=signed(stress_bonus(one.stress)),
        )
        for one in everyone
        if isinstance(one, Hero)
    ]
    return join(
        bool(helpers) and group(f"Group roll: with {everyone[0].name}", helpers),
        len(stats) > 1 and group("Whose stat", stats),
        len(stressed) > 1 and group("Whose stress bonus", stressed),
    )
