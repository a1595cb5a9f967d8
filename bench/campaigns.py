"""Campaigns of a known size, as browser storage holds them."""

from random import Random

from engine.core.play import Command
from engine.doubledown.bestiary import BESTIARY
from engine.doubledown.corrections import CallOffRoll
from engine.doubledown.enemies import AddEnemies
from engine.doubledown.hero import STARTING_TAGS
from engine.doubledown.heroes import AddHero, TagLine
from engine.doubledown.picks import HeroPick
from engine.doubledown.rolls import RollAgainst
from engine.doubledown.scenes import StartScene, usual_sides
from engine.session import Session
from tests.storage import MemoryStorage
from ui.storage.keys import PLACE
from ui.storage.place import place_text
from ui.storage.shelf import Shelf


def fight(heroes: int, enemies: int) -> Session:
    """Heroes with twelve named tags, against standard enemies, after so long that the journal is full."""
    session, chance = Session.start("Benchmark"), Random(1)

    def play(command: Command) -> None:
        nonlocal session
        session = session.apply(command, lambda sides: chance.randint(1, sides), at=1_800_000_000)

    tags = tuple(TagLine(f"Tag number {at}", level) for at, level in enumerate(STARTING_TAGS))
    for number in range(heroes):
        play(AddHero(f"Hero {number + 1}", tags=tags))
    standard = [one.block for one in BESTIARY if one.rank == "Standard"]
    for number in range(enemies):
        play(AddEnemies(standard[number % len(standard)]))
    while not session.journal.dropped:
        play(RollAgainst(HeroPick(session.campaign.table.heroes[0].id, 0), 12))
        play(CallOffRoll())
    play(StartScene(usual_sides(session.campaign.table)))
    return session


def stored(session: Session) -> MemoryStorage:
    """What the app leaves in storage with this campaign open."""
    storage = MemoryStorage()
    Shelf(storage).save("bench", session)
    storage.set(PLACE, place_text("bench", ()))
    return storage
