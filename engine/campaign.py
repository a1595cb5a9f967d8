"""A campaign, and the one function that changes it."""

from abc import ABC, abstractmethod
from collections import Counter
from dataclasses import dataclass, replace
from operator import is_
from typing import Annotated, Any, Literal, cast

from .adventures.adventure import Prep
from .adventures.editing import PrepCommand, is_cut
from .adventures.revising import revisions
from .checks.party import Cast
from .checks.state import CheckCommand, Checks
from .core.dice import read_dice, thrown, written
from .core.facts import DiceFell, Revised
from .core.limits import MAX_LINE, Count, Id, Line, Name, Notes, OptionalName
from .core.marks import Memory, NoteMark
from .core.names import unused_name
from .core.play import Command, Play
from .core.refusal import Refusal
from .core.words import sentences
from .doubledown.table.state import Table
from .formats.codec import Kinds
from .games import GAMES
from .osrplus.roster import Roster
from .pictures.gallery import Gallery, Look, look_of
from .plugin import NEWCOMER, Game, GameCommand, GameState, State
from .request import Request
from .scenery.state import Scenery, SceneryCommand


@dataclass(frozen=True)
class Campaign:
    """Everything about one game, as it stands."""

    name: Name
    game: Annotated[GameState, Kinds(lambda: {kind: game.state for kind, game in GAMES.items()})]
    checks: Checks = Checks()
    show_odds: bool = True
    show_enemy_numbers: bool = False
    next_id: Id = 1
    read_aloud: Notes = ""
    prep: Prep = Prep()
    memory: Memory = Memory()
    requests: Annotated[tuple[Request, ...], Count(200, "requests")] = ()
    gallery: Gallery = Gallery()

    @property
    def rules(self) -> Game[Any]:
        return GAMES[self.game.kind]

    @property
    def table(self) -> Table:
        return self.state_of(Table)

    @property
    def roster(self) -> Roster:
        return self.state_of(Roster)

    @property
    def scenery(self) -> Scenery:
        if not isinstance(self.game, Scenery):
            raise Refusal(f"{self.rules.name} has no clocks, places or conditions.")
        return self.game

    def state_of(self, cls: type[State]) -> State:
        if not isinstance(self.game, cls):
            self.require_game(cls().kind)
            raise Refusal("That belongs at a player's seat.")
        return self.game

    def require_game(self, kind: str) -> None:
        if kind != self.game.kind:
            raise Refusal(f"That belongs to {GAMES[kind].name}, and this campaign plays {self.rules.name}.")

    @property
    def cast(self) -> Cast[Any]:
        """The heroes, as a scene check sees them."""
        return self.rules.cast(self.game)

    @property
    def is_in_a_scene(self) -> bool:
        return self.checks.in_mid_scene or self.rules.is_in_a_scene(self.game)

    def look(self, name: str, hero: int = 0) -> Look:
        """With no `hero`, a hero's name still finds theirs."""
        hero = hero or next((who for who, one in self.rules.heroes(self.game).items() if one == name), 0)
        return look_of(self.gallery.faces, name, hero, self.rules.tags_of(self.game, hero) if hero else ())

    def verify(self) -> None:
        """Refuse a campaign whose parts do not fit together."""
        self.rules.verify(self.game)
        own = self.rules.ids(self.game)
        ids = [*own, *self.checks.ids(), *self.prep.ids, *(one.id for one in self.requests)]
        ids += [one.id for one in self.gallery.pictures] + [one.id for one in self.gallery.handouts]
        # The rules take an id of 0 for none at all.
        if len(set(ids)) < len(ids) or 0 in ids or max(ids, default=0) >= self.next_id:
            raise Refusal("Two things share an id, or an id is out of range.")
        if self.prep.games - {self.game.kind}:
            raise Refusal(f"An adventure holds something that {self.rules.name} has no use for.")
        if (solo := self.checks.solo) and solo.hero not in self.rules.heroes(self.game):
            raise Refusal("A check names a hero who is not here.")
        if any(one.hero not in self.rules.heroes(self.game) for one in self.requests):
            raise Refusal("A request names a hero who is not here.")


class CampaignCommand(Command, ABC):
    @abstractmethod
    def run(self, campaign: Campaign, play: Play) -> Campaign: ...


def run(before: Campaign, command: Command, play: Play, *, in_order: bool = True) -> Campaign:
    """Hand a command the part of the campaign that it works on, and then put the game `in_order`."""
    if isinstance(command, GameCommand):
        before.require_game(command.game)
        after = replace(before, game=command.applied(before.game, before.checks, play))
    elif isinstance(command, CheckCommand):
        checks, heroes = command.run(before.checks, before.cast, play)
        after = replace(before, checks=checks, game=heroes.state)
    elif isinstance(command, SceneryCommand):
        after = replace(before, game=cast(GameState, command.run(before.scenery, play)))
    elif isinstance(command, PrepCommand):
        after = replace(before, prep=command.run(before.prep, play))
        if after.gallery.pictures and (erased := {*before.prep.ids} - {*after.prep.ids}):
            kept = (one for one in after.gallery.pictures if one.owner not in erased)
            after = replace(after, gallery=after.gallery.keeping(kept))
        if is_cut(before.read_aloud, before.prep, after.prep):
            play.note("read_aloud", "The read-aloud text is taken down.")
            after = replace(after, read_aloud="")
    else:
        assert isinstance(command, CampaignCommand)
        after = command.run(before, play)
    if after.read_aloud != before.read_aloud:
        shown = None if after.read_aloud else after.gallery.shown
        after = replace(after, gallery=replace(after.gallery, page=0, shown=shown))
    _remember_revisions(before, after, play)
    for name in _counted_twice(after) - _counted_twice(before):
        play.forbid(f"{name} is in a roll already.")
    if play.player == NEWCOMER:
        _require_a_name_of_its_own(before, after)
    game = after.rules.in_order(after.game, play) if in_order else after.game
    return replace(after, game=game, memory=after.memory.following(play), next_id=play.next_id)


