"""The fight forecast: choose the enemies, and see how a thousand fights go."""

from dataclasses import dataclass, replace
from functools import partial
from random import Random
from typing import Self

from engine.adventures.adventure import Scene
from engine.campaign import Campaign
from engine.core.words import listed
from engine.doubledown.prep.encounter import Foe, fight_in, roll_call
from engine.doubledown.prep.forecast import POLICIES, TACTICS, Forecast, Policy, outlook, unknown_stats
from engine.doubledown.table.enemy import Enemy, StatBlock
from engine.doubledown.table.hero import Hero
from engine.doubledown.table.opponents import foes, lurking
from engine.doubledown.table.state import Switch, Table
from engine.formats.patches import diff
from ui.doubledown.prep.picker import Picker, picker_fields
from ui.doubledown.prep.simulation import simulation
from ui.doubledown.rolling.unknowns import ask_level
from ui.host import Host
from ui.kit.actions import action
from ui.kit.background import Background, Work
from ui.kit.intents import become, set_to
from ui.kit.markup import Markup, h, join
from ui.kit.navigation import Navigator
from ui.kit.pages import Content, Page, View, screen
from ui.kit.widgets.buttons import button, chip, primary
from ui.kit.widgets.dice import odds_bar, percent
from ui.kit.widgets.layout import fold, group, hint

MOST_PREPARED = 12
FIGHTS = 1000
FIGHTS_PER_DRAWING = 125

# A page that is reloaded still has the number of a run, but not the run.
_running: set[int] = set()


@dataclass(frozen=True)
class Basis:
    """All that a forecast depends on. Its results are shown only while this is as it was."""

    heroes: tuple[Hero, ...]
    switches: tuple[Switch, ...]
    blocks: tuple[StatBlock, ...]
    healths: tuple[int, ...]


@dataclass(frozen=True)
class Totals:
    policy: Policy
    heroes: tuple[str, ...]
    outs: tuple[int, ...]
    fights: int
    victories: int
    turns: int
    stress: int

    @classmethod
    def of(cls, one: Forecast) -> Self:
        return cls(one.policy, one.heroes, tuple(one.outs), one.fights, one.victories, one.turns, one.stress)

    @property
    def forecast(self) -> Forecast:
        return Forecast(
            self.policy, self.heroes, list(self.outs), self.fights, self.victories, self.turns, self.stress
        )


@screen("doubledown.forecast")
@dataclass(frozen=True)
class ForecastPage(Page):
    """Against a scene's `encounter`, some `from_library`, or those on the table. `run` is under way."""

    encounter: int | None = None
    from_library: bool = False
    picker: Picker = Picker()
    run: int = 0
    fought: int = 0
    basis: Basis | None = None
    results: tuple[Totals, ...] = ()

    def foes(self, campaign: Campaign) -> tuple[Foe, ...] | None:
        """None for the enemies on the table."""
        for scene in self._prepared(campaign):
            if scene.id == self.encounter:
                return fight_in(scene.setup).foes
        is_anyone_up = bool(_against(campaign.table))
        return None if is_anyone_up and not self.from_library else self.picker.foes(campaign.table)

    def _prepared(self, campaign: Campaign) -> list[Scene]:
        """The first few that are still to play, and the one that is chosen."""
        fights = [s for one in campaign.prep.kept for s in one.outline if s.setup and s.setup.has_enemies]
        offered = [scene.id for scene in fights if not scene.played][:MOST_PREPARED]
        return [scene for scene in fights if scene.id in offered or scene.id == self.encounter]

    def basis_in(self, campaign: Campaign) -> Basis:
        table = campaign.table
        if (foes := self.foes(campaign)) is None:
            enemies = [(enemy.block, enemy.health) for enemy in _against(table)]
        else:
            enemies = [(one.block, one.block.health) for one in foes for _ in range(one.count)]
        return Basis(table.heroes, table.switches, tuple(b for b, _ in enemies), tuple(h for _, h in enemies))

    def draw(self, view: View) -> Content:
        table = view.campaign.table
        heroes = listed(hero.name for hero in table.heroes if hero.is_standing)
        results = [one.forecast for one in self.results] if self.basis == self.basis_in(view.campaign) else []
        intro = hint(f"{FIGHTS:,} whole fights for each style of play. Nothing in the campaign changes.")
        tactics = [h("p", h("b", f"{name.title()}: "), text) for name, text in POLICIES.items()]
        body = h(
            "div.narrow",
            _chart(results) if results else intro,
            h("p", f"The heroes, as they stand: {heroes}." if heroes else "No hero is standing."),
            self._chooser(view, table),
            fold("How they fight", tactics, h("p", TACTICS)),
        )
        if unknown := unknown_stats(table):
            return Content("Forecast", body, ask_level(unknown[0]))
        if self.run not in _running:
            return Content(
                "Forecast", body, primary("Run the forecast", _run(), icon="chart-no-axes-column", key="r")
            )
        total, cancel = FIGHTS * len(POLICIES), button("Cancel", set_to(self.field(lambda f: f.run), 0))
        progress = h("progress", value=self.fought, max=total, aria_label="Fights so far")
        return Content(
            "Forecast", body, h("div.throw", hint(f"{self.fought:,} of {total:,} fights"), progress, cancel)
        )

    def _chooser(self, view: View, table: Table) -> Markup:
        def against(label: str, encounter: int | None, *, from_library: bool = False, on: bool) -> Markup:
            return chip(
                label, become(self, replace(self, encounter=encounter, from_library=from_library)), on=on
            )

        standing, groups = (
            [enemy.id for enemy in _against(table)],
            self.foes(view.campaign),
        )
        prepared = {one.id: one.name for one in self._prepared(view.campaign)}
        is_picking = groups is not None and self.encounter not in prepared
        chips = group(
            "Against",
            bool(standing) and against("On the table", None, on=groups is None),
            [against(name, one, on=one == self.encounter) for one, name in prepared.items()],
            against("From the library", None, from_library=True, on=is_picking),
        )
        if groups is None:
            return join(chips, hint(f"{table.named(standing)}, at the health they have now."))
        return join(
            chips,
            picker_fields(view, self.field(lambda f: f.picker)) if is_picking else hint(roll_call(groups)),
        )


