"""Starting a scene check: now, from one prepared ahead, or from one that was set aside."""

from dataclasses import dataclass, replace
from itertools import islice
from typing import Self

from engine.adventures.adventure import LOOSE, Adventure, PlannedAct, Scene
from engine.adventures.editing import DeleteScene, WriteScene
from engine.campaign import Campaign
from engine.checks.acts import act_name
from engine.checks.scenes import CloseCheck, DropCheck, ResumeCheck, StartCheck
from engine.checks.state import UNNAMED, Checks, Cue, SceneCheck, Stakes
from engine.core.play import Command
from engine.seats.seat import GM
from engine.staging import BringIn, PlayScene
from ui.checks.prompt import check_prompt
from ui.checks.stakes import StakesForm, stakes_fields
from ui.host import Host
from ui.kit.actions import action
from ui.kit.intents import send, show, submit
from ui.kit.markup import EMPTY, Markup, h, join
from ui.kit.navigation import Navigator
from ui.kit.pages import Content, Page, View, screen, tall_sheet
from ui.kit.widgets.buttons import button, icon_button, primary, row_button
from ui.kit.widgets.inputs import choices, text_area, text_field
from ui.kit.widgets.layout import banner, binned, group, hint, rows, section, with_tools
from ui.kit.widgets.marks import badge
from ui.platform.dates import clock, day

from .act import ActPage

LOOKED_THROUGH = 500


@screen("checks.plans")
@dataclass(frozen=True)
class PlansPage(Page):
    def draw(self, view: View) -> Content:
        checks = view.campaign.checks
        now = rows(
            row_button(
                "One act", "One roll settles it", send(StartCheck(UNNAMED, (Stakes(),)), ActPage()), "dice-1"
            ),
            row_button(
                "Three acts",
                "Each harder than the last",
                send(StartCheck(UNNAMED, (Stakes(),) * 3), ActPage()),
                "dice-3",
            ),
        )
        planned = [(home, scene) for home in view.campaign.prep.kept for scene in home.scenes if scene.acts]
        ready = [_row(view.campaign, home, scene) for home, scene in planned if not scene.deleted]
        deleted = [
            (one.name, send(DeleteScene(one.id, deleted=False), "stay"), send(DeleteScene(one.id), "stay"))
            for _, one in planned
            if one.deleted
        ]
        is_bridged = view.campaign.cast.party().bridged
        body = h(
            "div.narrow",
            _under_way(checks),
            hint(
                "The whole party settles a scene together, with no turns. ",
                is_bridged and badge("House rule", "ruling"),
            ),
            section("Start now", now),
            bool(checks.aside)
            and section("Set aside", rows(_aside_row(view, one) for one in reversed(checks.aside))),
            section(
                "Prepared",
                rows(ready) if ready else hint("Write the stakes ahead of time, and start with one tap."),
                button("Prepare a scene", show(PlanPage()), icon="plus"),
                binned(deleted),
            ),
        )
        return Content("Scene checks", body, prompt=EMPTY if checks.in_mid_scene else check_prompt(checks))


def _under_way(checks: Checks) -> Markup:
    """Starting another is refused until one of these is done, so both are at hand wherever one can start."""
    if not checks.in_mid_scene:
        return EMPTY
    scene = checks.running()
    aside = button("Set it aside", send(CloseCheck(), "stay"))
    return banner(
        "turn", f"{scene.name} is in {act_name(scene)}.", aside, primary("Continue", show(ActPage()))
    )


def _aside_row(view: View, scene: SceneCheck) -> Markup:
    """Many have no name, so each is told by its situation, and by when it was left."""
    entries = islice(view.session.journal.newest_first(), LOOKED_THROUGH)
    left = next((one.at for one in entries for event in one.events if scene.id in event.about), 0)
    about = (scene.act.cue.situation or scene.act.stakes.clean)[:60]
    when = left and f"left {day(view.device, left)} at {clock(view.device, left)}"
    order = f"no. {view.campaign.checks.aside.index(scene) + 1}" * (not about and scene.name == UNNAMED)
    detail = " · ".join(filter(None, (f"In {act_name(scene)}", about, when or "", order)))
    resume = row_button(f"Resume {scene.name}", detail, send(ResumeCheck(scene.id), ActPage()), "archive")
    return with_tools(resume, icon_button("trash-2", f"Drop {scene.name}", send(DropCheck(scene.id), "stay")))


