"""A whole evening: an adventure, and four heroes to play it."""

from ..adventures.editing import AddAdventure
from ..doubledown.heroes.editing import AddHero, TagLine
from ..doubledown.table.hero import STARTING_TAGS
from ..pictures.gallery import Image, Pin
from ..session import Session
from ..showing import AddPictures, PinPlace, SetFace
from ..staging import PlayScene
from .moon import TEXT
from .setting_up import played

# Each hero's tags go from 3◆ down to 1◆, four at a level.
PARTY = {
    "Marram": (
        (3, 1, 5, 2, 2, 3, 4, 4),
        "Boathook, Lifeboat Cox, Never Lets Go, Oilskin Coat, Knots, Foghorn Voice, Reads the Tide, "
        "Cold Swimmer, Sea Shanties, Flask, Six Nephews, Bad Omens",
        "Has pulled half the town out of the sea, and brings it up often.",
    ),
    "Quill": (
        (2, 4, 3, 3, 5, 4, 1, 2),
        "Small Print, Steel Ruler, Struck-Off Notary, Perfect Memory, Forgery, Objection!, Latin, "
        "Sealing Wax, Spectacles, Umbrella, Old Debts, Seasick",
        "Witnessed the mayor's pawn ticket without reading it. Nobody knows yet.",
    ),
    "Tansy": (
        (5, 2, 4, 4, 1, 3, 3, 2),
        "Chimney Sweep, Slingshot, Light Fingers, Head for Heights, Soot Cloud, Tight Squeeze, "
        "Tame Jackdaw, Rope, Whistle, Innocent Face, Pickled Eggs, Dares",
        "Used to talk to the moon from the rooftops. It used to answer.",
    ),
    "Old Wick": (
        (1, 4, 4, 2, 3, 3, 2, 5),
        "Lamplighter's Pole, Pocket Flame, Moth Speech, Knows Every Door, Long Stories, Night Eyes, "
        "Lamp Oil, Patience, Ladder, Peppermints, Widower, Waltz",
        "Has not slept since the moon went. Once asked Madam Vesper to dance.",
    ),
}
PINS = (Pin("Stairhead", 6, 72), Pin("The lens", 50, 44), Pin("Gallery", 95, 30))
FACES = {"Madam Vesper": "butterfly", "Mr Stilt": "heron", "The Bailiff": "mimic-chest"}


def one_shot(at: int = 0) -> Session:
    """The Pawned Moon, at the start of its first scene."""
    # It brings in the Markdown parser, which is loaded on demand.
    from ..adventures.reading import read_adventure

    session = Session.start("The Pawned Moon")
    reading = read_adventure(TEXT, session.campaign.rules.dialect(session.campaign.game))
    heroes = (
        AddHero(name, stats, tuple(map(TagLine, tags.split(", "), STARTING_TAGS)), notes)
        for name, (stats, tags, notes) in PARTY.items()
    )
    session = played(session, at, *heroes, AddAdventure(reading.adventure))
    scenes = session.campaign.prep.adventures[0].scenes
    session = played(
        session, at, AddPictures(scenes[-1].id, (Image("lamp-room", "The lamp room", 1600, 900),))
    )
    pins = (PinPlace(session.campaign.gallery.pictures[0].id, pin) for pin in PINS)
    faces = (SetFace(name, emblem=emblem) for name, emblem in FACES.items())
    return played(session, at, *pins, *faces, PlayScene(scenes[0].id))
