"""Cards for heroes, side sheets and enemies."""

from engine.core.words import counted, listed, signed
from engine.doubledown.enemy import Enemy, StatBlock, waiting_for
from engine.doubledown.hero import OUT, Hero, Holder, stress_bonus
from engine.doubledown.scenes import Pass
from ui.actions import send, show
from ui.kit.markup import Child, Markup, h, join
from ui.kit.widgets.buttons import button, icon_button
from ui.kit.widgets.cards import Remembered, card_head
from ui.kit.widgets.marks import badge, pips, tag, tags

ROLL = "doubledown.roll.roll"
HERO_FORM = "doubledown.hero_form.hero_form"


def holder_tags(holder: Holder) -> Markup:
    named = [one for one in holder.tags if one.name or one.exhausted]
    blank = len(holder.tags) - len(named)
    items = [tag(one.title, one.level, "exhausted" if one.exhausted else "") for one in named]
    return tags([*items, tag(f"{counted(blank, 'tag')} to name", style="blank")] if blank else items)


def waits(enemy: Enemy, name: str, *, fresh: bool) -> str:
    others = waiting_for(enemy.block, enemy.used, name, fresh=fresh)
    return f"waits for {listed(others)}" if others else ""


def stress_track(hero: Hero) -> Markup:
    return join(
        pips("Stress", hero.stress, OUT, "stress"), h("span", f"stress · {signed(stress_bonus(hero.stress))}")
    )


def _health_track(block: StatBlock, health: int) -> Markup:
    return join(pips("Health", health, block.health, "health"), h("span", f"· Bonus {signed(block.bonus)}"))


def block_card(block: StatBlock, count: int = 1, note: Child = None) -> Markup:
    """An enemy as it is written down."""
    return h(
        "article.card.enemy",
        h("h3", block.name, count > 1 and f" × {count}", " ", note),
        h("p.vitals", _health_track(block, block.health)),
        tags(tag(one.name, one.level) for one in block.tags),
    )


def _card(
    style: str, who: Holder | Enemy, route: str, state: str, vitals: Child, actions: Child, held: Markup
) -> Markup:
    head = card_head((who.name, " ", badge(state)), vitals, show(route, who=who.id), actions)
    return h(
        f"article.card.{style}.{'dim' if state else ''}", head, held, id=f"card-{who.id}", aria_label=who.name
    )


@Remembered
def holder_card(holder: Holder, exhausted: bool, has_rival: bool) -> Markup:
    state = "OUT" if holder.is_out else "Exhausted" if exhausted else ""
    if not isinstance(holder, Hero):
        return _card(
            "hero", holder, "doubledown.member.side_sheet", state, "Side sheet", None, holder_tags(holder)
        )
    roll = show(ROLL, who=holder.id, rival=None)
    if holder.status == "dead":
        state, label = "Dead", f"Replace {holder.name}"
        actions = button("Replace", show(HERO_FORM, replaces=holder.id), "act", name=label)
    elif has_rival:
        attack = button("Attack", show(ROLL, who=holder.id), "act", name=f"Attack with {holder.name}")
        actions = join(icon_button("d20", f"Roll for {holder.name}", roll), attack)
    else:
        actions = button("Roll", roll, "act", icon="d20", name=f"Roll for {holder.name}")
    return _card(
        "hero", holder, "doubledown.member.hero", state, stress_track(holder), actions, holder_tags(holder)
    )


@Remembered
def enemy_card(enemy: Enemy, exhausted: bool, in_scene: bool, fresh: bool) -> Markup:
    block, state = enemy.block, "Defeated" if not enemy.health else "Exhausted" if exhausted else ""
    vitals = _health_track(block, enemy.health)
    actions = enemy.is_standing and join(
        in_scene and icon_button("skip-forward", f"Pass with {enemy.name}", send(Pass(enemy.id), "stay")),
        button("Attack", show(ROLL, who=enemy.id), "act", name=f"Attack with {enemy.name}"),
    )
    held = tags(tag(one.name, one.level, waits(enemy, one.name, fresh=fresh)) for one in block.tags)
    return _card("enemy", enemy, "doubledown.member.enemy", state, vitals, actions, held)
