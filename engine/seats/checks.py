"""A seat's part in a scene check: what it is shown, and what it may send."""

from dataclasses import replace

from ..checks.claims import TakeRole
from ..checks.party import Member
from ..checks.solo import RollCheck
from ..checks.state import Act, Checks, Cue
from ..checks.throwing import SpendFate, ThrowDie, UseStance
from ..core.play import Command


def shown_checks(checks: Checks) -> Checks:
    """The GM's cues and later acts are blank, and nothing that is prepared or set aside is there."""
    if scene := checks.scene:
        so_far = (replace(act, cue=Cue()) for act in scene.acts[: scene.number])
        later = (Act(),) * (len(scene.acts) - scene.number)
        scene = replace(scene, acts=(*so_far, *later))
    return Checks(scene=scene, solo=checks.solo, solos=checks.solos)


def may_send(checks: Checks, hero: Member, command: Command) -> bool:
    """Stakes, targets, raises and verdicts are the GM's."""
    match command:
        case TakeRole() | SpendFate():
            return command.hero == hero.id
        case UseStance():
            return any(stance.id == command.stance for stance in hero.stances)
        case RollCheck():
            return (command.hero, command.kind, command.edge) == (hero.id, "success", "none")
        case ThrowDie():
            return may_throw(checks, hero)
    return False


def may_throw(checks: Checks, hero: Member) -> bool:
    """The first die is the roller's. A fate die may be anyone's, since anyone can pay for it."""
    if not (checks.solo or checks.in_mid_scene) or not (attempt := checks.attempt()).unfinished:
        return False
    if attempt.throws[0].is_complete:
        return True
    return checks.solo.hero == hero.id if checks.solo else checks.running().act.leader == hero.name