def _remember_revisions(before: Campaign, after: Campaign, play: Play) -> None:
    was, now = (
        (one.prep.adventures, one.rules.library(one.game), one.gallery.pictures, one.gallery.faces)
        for one in (before, after)
    )
    if all(map(is_, was, now)) or not play.events:
        return
    facts = (
        *revisions(before.prep, after.prep),
        *(Revised(f"library:{one.name}") for one in {*was[1]} ^ {*now[1]}),
        *(Revised(str(one.id)) for one in {*now[2]} - {*was[2]}),
        *(Revised(f"face:{one.whose}"[:MAX_LINE]) for one in {*now[3]} - {*was[3]}),
    )
    # They name what is prepared, so they go with an event that is the GM's alone.
    if facts and not play.events[-1].secret:
        play.note("prepared", "The prep is changed.")
    for fact in sorted(set(facts), key=repr):
        play.remember(fact)


def _require_a_name_of_its_own(before: Campaign, after: Campaign) -> None:
    """Two heroes of one name could not be told apart on the players' screens."""
    old = before.rules.heroes(before.game)
    for hero, name in after.rules.heroes(after.game).items():
        if hero not in old and unused_name(name, old.values()) != name:
            raise Refusal(f"There is a hero called {name} already. Choose another name.", "name")


def _counted_twice(campaign: Campaign) -> set[str]:
    """A tag is spent only when its roll is settled, so until then another roll could use it too."""
    names = campaign.rules.tags_in_a_roll(campaign.game)
    uses = Counter([*names, *campaign.checks.tags_in_a_roll()])
    if not (twice := [tag for tag, times in uses.items() if times > 1]):
        return set()
    return {names.get(tag) or campaign.cast.party().name_of(tag) for tag in twice}


@dataclass(frozen=True)
class RenameCampaign(CampaignCommand):
    """Give the campaign another name."""

    name: Name

    def run(self, campaign: Campaign, play: Play) -> Campaign:
        play.note("renamed", f"The campaign is now called {self.name}.")
        return replace(campaign, name=self.name)


@dataclass(frozen=True)
class Reveal(CampaignCommand):
    """Show or hide the odds, or the enemies' numbers on the player display."""

    what: Literal["odds", "enemy_numbers"]
    shown: bool

    def run(self, campaign: Campaign, play: Play) -> Campaign:
        state = "shown" if self.shown else "hidden"
        if self.what == "odds":
            play.note("settings_changed", f"Odds are {state}.")
            return replace(campaign, show_odds=self.shown)
        play.note("settings_changed", f"Enemy numbers are {state} on the player display.")
        return replace(campaign, show_enemy_numbers=self.shown)


@dataclass(frozen=True)
class TableLine:
    low: int
    high: int
    text: Notes


@dataclass(frozen=True)
class RollDice(CampaignCommand):
    """Plain dice, which no rule reads. With no `hero`, they are the GM's.

    Dice in the GM's notes have a `key`, and perhaps the `lines` of a table.
    """

    dice: OptionalName
    hero: Id | None = None
    secret: bool = False
    key: Line = ""
    lines: tuple[TableLine, ...] = ()

    def run(self, campaign: Campaign, play: Play) -> Campaign:
        name = "The GM" if self.hero is None else campaign.rules.heroes(campaign.game).get(self.hero)
        if not name:
            raise Refusal("That hero is not in play.")
        terms = read_dice(self.dice)
        total, faces = thrown(terms, play.roll)
        fell = str(total).replace("-", "−") + (faces and f" ({faces})")
        missing = "The table has no such row" * bool(self.lines)
        row = next((one.text for one in self.lines if one.low <= total <= one.high), missing)
        text = sentences(f"{name} rolls {written(terms)}{' in secret' * self.secret}: {fell}", row)
        (play.note if self.secret else play.announce)("dice_rolled", text)
        if self.key:
            play.remember(DiceFell(self.key, total))
        return campaign


@dataclass(frozen=True)
class WriteNote(CampaignCommand):
    """Put the GM's own words in the journal. One that is not `secret` goes in the players' recap too."""

    note: Notes
    pinned: bool = False
    secret: bool = True

    def run(self, campaign: Campaign, play: Play) -> Campaign:
        if not self.note.strip():
            raise Refusal("Write something first.", "note")
        play.note("noted", self.note)
        mark = NoteMark(play.entry, pinned=self.pinned, secret=self.secret)
        return replace(campaign, memory=campaign.memory.with_note(mark))
