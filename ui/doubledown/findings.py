"""What a search looks through in a Double Down campaign."""

from collections.abc import Iterator

from engine.adventures.adventure import Setup
from engine.campaign import Campaign
from engine.doubledown.enemies.library import creatures
from engine.doubledown.prep.encounter import fight_in
from engine.doubledown.table.enemy import StatBlock
from engine.doubledown.table.hero import Hero, Holder
from ui.adventures.findings import prep_findings
from ui.doubledown.enemies.library import EntryPage
from ui.doubledown.fight.member import EnemyPage, HeroPage, SideSheetPage
from ui.kit.pages import Finding
from ui.kit.widgets.marks import diamonds
from ui.reference.rules import rule_findings
from ui.reference.scenechecks import SCENE_CHECK

from .reference import BRIDGE, TOPICS
from .terms import GLOSSARIES


def findings(campaign: Campaign) -> Iterator[Finding]:
    table = campaign.table
    holders: tuple[Holder, ...] = (*table.heroes, *table.side_sheets)
    for holder in holders:
        page = HeroPage(holder.id) if isinstance(holder, Hero) else SideSheetPage(holder.id)
        yield Finding("Heroes", holder.name, holder.notes, page)
        yield from (
            Finding("Tags", f"{tag.name} {diamonds(tag.level)}", holder.name, page)
            for tag in holder.tags
            if tag.name
        )
    yield from (
        Finding("On the table", one.name, _words(one.block), EnemyPage(one.id)) for one in table.enemies
    )
    yield from (
        Finding("Enemy library", one.block.name, _words(one.block), EntryPage(one.block.name))
        for one in creatures(table)
    )
    yield from prep_findings(campaign, _prepared)
    yield from rule_findings("turns", TOPICS, GLOSSARIES)
    yield from rule_findings("checks", (*SCENE_CHECK, BRIDGE), GLOSSARIES)


def _prepared(setup: Setup | None) -> Iterator[str]:
    fight = fight_in(setup)
    yield from (" · ".join(filter(None, (foe.block.name, _words(foe.block)))) for foe in fight.foes)
    yield from (*fight.places, *(clock.name for clock in fight.clocks))


def _words(block: StatBlock) -> str:
    return " · ".join(filter(None, (", ".join(tag.name for tag in block.tags), block.notes)))