def _against(table: Table) -> list[Enemy]:
    """Those in hiding count, but not allies or what an earlier scene left outside this one."""
    return [*foes(table), *(one for one in lurking(table) if not one.is_ally)]


def _chart(results: list[Forecast]) -> Markup:
    def column(one: Forecast) -> Markup:
        return h(
            "section",
            h("h3", f"{one.policy.title()} play"),
            h("p.figure", h("strong", percent(one.chance)), f" ± {one.margin * 100:.1f}"),
            odds_bar("Victory", one.chance),
            h("p.odds", h("span", "Turns"), " ", h("b", f"{one.turns / one.fights:.1f}")),
            h("p.odds", h("span", "Stress taken"), " ", h("b", f"{one.stress / one.fights:.1f}")),
            h(
                "div.ends",
                [
                    odds_bar(f"{name} OUT", outs / one.fights, "bad")
                    for name, outs in zip(one.heroes, one.outs, strict=True)
                ],
            ),
        )

    best = max(one.chance for one in results)
    return join(
        h(f"div.verdict.{'good' if best >= 0.5 else 'bad'}", h("h2", outlook(results)), role="status"),
        h("div.choice", map(column, results)),
        hint(f"Averages over {FIGHTS:,} fights each, with a 95% margin. Stress is the party's total."),
    )


@action(Host, Navigator, Background)
def _run(host: Host, pages: Navigator, background: Background) -> None:
    page, serial, campaign = pages.top(ForecastPage), pages.frames[-1].serial, host.session.campaign
    basis, run = page.basis_in(campaign), Random().getrandbits(48)
    turns = simulation(campaign.table, list(zip(basis.blocks, basis.healths, strict=True)), FIGHTS)
    # The first turn is taken now, so that a refusal answers the tap.
    next(turns)

    def fight() -> Work[None]:
        drawn = 0
        for so_far in turns:
            if not any(isinstance(one.form, ForecastPage) and one.form.run == run for one in pages.frames):
                _running.discard(run)
                return
            if (fought := sum(one.fights for one in so_far)) >= drawn + FIGHTS_PER_DRAWING:
                drawn = fought
                yield partial(pages.fill, page.field(lambda f: f.fought).change_to(fought), serial)
            yield None
        _running.discard(run)
        results = page.field(lambda f: f.results).change_to(tuple(map(Totals.of, so_far)))
        yield partial(pages.fill, results, serial)

    _running.add(run)
    background.start(fight(), is_urgent=True)
    pages.fill(diff(page, replace(page, run=run, fought=0, basis=basis, results=())))