def _starting(campaign: Campaign, home: Adventure, scene: Scene) -> Command:
    """Only with nothing else under way does it move its adventure on."""
    return (BringIn if home.id == LOOSE or campaign.is_in_a_scene else PlayScene)(scene.id, "check")


def _row(campaign: Campaign, home: Adventure, scene: Scene) -> Markup:
    length = "One act" if len(scene.acts) == 1 else "Three acts"
    detail = f"{length} · {'tap to start' if home.id == LOOSE else home.name}"
    start = row_button(scene.name, detail, send(_starting(campaign, home, scene), ActPage()), "play")
    return with_tools(start, icon_button("pencil", f"Edit {scene.name}", show(PlanPage(scene.id))))


@dataclass(frozen=True)
class CueForm:
    situation: str = ""
    attribute: str = ""
    prize: str = ""

    @property
    def cue(self) -> Cue:
        return Cue(" ".join(self.situation.split()), self.attribute, self.prize.strip())


@tall_sheet("checks.plan")
@dataclass(frozen=True)
class PlanPage(Page):
    """`plan` is a scene's id. It holds three acts even for one, so that changing the length loses none."""

    plan: int | None = None
    name: str = ""
    acts: int = 3
    stakes: tuple[StakesForm, ...] = (StakesForm(),) * 3
    cues: tuple[CueForm, ...] = (CueForm(),) * 3

    def prefilled(self, view: View) -> Self:
        if self.plan is None:
            return self
        _, old = view.campaign.prep.scene(self.plan)
        stakes = (*(StakesForm.of(act.stakes) for act in old.acts), *self.stakes)[:3]
        cues = (
            *(CueForm(act.cue.situation, act.cue.attribute, act.cue.prize) for act in old.acts),
            *self.cues,
        )[:3]
        return replace(self, name=old.name, acts=len(old.acts) or self.acts, stakes=stakes, cues=cues)

    @property
    def planned(self) -> tuple[PlannedAct, ...]:
        acts = tuple(
            PlannedAct(one.stakes, cue.cue) for one, cue in zip(self.stakes, self.cues, strict=False)
        )
        return acts[: self.acts]

    @property
    def command(self) -> WriteScene:
        return WriteScene(self.name.strip(), acts=self.planned, scene=self.plan)

    def draw(self, view: View) -> Content:
        lengths = [(1, "One act"), (3, "Three acts"), *[(0, "No check")] * bool(self.plan)]
        body = join(
            _under_way(view.campaign.checks),
            text_field(view, self.field(lambda f: f.name), "Name of the scene"),
            group("Length", choices(self.field(lambda f: f.acts), lengths)),
            [self._act(view, at) for at in range(len(self.planned))],
        )
        footer = join(
            button("Start now", _start_now() if self.acts else None),
            primary("Save for later", send(self.command)),
        )
        delete = icon_button("trash-2", "Delete", send(DeleteScene(self.plan))) if self.plan else EMPTY
        return Content("Prepare a scene", body, footer, delete)

    def _act(self, view: View, at: int) -> Markup:
        cue = self.field(lambda f: f.cues[at])
        attribute, names = cue.part(lambda c: c.attribute), view.campaign.cast.party().attributes
        known = cue.value.cue.attribute_among(names)
        # Notes written for the other game name an attribute that this one lacks.
        options = [
            ("", "Any"),
            *((name, name) for name in (*names, *[attribute.value] * (known is None)) if name),
        ]
        shown = attribute if known is None else attribute._replace(value=names[known])
        return section(
            f"Act {at + 1} (all optional)",
            text_area(view, cue.part(lambda c: c.situation), "The situation", lines=2),
            group(f"Attribute of act {at + 1}", choices(shown, options)),
            stakes_fields(view, self.field(lambda f: f.stakes[at])),
            bool(at or self.acts == 1 or cue.value.prize)
            and text_field(view, cue.part(lambda c: c.prize), "The prize of a raise"),
        )


@action(Host, Navigator)
def _start_now(host: Host, pages: Navigator) -> None:
    form = pages.top(PlanPage)
    if form.plan is None:
        stakes, cues = tuple(act.stakes for act in form.planned), tuple(act.cue for act in form.planned)
        submit(host, pages, StartCheck(form.name.strip(), stakes, cues=cues), ActPage())
    elif host.submit(GM, form.command):
        campaign = host.session.campaign
        submit(host, pages, _starting(campaign, *campaign.prep.scene(form.plan)), ActPage())
