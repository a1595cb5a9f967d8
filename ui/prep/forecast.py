"""The fight forecast: choose the enemies, and see how a thousand fights go."""

from typing import TYPE_CHECKING
from zlib import crc32

from engine.core.words import listed
from engine.doubledown.forecast import POLICIES, TACTICS, Forecast, verdict
from engine.formats.codec import encode
from ui.actions import action
from ui.kit.markup import EMPTY, Markup, h, join
from ui.kit.widgets.buttons import button, primary
from ui.kit.widgets.dice import odds_bar, percent
from ui.kit.widgets.fields import choices, pick
from ui.kit.widgets.layout import fold, group, hint
from ui.pages import Page, View, screen
from ui.prep.picker import pick_enemies, roll_call
from ui.prep.simulation import FIGHTS, Foes, Simulation, running

if TYPE_CHECKING:
    from ui.app import App


@screen
def forecast(view: View) -> Page:
    foes, chooser = _foes(view)
    heroes = listed(hero.name for hero in view.table.heroes if hero.is_standing)
    is_current = view.get("basis", None) == _basis(view, foes)
    results = [Forecast(**data) for data in view.fields.get("results") or () if is_current]
    body = h(
        "div.narrow",
        _chart(results)
        if results
        else hint(f"{FIGHTS:,} whole fights for each style of play. Nothing in the campaign changes."),
        h("p", f"The heroes, as they stand: {heroes}." if heroes else "No hero is standing."),
        chooser,
        fold(
            "How they fight",
            [h("p", h("b", f"{name.title()}: "), text) for name, text in POLICIES.items()],
            h("p", TACTICS),
        ),
    )
    if view.get("run", 0) not in running:
        return Page(
            "Forecast", body, primary("Run the forecast", _run(), icon="chart-no-axes-column", key="r")
        )
    fought, total = view.number("fought", 0), FIGHTS * len(POLICIES)
    progress = h("progress", value=fought, max=total, aria_label="Fights so far")
    footer = h(
        "div.throw", hint(f"{fought:,} of {total:,} fights"), progress, button("Cancel", pick("run", 0))
    )
    return Page("Forecast", body, footer)


def _foes(view: View) -> tuple[Foes, Markup]:
    table = view.table
    standing = [(enemy.block, enemy.health) for enemy in table.enemies if enemy.is_standing]
    prepared = {one.id: one for one in table.encounters if not one.deleted}
    options: dict[str | int, str] = {"table": "On the table"} if standing else {}
    options |= {one.id: one.name for one in prepared.values()} | {"library": "From the library"}
    against = view.get("against", None)
    chosen = against if against in options else next(iter(options))
    chips = group("Against", choices("against", chosen, options.items()))
    if chosen == "table":
        return standing, join(
            chips, hint(f"{listed(block.name for block, _ in standing)}, at the health they have now.")
        )
    groups, picker = (prepared[chosen].groups, EMPTY) if isinstance(chosen, int) else pick_enemies(view)
    foes = [(one.block, one.block.health) for one in groups for _ in range(one.count)]
    return foes, join(chips, picker or hint(roll_call(groups)))


def _basis(view: View, foes: Foes) -> int:
    """Changes with anything that would change the forecast."""
    return crc32(encode((view.table.heroes, view.table.switches, tuple(foes))).encode())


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
        h(f"div.verdict.{'good' if best >= 0.5 else 'bad'}", h("h2", verdict(results)), role="status"),
        h("div.choice", map(column, results)),
        hint(f"Averages over {FIGHTS:,} fights each, with a 95% margin. Stress is the party's total."),
    )


@action
def _run(app: "App") -> None:
    view = View(app.device, app.shelf, app.place.campaign, app.session, app.place.frames[-1].fields)
    foes, _ = _foes(view)
    Simulation(app, view.table, foes, _basis(view, foes)).start()
