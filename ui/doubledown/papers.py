"""Double Down on paper, and in a link's preview."""

from engine.doubledown.hero import OUT, Hero, Holder
from engine.doubledown.shared import SharedEncounter, SharedEnemy, SharedHero
from engine.doubledown.table import Table
from engine.plugin import Shared
from ui.doubledown.marks import block_card, stress_track
from ui.kit.markup import Markup, h, join
from ui.kit.widgets.cards import stat_grid
from ui.kit.widgets.marks import pips, tag, tags
from ui.reference.printing import hero_paper
from ui.reference.topics import summary_sheet

from .reference import TOPICS


def papers(table: Table) -> dict[str, Markup]:
    prepared = [group.block for one in table.encounters if not one.deleted for group in one.groups]
    blocks = dict.fromkeys([*(enemy.block for enemy in table.enemies), *prepared])
    return {
        "Hero sheets": h("div.paper.sheets", [_holder(table, holder) for holder in table.holders]),
        "Enemy cards": h("div.paper.enemy-cards", map(block_card, blocks)),
        "Rules summary": summary_sheet("Double Down", TOPICS),
    }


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
    return hero_paper(
        holder.name, holder.notes, vitals, stat_grid(table.stats, holder.stats), h("ul.tag-lines", lines)
    )


def preview(shared: Shared) -> Markup:
    if isinstance(shared, SharedEnemy):
        return block_card(shared.block)
    if isinstance(shared, SharedEncounter):
        return join(block_card(group.block, group.count) for group in shared.groups)
    assert isinstance(shared, SharedHero)
    held = tags(
        tag(line.name or "Unnamed", line.level, "exhausted" if at in shared.exhausted else "")
        for at, line in enumerate(shared.tags)
    )
    vitals = h("p.vitals", stress_track(shared.stress))
    return h(
        "article.card.hero", h("h3", shared.name), vitals, stat_grid(shared.stat_names, shared.stats), held
    )
