"""A page is a frozen dataclass of its fields, with a method that draws it."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, ClassVar, Literal, NamedTuple, Self, TypeVar, TypeVarTuple

from engine.adventures.adventure import Setup
from engine.campaign import Campaign
from engine.core.play import Command
from engine.core.refusal import Refusal
from engine.core.sums import Unknown
from engine.formats.codec import decode
from engine.plugin import LinkCommand
from engine.session import Session
from ui.kit.background import Job, Work
from ui.kit.fields import Field, path_of
from ui.kit.markup import Markup
from ui.kit.terms import Glossary
from ui.platform.device import DeviceFacts
from ui.storage.shelf import Shelf

from .markup import EMPTY

T = TypeVar("T")
Given = TypeVarTuple("Given")
P = TypeVar("P", bound="Page")

Look = Literal["screen", "sheet", "tall"]
# What becomes of its fields once it is closed. "picks" outlast being sent too, so that Undo finds them.
Keeps = Literal["nothing", "draft", "picks"]


class Content(NamedTuple):
    """`parts` fill the body's slots, and one that changes is redrawn by itself.

    A slot in `runs` takes several parts, which are only moved if their order changes.
    A screen starts again from the top when its `phase` changes. A wide one shows its `pane` beside it.
    A `prompt` takes the place of the dock's last line, so that it moves nothing.
    """

    title: str
    body: Markup
    footer: Markup = EMPTY
    tools: Markup = EMPTY
    parts: Mapping[str, Markup] = {}
    subtitle: str = ""
    phase: object = None
    bare: bool = False
    pane: Markup | None = None
    prompt: Markup = EMPTY
    runs: Mapping[str, list[str]] = {}


@dataclass(frozen=True)
class View:
    """All that a page is drawn from, besides its own fields.

    `blamed` and `jobs` gather what one drawing says: which field shows the refusal, and what it waits for.
    """

    device: DeviceFacts
    shelf: Shelf
    games: Mapping[str, "GameScreens"]
    campaign_id: str | None
    open_session: Session | None
    refusal: Refusal | None = None
    blamed: list[str] = field(default_factory=list)
    results: Mapping[Job, Any] = field(default_factory=dict)
    jobs: list[Job] = field(default_factory=list)

    @property
    def session(self) -> Session:
        if not self.open_session:
            raise Refusal("Open a campaign first.")
        return self.open_session

    @property
    def campaign(self) -> Campaign:
        return self.session.campaign

    @property
    def game(self) -> "GameScreens":
        return self.games[self.campaign.game.kind]

    @property
    def seated_heroes(self) -> Collection[int]:
        """At the GM's window, those who can be asked, since a player has their seat."""
        return ()

    @property
    def code(self) -> str:
        """The group's link, while the GM has it on the displays."""
        return ""

    def awaited(self, work: Callable[[*Given], Work[T]], *given: *Given, after: float = 0) -> T | None:
        """The result of `work(*given)`, or None while the window runs it, starting `after` some seconds.

        The page is drawn again once there is a result. Work that returns None runs again when asked.
        """
        self.jobs.append(job := Job(work, given, after))
        return self.results.get(job)

    def fault_in(self, path: str) -> str:
        """The last refusal, if it was about this field, which then has to show it."""
        if not self.refusal or self.refusal.field != path:
            return ""
        self.blamed.append(path)
        return self.refusal.message


class Page(ABC):
    id: ClassVar[str]
    look: ClassVar[Look]
    keeps: ClassVar[Keeps]

    @abstractmethod
    def draw(self, view: View) -> Content:
        """It raises a `Refusal` if its subject has gone, and is then closed."""

    def prefilled(self, view: View) -> Self:
        """The form before the GM touches it. Whatever changes here later is merged into what they typed."""
        return self

    def occasion(self, view: View) -> object:
        """What its fields are about, such as one roll or one act. On another, they start afresh."""
        return None

    def field(self, pick: Callable[[Self], T]) -> Field[T]:
        return Field(path_of(pick), pick(self))


PAGES: dict[str, type[Page]] = {}


def _register(page_id: str, look: Look, keeps: Keeps) -> Callable[[type[P]], type[P]]:
    def register(cls: type[P]) -> type[P]:
        if PAGES.setdefault(page_id, cls) is not cls:
            raise TypeError(f"Two pages are called {page_id}.")
        cls.id, cls.look, cls.keeps = page_id, look, keeps
        return cls

    return register


def screen(page_id: str, keeps: Keeps = "nothing") -> Callable[[type[P]], type[P]]:
    """A page that fills the window. Its id is stored with the GM's place, so it never changes."""
    return _register(page_id, "screen", keeps)


