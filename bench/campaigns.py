"""Campaigns of a known size, as browser storage holds them."""

from random import Random
from time import time

from engine.campaign import WriteNote
from engine.core.play import Command
from engine.doubledown.bestiary import BESTIARY
from engine.doubledown.enemies import AddEnemies, SetHealth
from engine.doubledown.hero import STARTING_TAGS
from engine.doubledown.heroes import AddHero, TagLine
from engine.doubledown.picks import EnemyPick, HeroPick
from engine.doubledown.rest import Rest
from engine.doubledown.rolls import Contest, DoubleDown
from engine.doubledown.scenes import StartScene, usual_sides
from engine.doubledown.settling import Settle
from engine.session import Session
from tests.storage import MemoryStorage
from ui.storage.keys import PLACE
from ui.storage.place import place_text
from ui.storage.shelf import Shelf

COMMANDS_A_NIGHT = 150
WEEK = 7 * 24 * 3600


def fight(heroes: int, enemies: int, nights: int = 1) -> Session:
    """Heroes with twelve named tags, against standard enemies, at the end of the last of some long nights."""
    session, chance = Session.start("Benchmark"), Random(1)
    # The last night is tonight, so that a tap does not begin another.
    began = int(time()) - (nights - 1) * WEEK

    def play(command: Command) -> None:
        nonlocal session
        session = session.apply(command, lambda sides: chance.randint(1, sides), at=began)

    tags = tuple(TagLine(f"Tag number {at}", level) for at, level in enumerate(STARTING_TAGS))
    for number in range(heroes):
        play(AddHero(f"Hero {number + 1}", tags=tags))
    standard = [one.block for one in BESTIARY if one.rank == "Standard"]
    for number in range(enemies):
        play(AddEnemies(standard[number % len(standard)]))
    party, enemy = session.campaign.table.heroes, session.campaign.table.enemies[0]
    for night in range(nights):
        began += WEEK * bool(night)
        for turn in range(COMMANDS_A_NIGHT // 5):
            hero = party[turn % 4]
            play(Contest(HeroPick(hero.id, turn % 8, chance.choice(hero.tags).id), EnemyPick(enemy.id)))
            for command in (
                DoubleDown(),
                Settle(),
                Rest("long", (hero.id,)),
                SetHealth(enemy.id, enemy.health),
            ):
                play(command)
        play(WriteNote(f"The ferryman of night {night + 1} is owed a favour."))
        session = session.packed()
    play(StartScene(usual_sides(session.campaign.table)))
    return session


def stored(session: Session) -> MemoryStorage:
    """What the app leaves in storage with this campaign open."""
    storage = MemoryStorage()
    Shelf(storage).save("bench", session)
    storage.set(PLACE, place_text("bench", ()))
    return storage
