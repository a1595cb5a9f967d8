"""A campaign, and the one function that changes it."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from typing import Literal

from .core.limits import Id, Name, Notes
from .core.play import Command, Play
from .core.refusal import Refusal
from .doubledown import integrity
from .doubledown.bridge import Bridge
from .doubledown.command import TableCommand
from .doubledown.table import Table
from .doubledown.turns import in_order
from .osrplus.roster import Roster, RosterCommand
from .scenecheck.party import Cast
from .scenecheck.state import CheckCommand, Checks

Game = Literal["doubledown", "osrplus"]
GAME_NAMES: dict[Game, str] = {"doubledown": "Double Down", "osrplus": "OSR+"}


@dataclass(frozen=True)
class Campaign:
    """Everything about one game, as it stands."""

    name: Name
    game: Table | Roster
    checks: Checks = Checks()
    show_odds: bool = True
    show_enemy_numbers: bool = False
    next_id: Id = 1

    @property
    def table(self) -> Table:
        if not isinstance(self.game, Table):
            raise Refusal("That belongs to Double Down, and this is an OSR+ campaign.")
        return self.game

    @property
    def roster(self) -> Roster:
        if not isinstance(self.game, Roster):
            raise Refusal("That belongs to OSR+, and this is a Double Down campaign.")
        return self.game

    @property
    def cast(self) -> Cast:
        """The heroes, as a scene check sees them."""
        return Bridge(self.game) if isinstance(self.game, Table) else self.game

    def verify(self) -> None:
        """Refuse a campaign whose parts do not fit together."""
        if isinstance(self.game, Table):
            integrity.verify(self.game)
        ids = integrity.ids(self.game) if isinstance(self.game, Table) else self.game.ids()
        ids += [plan.id for plan in self.checks.prepared]
        # The rules take an id of 0 for none at all.
        if len(set(ids)) < len(ids) or 0 in ids or max(ids, default=0) >= self.next_id:
            raise Refusal("Two things share an id, or an id is out of range.")
        if (solo := self.checks.solo) and all(hero.id != solo.hero for hero in self.game.heroes):
            raise Refusal("A check names a hero who is not here.")


def new_campaign(name: str, game: Game) -> Campaign:
    return Campaign(name, Table() if game == "doubledown" else Roster())


class CampaignCommand(Command, ABC):
    @abstractmethod
    def run(self, campaign: Campaign, play: Play) -> Campaign: ...


def run(campaign: Campaign, command: Command, play: Play) -> Campaign:
    """Hand a command the part of the campaign that it works on."""
    if isinstance(command, TableCommand):
        campaign = replace(campaign, game=in_order(command.run(campaign.table, play), play))
    elif isinstance(command, RosterCommand):
        campaign = replace(campaign, game=command.run(campaign.roster, campaign.checks, play))
    elif isinstance(command, CheckCommand):
        checks, cast = command.run(campaign.checks, campaign.cast, play)
        game = in_order(cast.table, play) if isinstance(cast, Bridge) else cast
        assert isinstance(game, Table | Roster)
        campaign = replace(campaign, checks=checks, game=game)
    else:
        assert isinstance(command, CampaignCommand)
        campaign = command.run(campaign, play)
    return replace(campaign, next_id=play.next_id)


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
class WriteNote(CampaignCommand):
    """Put the GM's own words in the journal."""

    note: Notes

    def run(self, campaign: Campaign, play: Play) -> Campaign:
        if not self.note.strip():
            raise Refusal("Write something first.", "note")
        play.note("noted", self.note)
        return campaign
