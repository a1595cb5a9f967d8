"""Writing a scene's enemies, places and clocks, and a person's stat block."""

from dataclasses import astuple, dataclass, replace
from functools import partial
from typing import Self

from engine.adventures.editing import DeleteScene, WritePerson, WriteScene
from engine.campaign import Campaign
from engine.doubledown.enemies.library import search
from engine.doubledown.prep.encounter import Fight, Foe, fight_in, roll_call
from engine.doubledown.sharing import share_encounter
from engine.doubledown.table.enemy import StatBlock
from engine.seats.seat import GM
from engine.staging import FightPerson
from ui.campaigns.links import share_button
from ui.doubledown.enemies.forms import BlockForm, block_fields
from ui.doubledown.enemies.library import summary
from ui.doubledown.enemies.preview import Pasting
from ui.doubledown.prep.outlooks import outlook_line
from ui.doubledown.prep.picker import Copies, Picker, picker_fields
from ui.host import Host
from ui.kit.actions import action
from ui.kit.fields import Field
from ui.kit.intents import become, send, set_all, set_to, show, submit
from ui.kit.markup import EMPTY, Markup, h, join
from ui.kit.navigation import Navigator
from ui.kit.pages import Content, Page, View, tall_sheet
from ui.kit.widgets.buttons import button, chip, icon_button, primary, row_button
from ui.kit.widgets.inputs import search_box, text_field
from ui.kit.widgets.layout import buttons, rows
from ui.scenery.planning import ClockRow, PlaceRow, planned, scenery_fields

MOST_TO_COPY = 3


@tall_sheet("doubledown.encounter")
@dataclass(frozen=True)
class EncounterPage(Page):
    """`encounter` is a scene's id. `editing` is the position of the enemy whose stats are open."""

    encounter: int | None = None
    name: str = ""
    picker: Picker = Picker()
    places: tuple[PlaceRow, ...] = ()
    clocks: tuple[ClockRow, ...] = ()
    editing: int | None = None

    def prefilled(self, view: View) -> Self:
        if not self.encounter:
            return self
        _, scene = view.campaign.prep.scene(self.encounter)
        old = fight_in(scene.setup)
        return replace(
            self,
            name=scene.name,
            picker=Picker.of(old.foes),
            places=tuple(map(PlaceRow, old.places)),
            clocks=tuple(ClockRow(*astuple(one)) for one in old.clocks),
        )

    def draw(self, view: View) -> Content:
        old = fight_in(view.campaign.prep.scene(self.encounter)[1].setup if self.encounter else None)
        name, fight = self.name.strip(), self._fight(view, old)
        places, clocks = self.field(lambda f: f.places), self.field(lambda f: f.clocks)
        with_new = replace(self.picker, counts=(*self.picker.counts, Copies("", 1, BlockForm())))
        write = become(self, replace(self, picker=with_new, editing=len(self.picker.counts)))
        body = join(
            text_field(view, self.field(lambda f: f.name), "Name of the encounter"),
            picker_fields(view, self.field(lambda f: f.picker), old.foes, partial(self._foe, view, fight)),
            buttons(
                button("Write an enemy", write, "quiet", icon="plus"),
                button("Paste enemies", show(EncounterPastePage()), "quiet", icon="clipboard-paste"),
            ),
            scenery_fields(view, places, clocks),
        )
        tools = self.encounter and join(
            bool(fight.foes) and share_button(share_encounter(name, fight)),
            icon_button("trash-2", "Delete", send(DeleteScene(self.encounter))),
        )
        write_scene = send(WriteScene(name, setup=fight, scene=self.encounter))
        save = primary("Save", write_scene if self.encounter or fight.summary else None)
        footer = h(
            "div.throw",
            h("p.hint.clamp", roll_call(fight.foes) or "No enemies yet."),
            outlook_line(view, fight),
            save,
        )
        return Content("Encounter", body, footer, tools or EMPTY)

    def _fight(self, view: View, old: Fight) -> Fight:
        places = tuple(row.name.strip() for row in self.places if row.name.strip())
        known = {place.casefold() for place in places}
        foes = (
            foe if foe.place.casefold() in known else replace(foe, place="")
            for foe in self.picker.foes(view.campaign.table, old.foes)
        )
        return Fight(tuple(foes), places, planned(self.clocks))

    def _foe(self, view: View, fight: Fight, at: int, row: Field[Copies], block: StatBlock) -> Markup:
        hidden, place, form = row.part(lambda r: r.hidden), row.part(lambda r: r.place), row.value.block
        is_open = self.editing == at and form is not None
        opened = set_all(
            self.field(lambda f: f.editing).change_to(None if is_open else at),
            row.part(lambda r: r.block).change_to(form or BlockForm.of(block)),
        )
        places = [
            chip(
                name, set_to(place, "" if (on := name.casefold() == place.value.casefold()) else name), on=on
            )
            for name in fight.places
            if not hidden.value
        ]
        chips = h(
            "div.chips",
            chip("Stats", opened, on=is_open),
            chip("Hidden", set_to(hidden, not hidden.value), on=hidden.value),
            places,
            role="group",
            aria_label=block.name or "New enemy",
        )
        return join(chips, is_open and block_fields(view, row.part(lambda r: r.block).holding(BlockForm())))