def sheet(page_id: str, keeps: Keeps = "draft") -> Callable[[type[P]], type[P]]:
    """A page that slides over the screen."""
    return _register(page_id, "sheet", keeps)


def tall_sheet(page_id: str, keeps: Keeps = "draft") -> Callable[[type[P]], type[P]]:
    """A sheet whose content comes and goes. It keeps one height, so that nothing moves under the thumb."""
    return _register(page_id, "tall", keeps)


def read_page(page_id: object, data: object) -> Page:
    if not isinstance(page_id, str) or page_id not in PAGES:
        raise Refusal("There is no such page.")
    return decode(PAGES[page_id], data)


def slot(name: str) -> Markup:
    return Markup(f"<!--{name}-->")


class Link(NamedTuple):
    """A way to a page, for a menu."""

    label: str
    icon: str
    page: Page
    detail: str = ""


class Finding(NamedTuple):
    """Something that a search can find, under the heading `kind`.

    Its `notes` are Markdown, and `reaching` gives the page that shows that many characters of them.
    """

    kind: str
    title: str
    detail: str
    page: Page
    notes: str = ""
    reaching: Callable[[int], Page] | None = None


class Sample(NamedTuple):
    """`first` is a page to open at once. The game coaches one that `is_guided`."""

    label: str
    make: Callable[[int], Session]
    first: Page | None = None
    is_guided: bool = False


class GameScreens(ABC):
    """What a game gives the pages that all games share. They ask, and never test which game it is."""

    icon = "dices"
    pitch = ""
    sample_pitch = ""
    setup_name = "enemies, places and clocks"
    setup_example = "### Enemies, and then a line such as 2x Bandit"
    samples: tuple[Sample, ...] = ()
    menu: tuple[Link, ...] = ()
    glossaries: Mapping[str, Glossary] = {}

    @abstractmethod
    def table(self) -> Page: ...

    def decision(self, campaign: Campaign) -> Page | None:
        """The sheet that asks what the table must answer next."""
        return None

    def new_hero(self, campaign: Campaign, name: str) -> Command:
        """One with only a name."""
        raise Refusal("Add this game's heroes at the table.")

    def ask_level(self, unknown: Unknown) -> Markup:
        """The way to give a stat that a roll needs, in a game where one can be unknown."""
        return EMPTY

    def enemy_names(self, campaign: Campaign) -> list[str]:
        """Those that notes can call for by name."""
        return []

    def preparations(self) -> list[Link]:
        """What it adds to Prep."""
        return []

    def dock_tool(self, campaign: Campaign) -> Markup:
        """The dock's middle button, if the game has its own."""
        return EMPTY

    def additions(self, campaign: Campaign) -> list[Link]:
        return []

    def settings(self, campaign: Campaign) -> tuple[list[Markup], list[Markup]]:
        """Switches for what is shown, and sections of the game's own."""
        return [], []

    def rulebooks(self) -> Mapping[str, tuple[str, Sequence[tuple[str, Markup]]]]:
        """By key, each book's title and topics."""
        return {}

    def coaching(self, view: View, page: Page) -> Markup:
        """What the guide says on this page of a guided sample."""
        return EMPTY

    def findings(self, campaign: Campaign) -> Iterable[Finding]:
        """All of the game's own that a search looks through."""
        return ()

    def papers(self, campaign: Campaign) -> Mapping[str, Markup]:
        """What can be printed, by name."""
        return {}

    def other_papers(self, campaign: Campaign) -> list[Link]:
        """What is printed from a page of its own."""
        return []

    def notes_tool(self, campaign: Campaign) -> Markup:
        """The way to the notes of the scene that is being played, if one is."""
        return EMPTY

    def rolls(self, campaign: Campaign, stat: int | None = None, difficulty: int | None = None) -> list[Link]:
        """A roll for each hero, to have at hand in a scene of talk or where the notes call for one."""
        return []

    def setup_cards(self, setup: Setup, *, to_tick: bool = False) -> Markup:
        """The game's own part of a scene or a person. `to_tick` adds boxes for a pencil."""
        return EMPTY

    def setup_page(self, scene: int) -> Page | None:
        """Where that part of a scene is written."""
        return None

    def stats_page(self, person: int) -> Page | None:
        return None

    def forecast(self, view: View, setup: Setup) -> Markup:
        """A line on how the present party would fare."""
        return EMPTY

    def preview(self, shared: LinkCommand) -> Markup:
        return EMPTY

    def page_for(self, shared: LinkCommand) -> Page | None:
        """Where something that came by link is found, if not on the table."""
        return None
