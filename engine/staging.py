"""Running an adventure: starting its scenes, finishing them, and reading aloud."""

from dataclasses import dataclass, replace

from .adventures.adventure import Scene, Way
from .adventures.editing import meet
from .campaign import Campaign, CampaignCommand
from .checks.scenes import CloseCheck, ResumeCheck, StartCheck
from .core.facts import ChapterBegan
from .core.limits import Id, Notes
from .core.play import Play
from .core.refusal import Refusal

_WAYS: dict[Way, str] = {"action": "in turns", "check": "as a check", "talk": "as talk"}


@dataclass(frozen=True)
class PlayScene(CampaignCommand):
    """Finish whatever scene is on, and start this one: in its likeliest way, unless another is chosen.

    The scene that is on changes its way and keeps its state, unless it is to start `afresh`.
    """

    scene: Id
    way: Way | None = None
    afresh: bool = False

    def run(self, campaign: Campaign, play: Play) -> Campaign:
        _, scene = campaign.prep.scene(self.scene)
        _require_way(scene, way := self.way or scene.ways[0])
        if campaign.prep.current == scene.id and not scene.played and not self.afresh:
            return _switched(campaign, scene, way, play)
        if (current := campaign.prep.current_scene) and current[1].id != scene.id and not current[1].played:
            play.note("scene_ended", f"“{current[1].name}” is over.")
        campaign = _finished(campaign, play)
        play.note("scene_played", f"“{scene.name}” begins.")
        play.remember(ChapterBegan(scene.name))
        first = play.next_id
        campaign = _staged(campaign, scene, way, play)
        prep = campaign.prep.with_scene(campaign.prep.scene(scene.id)[0], replace(scene, played=False))
        brought = tuple(range(first, play.next_id))
        prep = replace(prep, current=scene.id, brought=brought, has_had_turns=way == "action")
        return replace(campaign, prep=prep)


@dataclass(frozen=True)
class BringIn(CampaignCommand):
    """Add a scene's enemies or its check to whatever is going on, and leave the adventure where it is."""

    scene: Id
    way: Way

    def run(self, campaign: Campaign, play: Play) -> Campaign:
        return _staged(campaign, campaign.prep.scene(self.scene)[1], self.way, play)


@dataclass(frozen=True)
class FightPerson(CampaignCommand):
    """Talk turns to a fight: they join the action scene, or one starts."""

    person: Id

    def run(self, campaign: Campaign, play: Play) -> Campaign:
        _, person = campaign.prep.person(self.person)
        if not person.stats:
            raise Refusal(f"Give {person.name} a stat block first.")
        meet(person.name, play)
        first, prep = play.next_id, campaign.prep
        game = campaign.rules.set_up(campaign.game, person.stats, play, turns=True)
        brought = (*prep.brought, *range(first, play.next_id)) if prep.current_scene else prep.brought
        return replace(campaign, game=game, prep=replace(prep, brought=brought))


@dataclass(frozen=True)
class FinishScene(CampaignCommand):
    """Mark the current scene played, and clear it away."""

    def run(self, campaign: Campaign, play: Play) -> Campaign:
        if not (current := campaign.prep.current_scene):
            raise Refusal("No scene of an adventure is being played.")
        play.note("scene_ended", f"“{current[1].name}” is over.")
        return _finished(campaign, play)


@dataclass(frozen=True)
class PutAdventureAway(CampaignCommand):
    """Take the adventure's notes off the table. Its progress is kept, and so is any fight."""

    def run(self, campaign: Campaign, play: Play) -> Campaign:
        if not (current := campaign.prep.current_scene):
            raise Refusal("No adventure is being played.")
        play.note("scene_played", f"{current[0].name} is put away.")
        return replace(campaign, prep=replace(campaign.prep, current=None, brought=()), read_aloud="")


@dataclass(frozen=True)
class ReadAloud(CampaignCommand):
    """Put text on the players' screens or, with none, take it down."""

    text: Notes = ""

    def run(self, campaign: Campaign, play: Play) -> Campaign:
        if (text := self.text.strip()) != campaign.read_aloud:
            play.note("read_aloud", f"Read aloud: {text}" if text else "The read-aloud text is taken down.")
        return replace(campaign, read_aloud=text)


def _finished(campaign: Campaign, play: Play) -> Campaign:
    """An unfinished check is set aside rather than lost."""
    prep, checks = campaign.prep, campaign.checks
    checks.require_no_solo()
    game = campaign.rules.struck(campaign.game, frozenset(prep.brought), play)
    if checks.scene:
        checks, _ = CloseCheck().run(checks, campaign.cast, play)
    if current := prep.current_scene:
        prep = prep.with_scene(current[0], replace(current[1], played=True))
    prep, gallery = replace(prep, brought=()), replace(campaign.gallery, shown=None, backdrop=None)
    return replace(campaign, game=game, checks=checks, prep=prep, read_aloud="", gallery=gallery)


def _require_way(scene: Scene, way: Way) -> None:
    if way not in scene.ways:
        raise Refusal(f"The scene {scene.name} cannot be played that way.")


def _staged(campaign: Campaign, scene: Scene, way: Way, play: Play) -> Campaign:
    _require_way(scene, way)
    if scene.setup:
        campaign = replace(
            campaign, game=campaign.rules.set_up(campaign.game, scene.setup, play, turns=way == "action")
        )
    return _with_check(campaign, scene, play) if way == "check" else campaign


def _switched(campaign: Campaign, scene: Scene, way: Way, play: Play) -> Campaign:
    """A check waits aside and a fight is paused, so that each can be taken up where it was left."""
    prep, checks, first, turns = campaign.prep, campaign.checks, play.next_id, way == "action"
    checks.require_no_solo()
    play.note("scene_played", f"“{scene.name}” goes on {_WAYS[way]}.")
    own = next((one for one in (checks.scene, *checks.aside) if one and one.id in prep.brought), None)
    if checks.in_mid_scene and (way != "check" or checks.scene is not own):
        checks, _ = CloseCheck().run(checks, campaign.cast, play)
    if way == "check" and own and checks.scene is not own:
        checks, _ = ResumeCheck(own.id).run(checks, campaign.cast, play)
    setup = None if prep.has_had_turns else scene.setup
    game = campaign.rules.switched(campaign.game, setup, frozenset(prep.brought), play, turns=turns)
    campaign = replace(campaign, game=game, checks=checks)
    if way == "check" and not own:
        campaign = _with_check(campaign, scene, play)
    brought = (*prep.brought, *range(first, play.next_id))
    return replace(campaign, prep=replace(prep, brought=brought, has_had_turns=prep.has_had_turns or turns))


def _with_check(campaign: Campaign, scene: Scene, play: Play) -> Campaign:
    stakes, cues = tuple(act.stakes for act in scene.acts), tuple(act.cue for act in scene.acts)
    checks, _ = StartCheck(scene.name, stakes, cues=cues, is_name_secret=True).run(
        campaign.checks, campaign.cast, play
    )
    return replace(campaign, checks=checks)