@tall_sheet("doubledown.encounter_paste")
@dataclass(frozen=True)
class EncounterPastePage(Pasting):
    """Its enemies join the encounter's form, which is beneath it."""

    def draw(self, view: View) -> Content:
        return self.content(view, sum(group.count for group in self.kept()), _add_pasted())


@action(Navigator)
def _add_pasted(pages: Navigator) -> None:
    groups = pages.top(EncounterPastePage).kept()
    pages.sent()
    pages.close()
    chosen = pages.top(EncounterPage).field(lambda f: f.picker.counts)
    pasted = (Copies(group.block.name, group.count, BlockForm.of(group.block)) for group in groups)
    pages.fill(chosen.change_to((*chosen.value, *pasted)))


@tall_sheet("doubledown.person_stats")
@dataclass(frozen=True)
class PersonStatsPage(Page):
    person: int
    block: BlockForm = BlockForm()
    query: str = ""

    def prefilled(self, view: View) -> Self:
        _, person = view.campaign.prep.person(self.person)
        foes = fight_in(person.stats).foes
        return replace(self, block=BlockForm.of(foes[0].block) if foes else BlockForm(person.name))

    def command(self, campaign: Campaign, *, keeps_stats: bool = True) -> WritePerson:
        _, person = campaign.prep.person(self.person)
        block = self.block.block
        return WritePerson(block.name, person.about, Fight((Foe(block),) if keeps_stats else ()), person.id)

    def draw(self, view: View) -> Content:
        _, person = view.campaign.prep.person(self.person)
        found = search(view.campaign.table, self.query)[:MOST_TO_COPY] if self.query.strip() else []
        copies = [
            row_button(
                one.block.name,
                summary(one),
                become(
                    self,
                    replace(self, block=replace(BlockForm.of(one.block), name=self.block.name), query=""),
                ),
                "copy",
            )
            for one in found
        ]
        body = join(
            search_box(view, self.field(lambda f: f.query), "Borrow stats from the library"),
            bool(copies) and rows(copies),
            block_fields(view, self.field(lambda f: f.block)),
        )
        footer = join(
            button("Save", send(self.command(view.campaign))),
            primary("Save and fight", _save_and_fight(), icon="swords"),
        )
        remove = icon_button(
            "trash-2", "Remove the stat block", send(self.command(view.campaign, keeps_stats=False))
        )
        return Content(person.name, body, footer, remove if person.stats else EMPTY)


@action(Host, Navigator)
def _save_and_fight(host: Host, pages: Navigator) -> None:
    form = pages.top(PersonStatsPage)
    if host.submit(GM, form.command(host.session.campaign)):
        submit(host, pages, FightPerson(form.person), "table")
