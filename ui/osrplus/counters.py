"""HP, AP and MP, for the GM and for a hero's own seat."""

from dataclasses import dataclass

from engine.osrplus.counters import SetCounter, TakeDamage, tallies
from engine.osrplus.hero import MAX_POINTS, Adventurer, Counter, CounterName
from ui.kit.fields import whole_number
from ui.kit.intents import send, show
from ui.kit.markup import Markup, h, join
from ui.kit.pages import Content, Page, View, sheet
from ui.kit.widgets.buttons import button, primary
from ui.kit.widgets.inputs import line, number_field, steps
from ui.kit.widgets.layout import hint


def counter_lines(hero: Adventurer) -> Markup:
    def nudge(name: CounterName, one: Counter) -> Markup:
        typed = button(
            f"{one.now}/{one.most}",
            show(CounterPage(hero.id, name, str(one.now))),
            "quiet",
            name=f"{one.now}/{one.most} {name}",
        )
        return line(
            name,
            steps(name, one.now, 0, one.most, lambda to: send(SetCounter(hero.id, name, to), "stay"), typed),
        )

    return join(
        [nudge(*one) for one in hero.kept.items()],
        "HP" in hero.kept and button("Take damage", show(DamagePage(hero.id)), icon="sword"),
    )


@sheet("osrplus.counter", keeps="nothing")
@dataclass(frozen=True)
class CounterPage(Page):
    hero: int
    counter: CounterName
    now: str = ""

    def draw(self, view: View) -> Content:
        hero = view.campaign.roster.hero(self.hero)
        most = hero.counter(self.counter).most
        body = number_field(view, self.field(lambda f: f.now), self.counter, 0, most, f"of {most}")
        return Content(
            hero.name,
            body,
            primary("Set it", send(SetCounter(hero.id, self.counter, whole_number(self.now)))),
        )


@sheet("osrplus.damage", keeps="nothing")
@dataclass(frozen=True)
class DamagePage(Page):
    hero: int
    points: str = "1"

    def draw(self, view: View) -> Content:
        hero, points = view.campaign.roster.hero(self.hero), whole_number(self.points)
        body = join(
            number_field(view, self.field(lambda f: f.points), "Damage", 1, MAX_POINTS),
            0 < points <= MAX_POINTS
            and h("ul.changes", [h("li", one) for one in tallies(hero, hero.damaged(points))]),
            hint("It comes off AP, then HP. Each point past 0 HP is a wound."),
        )
        return Content(f"Damage to {hero.name}", body, primary("Take it", send(TakeDamage(hero.id, points))))
