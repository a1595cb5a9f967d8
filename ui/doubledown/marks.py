"""How heroes, enemies and their tags are written down."""

from engine.core.words import counted, listed, signed
from engine.doubledown.table.enemy import Enemy, StatBlock, waiting_for
from engine.doubledown.table.hero import OUT, Hero, Holder, stress_bonus
from engine.pictures.gallery import look_of
from ui.kit.markup import Markup, h, join
from ui.kit.widgets.faces import face
from ui.kit.widgets.marks import pips, tag, tags


def holder_tags(holder: Holder) -> Markup:
    named = [one for one in holder.tags if one.name or one.exhausted]
    blank = len(holder.tags) - len(named)
    items = [tag(one.title, one.level, "exhausted" if one.exhausted else "") for one in named]
    return tags([*items, tag(f"{counted(blank, 'tag')} to name", style="blank")] if blank else items)


def waits(enemy: Enemy, name: str, *, fresh: bool) -> str:
    others = waiting_for(enemy.block, enemy.used, name, fresh=fresh)
    return f"waits for {listed(others)}" if others else ""


def stress_track(stress: int) -> Markup:
    return join(
        pips("Stress", stress, OUT, "stress"), h("span.aside", f"stress · {signed(stress_bonus(stress))}")
    )


def health_track(block: StatBlock, health: int) -> Markup:
    return join(
        pips("Health", health, block.health, "health"), h("span.aside", f"· Bonus {signed(block.bonus)}")
    )


def vitals_of(one: Hero | Enemy) -> str:
    return f"{one.stress} stress" if isinstance(one, Hero) else f"{one.health}/{one.block.health} health"


def block_card(block: StatBlock, count: int = 1) -> Markup:
    return h(
        "article.card.enemy",
        h("h3", face(look_of((), block.name)), block.name, count > 1 and f" × {count}"),
        h("p.vitals", health_track(block, block.health)),
        tags(tag(one.name, one.level) for one in block.tags),
        block.notes and h("p.notes.hint", block.notes),
    )
