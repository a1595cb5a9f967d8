"""Double Down, as a seat plugs it in."""

from engine.doubledown.fight.acting import Pass
from engine.doubledown.heroes.rest import Rest
from engine.doubledown.rolling.rolls import Contest, RollAgainst
from engine.doubledown.seat.commands import own_sheets
from engine.doubledown.seat.view import PlayersTable
from engine.doubledown.table.hero import Holder
from engine.doubledown.table.state import Table
from ui.doubledown.heroes.advance import AdvancePage
from ui.doubledown.heroes.new_hero import NewHeroPage
from ui.doubledown.marks import holder_tags, stress_track
from ui.kit.intents import send, show
from ui.kit.markup import Child, Markup, h, join
from ui.kit.pages import Page
from ui.kit.widgets.buttons import button, primary
from ui.kit.widgets.cards import stat_grid
from ui.kit.widgets.marks import badge
from ui.seats.views import SeatScreens, SeatView

from .between import MovePage, NameTagPage, SeatRestPage
from .choice import SeatChoicePage
from .roll import AnswerPage, AttackPage, ProposePage


class DoubleDownSeat(SeatScreens):
    def new_hero(self) -> Page:
        return NewHeroPage()

    def sheet(self, view: SeatView) -> Markup:
        table = view.campaign.table
        hero = table.hero(view.hero)
        place = table.scene and table.scene.whereabouts.get(hero.id)
        marks = [*([place.name] if place else []), *(one.label for one in table.conditions_on(hero.id))]
        head = h(
            "p.vitals",
            stress_track(hero.stress),
            badge("OUT" * hero.is_out, "bad"),
            h("span.experience", f"{hero.experience} experience"),
        )
        name = not all(tag.name for tag in hero.tags) and button(
            "Name a tag", show(NameTagPage()), "quiet", icon="pencil"
        )
        own = _card(
            table,
            hero,
            join(head, bool(marks) and h("p.marks", " · ".join(marks))),
            not view.watches and name,
        )
        sheets = [
            _card(
                table,
                one,
                h("h2", one.name, " ", badge("OUT" * one.is_out, "bad")),
                not view.watches
                and button(f"{one.name}'s tags", show(AdvancePage(one.id, hero.id)), "quiet"),
            )
            for one in map(table.holder, own_sheets(table, hero.id))
        ]
        return join(own, sheets)

    def actions(self, view: SeatView) -> Markup:
        table, hero = view.campaign.state_of(PlayersTable), view.hero
        tags = button("Tags", show(AdvancePage(hero)), icon="sparkles", name="Tags: buy or upgrade")
        roll = None if table.hero(hero).is_out else show(ProposePage(hero))
        if not table.scene:
            return join(tags, primary("Roll", roll, icon="d20"))
        is_up = self.is_up(view)
        return join(
            tags,
            button("Move", show(MovePage()) if is_up else None, icon="footprints"),
            button("Pass", send(Pass(hero), "stay") if is_up else None, icon="skip-forward"),
            button("Roll", roll, icon="d20"),
            primary(
                "Attack", show(AttackPage(hero)) if is_up and table.targets(hero) else None, icon="sword"
            ),
        )

    def between_nights(self, view: SeatView) -> Markup:
        return primary("Spend experience", show(AdvancePage(view.hero)), icon="sparkles")

    def is_up(self, view: SeatView) -> bool:
        return not view.campaign.state_of(PlayersTable).why_not_go(view.hero)

    def decision(self, view: SeatView) -> Page | None:
        roll = view.campaign.table.roll
        return SeatChoicePage() if roll and roll.gambler.who == view.hero else None

    def answer(self, view: SeatView) -> Page | None:
        if isinstance(view.asked, Rest):
            return SeatRestPage()
        return AnswerPage(view.hero) if isinstance(view.asked, RollAgainst | Contest) else None


def _card(table: Table, holder: Holder, head: Markup, tool: Child) -> Markup:
    stats = stat_grid(table.stats, holder.stats)
    return h("article.card.hero.own", head, stats, holder_tags(holder), tool, aria_label=holder.name)
