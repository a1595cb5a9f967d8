"""Double Down on paper, and in a link's preview."""

from engine.campaign import Campaign
from engine.core.words import signed
from engine.doubledown.prep.encounter import Fight, Foe, fight_in
from engine.doubledown.sharing import SharedEncounter, SharedEnemy, SharedHero
from engine.doubledown.table.enemy import StatBlock
from engine.doubledown.table.groups import grouped, kind_of
from engine.doubledown.table.hero import OUT, Hero, Holder
from engine.doubledown.table.state import Table
from engine.pictures.gallery import Look
from engine.plugin import LinkCommand
from ui.doubledown.marks import block_card, stress_track
from ui.kit.markup import Child, Markup, h, join
from ui.kit.widgets.cards import stat_grid
from ui.kit.widgets.marks import badge, pips, tag, tags
from ui.reference.printing import hero_paper, hero_papers
from ui.reference.topics import summary_sheet
from ui.scenery.clocks import planned_scenery

from .reference import TOPICS

MOST_BOXES = 20


def papers(campaign: Campaign) -> dict[str, Markup]:
    table = campaign.table
    on_the_table = [
        _to_tick(kind_of(copies[0].block) if copies[1:] else copies[0].block, [one.health for one in copies])
        for copies in grouped(table.enemies)
    ]
    prepared = [
        h("div.encounter", h("h3", name), fight_cards(fight, to_tick=True))
        for adventure in campaign.prep.kept
        for name, fight in (
            *((scene.name, fight_in(scene.setup)) for scene in adventure.outline),
            *((person.name, fight_in(person.stats)) for person in adventure.people),
        )
        if fight.foes
    ]
    return {
        "Hero sheets": hero_papers(
            _holder(table, holder, campaign.look(holder.name)) for holder in table.holders
        ),
        "Enemy cards": join(bool(on_the_table) and h("div.paper.enemy-cards", on_the_table), prepared),
        "Rules summary": summary_sheet("Double Down", TOPICS),
    }


def fight_cards(fight: Fight, *, to_tick: bool) -> Markup:
    def card(foe: Foe) -> Markup:
        where = badge("Hidden") if foe.hidden else foe.place and h("small", f"at {foe.place}")
        return _to_tick(foe.block, [foe.block.health] * foe.count if to_tick else [], foe.count, where)

    return join(
        bool(fight.foes) and h("div.paper.enemy-cards", map(card, fight.foes)),
        planned_scenery(fight.places, fight.clocks),
    )


def _to_tick(block: StatBlock, healths: list[int], count: int = 0, where: Child = None) -> Markup:
    """A track for each of `healths`, with a box for each point, and those that are lost filled in."""
    count = count or len(healths)

    def track(health: int) -> Markup:
        if block.health > MOST_BOXES:
            return h("li", f"{health} of {block.health}")
        boxes = [h("i.on" if at >= health else "i") for at in range(block.health)]
        return h("li", h("span", boxes, role="img", aria_label=f"Health {health} of {block.health}"))

    now = f"{healths[0]} of " if len(healths) == 1 and healths[0] < block.health else ""
    return h(
        "article.card.enemy",
        h("h3", block.name, count > 1 and f" × {count}", " ", where),
        h("p.vitals", f"Bonus {signed(block.bonus)} · Health {now}{block.health}"),
        bool(healths) and h("ul.boxes", map(track, healths)),
        tags(tag(one.name, one.level) for one in block.tags),
        block.notes and h("p.hint.remark", block.notes),
    )


def _holder(table: Table, holder: Holder, look: Look) -> Markup:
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
        holder.name, look, vitals, stat_grid(table.stats, holder.stats), h("ul.tag-lines", lines)
    )


def preview(shared: LinkCommand) -> Markup:
    if isinstance(shared, SharedEnemy):
        return block_card(shared.block)
    if isinstance(shared, SharedEncounter):
        return fight_cards(shared.fight, to_tick=False)
    assert isinstance(shared, SharedHero)
    held = tags(
        tag(line.name or "Unnamed", line.level, "exhausted" if at in shared.exhausted else "")
        for at, line in enumerate(shared.tags)
    )
    vitals = h("p.vitals", stress_track(shared.stress))
    return h(
        "article.card.hero", h("h3", shared.name), vitals, stat_grid(shared.stat_names, shared.stats), held
    )
