"""Preparing, starting and closing scene checks."""

from dataclasses import dataclass, replace

from ..core.limits import Id, Name
from ..core.play import Play
from ..core.refusal import Refusal
from ..core.rows import find, put, without
from .party import Cast
from .roles import taking_part
from .state import Act, ActStakes, CheckCommand, Checks, Plan, SceneCheck


@dataclass(frozen=True)
class PrepareCheck(CheckCommand):
    """Write a scene check for later or, with an id, rewrite one."""

    name: Name
    stakes: ActStakes
    plan: Id | None = None

    def run(self, checks: Checks, cast: Cast, play: Play) -> tuple[Checks, Cast]:
        plan_id = play.new_id() if self.plan is None else find(checks.prepared, self.plan, "scene").id
        play.note("prepared", f"The scene check {self.name} is prepared.")
        return replace(checks, prepared=put(checks.prepared, Plan(plan_id, self.name, self.stakes))), cast


@dataclass(frozen=True)
class DeletePlan(CheckCommand):
    """Bin a prepared scene, or restore it. Deleting it from the bin erases it."""

    plan: Id
    deleted: bool = True

    def run(self, checks: Checks, cast: Cast, play: Play) -> tuple[Checks, Cast]:
        plan = find(checks.prepared, self.plan, "scene")
        play.note(
            "prepared", f"The prepared scene {plan.name} is {'deleted' if self.deleted else 'restored'}."
        )
        if plan.deleted and self.deleted:
            return replace(checks, prepared=without(checks.prepared, plan.id)), cast
        return replace(checks, prepared=put(checks.prepared, replace(plan, deleted=self.deleted))), cast


@dataclass(frozen=True)
class StartCheck(CheckCommand):
    """Begin a scene check with as many acts as there are stakes."""

    name: Name
    stakes: ActStakes
    absent: tuple[Id, ...] = ()

    def run(self, checks: Checks, cast: Cast, play: Play) -> tuple[Checks, Cast]:
        _require_none_running(checks)
        scene = SceneCheck(self.name, tuple(Act(stakes) for stakes in self.stakes), self.absent)
        if not taking_part(cast.party(), scene).members:
            raise Refusal("A scene check needs at least one hero who can take part.")
        play.announce(
            "check_started",
            f"A scene check in {'one act' if scene.is_single else 'three acts'}: {self.name}.",
        )
        return replace(checks, scene=scene), cast


@dataclass(frozen=True)
class SitOut(CheckCommand):
    """Correct who is in the scene."""

    hero: Id
    absent: bool

    def run(self, checks: Checks, cast: Cast, play: Play) -> tuple[Checks, Cast]:
        scene, member = checks.running(), cast.party().member(self.hero)
        others = tuple(hero for hero in scene.absent if hero != self.hero)
        scene = replace(scene, absent=(*others, self.hero) if self.absent else others)
        if not taking_part(cast.party(), scene).members:
            raise Refusal("A scene check needs at least one hero who can take part.")
        play.announce("corrected", f"{member.name} {'sits out' if self.absent else 'takes part'}.", member.id)
        return replace(checks, scene=scene), cast


@dataclass(frozen=True)
class CloseCheck(CheckCommand):
    """Put away the recap, or set an unfinished scene check aside."""

    def run(self, checks: Checks, cast: Cast, play: Play) -> tuple[Checks, Cast]:
        if not (scene := checks.scene):
            raise Refusal("No scene check is under way.")
        play.announce("check_ended", f"{scene.name} {'is over' if scene.is_finished else 'is set aside'}.")
        return replace(checks, scene=None, set_aside=checks.set_aside if scene.is_finished else scene), cast


@dataclass(frozen=True)
class ResumeCheck(CheckCommand):
    """Take up the scene check that was set aside."""

    def run(self, checks: Checks, cast: Cast, play: Play) -> tuple[Checks, Cast]:
        _require_none_running(checks)
        if not checks.set_aside:
            raise Refusal("No scene check has been set aside.")
        play.announce("check_started", f"{checks.set_aside.name} resumes.")
        return replace(checks, scene=checks.set_aside, set_aside=None), cast


def _require_none_running(checks: Checks) -> None:
    checks.require_no_solo()
    if checks.in_mid_scene:
        raise Refusal(f"Finish {checks.running().name}, or set it aside, first.")
