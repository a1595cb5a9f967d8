"""Starting and closing scene checks."""

from dataclasses import dataclass, replace
from itertools import chain, repeat

from ..core.facts import SceneNamed
from ..core.limits import Id, Name
from ..core.play import Play
from ..core.refusal import Refusal
from ..core.rows import find, without
from .party import AnyCast
from .roles import taking_part
from .state import Act, ActStakes, Casting, CheckCommand, Checks, Cue, SceneCheck


@dataclass(frozen=True)
class StartCheck(CheckCommand):
    """Begin a scene check with as many acts as there are stakes."""

    name: Name
    stakes: ActStakes
    absent: tuple[Id, ...] = ()
    cues: tuple[Cue, ...] = ()
    is_name_secret: bool = False

    def run(self, checks: Checks, cast: AnyCast, play: Play) -> tuple[Checks, AnyCast]:
        _require_none_running(checks)
        attributes = cast.party().attributes
        acts = tuple(
            Act(stakes, casting=Casting(attribute=cue.attribute_among(attributes)), cue=cue)
            for stakes, cue in zip(self.stakes, chain(self.cues, repeat(Cue())), strict=False)
        )
        scene = SceneCheck(self.name, acts, self.absent, play.new_id(), self.is_name_secret)
        if not taking_part(cast.party(), scene).members:
            raise Refusal("A scene check needs at least one hero who can take part.")
        length = "one act" if scene.is_single else "three acts"
        name = scene.public_name and f": {self.name}"
        play.announce("check_started", f"A scene check in {length}{name}.")
        if self.is_name_secret:
            play.note("check_started", f"It is “{self.name}”.")
        return replace(checks, scene=scene), cast


@dataclass(frozen=True)
class NameCheck(CheckCommand):
    """Rename the scene check that is under way, or its recap."""

    name: Name

    def run(self, checks: Checks, cast: AnyCast, play: Play) -> tuple[Checks, AnyCast]:
        if not (scene := checks.scene):
            raise Refusal("No scene check is under way.")
        tell = play.note if scene.is_name_secret else play.announce
        tell("corrected", f"The scene check is now called {self.name}.")
        play.remember(SceneNamed(self.name, scene.id))
        return replace(checks, scene=replace(scene, name=self.name)), cast


@dataclass(frozen=True)
class SitOut(CheckCommand):
    """Correct who is in the scene."""

    hero: Id
    absent: bool

    def run(self, checks: Checks, cast: AnyCast, play: Play) -> tuple[Checks, AnyCast]:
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

    def run(self, checks: Checks, cast: AnyCast, play: Play) -> tuple[Checks, AnyCast]:
        if not (scene := checks.scene):
            raise Refusal("No scene check is under way.")
        if scene.is_finished:
            play.announce("scene_ended", f"{_called(scene)} is over.")
            return replace(checks, scene=None), cast
        play.announce("check_ended", f"{_called(scene)} is set aside.", scene.id)
        return replace(checks, scene=None, aside=(*checks.aside, scene)), cast


@dataclass(frozen=True)
class ResumeCheck(CheckCommand):
    """Take up a scene check that was set aside: the one with this id, or else the last."""

    scene: Id | None = None

    def run(self, checks: Checks, cast: AnyCast, play: Play) -> tuple[Checks, AnyCast]:
        _require_none_running(checks)
        if not checks.aside:
            raise Refusal("No scene check has been set aside.")
        scene = checks.aside[-1] if self.scene is None else find(checks.aside, self.scene, "scene check")
        play.announce("check_started", f"{_called(scene)} resumes.")
        return replace(checks, scene=scene, aside=without(checks.aside, scene.id)), cast


@dataclass(frozen=True)
class DropCheck(CheckCommand):
    """Give up on a scene check that was set aside."""

    scene: Id

    def run(self, checks: Checks, cast: AnyCast, play: Play) -> tuple[Checks, AnyCast]:
        scene = find(checks.aside, self.scene, "scene check")
        play.note("check_ended", f"{scene.name} is dropped, unfinished.")
        return replace(checks, aside=without(checks.aside, scene.id)), cast


def _called(scene: SceneCheck) -> str:
    return scene.public_name or "The scene check"


def _require_none_running(checks: Checks) -> None:
    checks.require_no_solo()
    if checks.in_mid_scene:
        raise Refusal(f"Finish {checks.running().name}, or set it aside, first.")
