"""The full table with a long campaign behind it, as browser storage holds it."""

from dataclasses import replace
from functools import cache
from pathlib import Path
from random import Random
from time import time

from engine.campaign import WriteNote
from engine.core.play import Command
from engine.doubledown.enemies.editing import AddEnemies, SetHealth
from engine.doubledown.fight.scenes import EndScene, StartScene, usual_sides
from engine.doubledown.heroes.editing import AddHero, SetStress, TagLine
from engine.doubledown.heroes.rest import Rest
from engine.doubledown.rolling.picks import EnemyPick, HeroPick
from engine.doubledown.rolling.rolls import Contest, DoubleDown
from engine.doubledown.rolling.settling import Settle
from engine.exports import import_sessions
from engine.session import Session
from tests.storage import MemoryStorage
from ui.storage.keys import PLACE
from ui.storage.place import place_text
from ui.storage.shelf import Shelf

FULL_TABLE = Path(__file__).parent.parent / "tests" / "saves" / "v1-full-table.json"
LONG_CAMPAIGN = 30
COMMANDS_A_NIGHT = 150
WEEK = 7 * 24 * 3600
# Numbered copies would be drawn as one group.
_KIN = ("Ash", "Elm", "Fir", "Oak", "Yew", "Box", "Bay", "Fig", "Ivy")


@cache
def full_table(nights: int = LONG_CAMPAIGN, heroes: int = 4, enemies: int = 6) -> Session:
    """In a fight at the end of the last of some long nights. Any more than four and six are copies."""
    (imported,) = import_sessions(FULL_TABLE.read_bytes())
    session, chance = Session(imported.campaign), Random(1)
    # The last night is tonight, so that a tap does not begin another.
    began = int(time()) - (nights - 1) * WEEK

    def play(*commands: Command) -> None:
        nonlocal session
        for command in commands:
            session = session.apply(command, lambda sides: chance.randint(1, sides), at=began)

    play(EndScene())
    party, foes = imported.campaign.table.heroes, imported.campaign.table.enemies
    for night in range(nights):
        began += WEEK * bool(night)
        for turn in range(COMMANDS_A_NIGHT // 5):
            hero, enemy = party[turn % len(party)], foes[turn % len(foes)]
            pick = HeroPick(hero.id, turn % 8)
            play(Rest("long", (hero.id,)), Contest(pick, EnemyPick(enemy.id)), DoubleDown(), Settle())
            play(SetHealth(enemy.id, enemy.health))
        play(WriteNote(f"The ferryman of night {night + 1} is owed a favour."))
        session = session.packed()
    play(Rest("long", tuple(hero.id for hero in party)), *(SetStress(hero.id, hero.stress) for hero in party))
    for at in range(heroes - len(party)):
        hero = party[at % len(party)]
        tags = tuple(TagLine(tag.name, tag.level) for tag in hero.tags)
        play(AddHero(f"{_KIN[at // len(party)]} {hero.name}", hero.stats, tags))
    for at in range(enemies - len(foes)):
        block = foes[at % len(foes)].block
        play(AddEnemies(replace(block, name=f"{_KIN[at // len(foes)]} {block.name}")))
    play(StartScene(usual_sides(session.campaign.table)))
    return session


def stored(session: Session) -> MemoryStorage:
    """What the app leaves in storage with this campaign open."""
    storage = MemoryStorage()
    Shelf(storage).save("bench", session)
    storage.set(PLACE, place_text("bench", ()))
    return storage
