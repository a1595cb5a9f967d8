"""A hero, an enemy or an encounter, packed into the fragment of a link. Notes stay behind."""

import base64
import binascii
import re
import zlib
from dataclasses import dataclass
from typing import Literal

from .campaign import Campaign, Game
from .core.limits import Name, Tally
from .core.play import Command
from .core.refusal import Refusal
from .doubledown.enemy import Encounter, Groups, StatBlock
from .doubledown.hero import EXTRA_STAT_LEVEL, Hero, Stats
from .doubledown.heroes import AddHero, TagLine, TagLines
from .doubledown.library import AddToLibrary, PrepareEncounter
from .doubledown.table import StatNames, Table
from .formats.codec import decode, encode
from .formats.text import read_json, read_text
from .osrplus.hero import Adventurer, Scores
from .osrplus.heroes import StanceLine, StanceLines, TraitLine, TraitLines, WriteAdventurer

VERSION = 1
MAX_LINK_CHARACTERS = 8000
MAX_UNPACKED_BYTES = 200_000


@dataclass(frozen=True)
class SharedHero:
    """Stats travel with their names, since the campaign at the other end may have its own."""

    name: Name
    stat_names: StatNames
    stats: Stats
    tags: TagLines
    experience: Tally
    kind: Literal["hero"] = "hero"

    def added_to(self, campaign: Campaign) -> Command:
        ours, levels = campaign.table.stats, dict(zip(self.stat_names, self.stats, strict=False))
        # A stat that either side has renamed is matched by its place.
        renamed = {at: levels[name] for at, name in enumerate(levels) if name not in ours}
        stats = tuple(levels.get(name, renamed.get(at, EXTRA_STAT_LEVEL)) for at, name in enumerate(ours))
        return AddHero(self.name, stats, self.tags, experience=self.experience)


@dataclass(frozen=True)
class SharedAdventurer:
    """An OSR+ hero, unhurt and with everything ready."""

    name: Name
    attributes: Scores
    skills: TraitLines
    story_tags: TraitLines
    weaknesses: TraitLines
    stances: StanceLines
    kind: Literal["adventurer"] = "adventurer"

    def added_to(self, campaign: Campaign) -> Command:
        return WriteAdventurer(
            self.name, self.attributes, self.skills, self.story_tags, self.weaknesses, self.stances
        )


@dataclass(frozen=True)
class SharedEnemy:
    """Goes to the library."""

    block: StatBlock
    kind: Literal["enemy"] = "enemy"

    @property
    def name(self) -> str:
        return self.block.name

    def added_to(self, campaign: Campaign) -> Command:
        return AddToLibrary((self.block,))


@dataclass(frozen=True)
class SharedEncounter:
    """Goes to the prepared encounters."""

    name: Name
    groups: Groups
    kind: Literal["encounter"] = "encounter"

    def added_to(self, campaign: Campaign) -> Command:
        return PrepareEncounter(self.name, self.groups)


Shared = SharedHero | SharedAdventurer | SharedEnemy | SharedEncounter


@dataclass(frozen=True)
class _Parcel:
    """What a link holds."""

    shared: Shared


def game_of(shared: Shared) -> Game:
    return "osrplus" if isinstance(shared, SharedAdventurer) else "doubledown"


def share_hero(table: Table, hero: Hero) -> SharedHero:
    tags = tuple(TagLine(tag.name, tag.level, tag.kind) for tag in hero.tags)
    return SharedHero(hero.name, table.stats, hero.stats, tags, hero.experience)


def share_adventurer(hero: Adventurer) -> SharedAdventurer:
    skills, story_tags, weaknesses = (
        tuple(TraitLine(trait.name) for trait in traits)
        for traits in (hero.skills, hero.story_tags, hero.weaknesses)
    )
    stances = tuple(StanceLine(s.name, s.effect, s.modifier, s.nightly) for s in hero.stances)
    return SharedAdventurer(hero.name, hero.attributes, skills, story_tags, weaknesses, stances)


def share_encounter(encounter: Encounter) -> SharedEncounter:
    return SharedEncounter(encounter.name, encounter.groups)


def pack(shared: Shared) -> str:
    packed = base64.urlsafe_b64encode(zlib.compress(encode(_Parcel(shared)).encode(), 9))
    # Chat apps leave a final "-" or "_" out of a link, so a letter closes it.
    code = f"{VERSION}.{packed.decode().rstrip('=')}z"
    if len(code) > MAX_LINK_CHARACTERS:
        raise Refusal(f"{shared.name} is too big for a link. Export the campaign instead.")
    return code


def unpack(code: str) -> Shared:
    too_big = Refusal("This link is too big to be one of ours.")
    cut_off = Refusal("This link is cut off or damaged. Ask for it again, and copy the whole of it.")
    if len(code) > MAX_LINK_CHARACTERS:
        raise too_big
    if (version := re.match(r"([0-9]{1,6})\.", code)) and int(version[1]) > VERSION:
        raise Refusal("This link is from a newer version of Table Stakes. Update the app to open it.")
    if not (body := re.fullmatch(r"1\.([A-Za-z0-9_-]+)z", code)):
        raise cut_off
    unzip = zlib.decompressobj()
    try:
        raw = unzip.decompress(base64.urlsafe_b64decode(body[1] + "=="), MAX_UNPACKED_BYTES)
    except (binascii.Error, zlib.error) as error:
        raise cut_off from error
    if not unzip.eof:
        raise too_big if len(raw) == MAX_UNPACKED_BYTES else cut_off
    try:
        return decode(_Parcel, read_json(read_text(raw))).shared
    except Refusal as refusal:
        raise Refusal(f"This link holds something impossible. {refusal.message}") from refusal
