"""The Last Train to Morning: our own one-shot for OSR+, and four heroes to play it."""

from dataclasses import replace

from ..adventures.editing import AddAdventure
from ..osrplus.heroes import ShareTags, StanceLine, TraitLine
from ..session import Session
from ..staging import PlayScene
from .heist import adventurer
from .setting_up import played

TEXT = """\
# The Last Train to Morning

One evening, for four heroes.

Every night a train hauls the dawn over the mountains, in a boxcar lined with mirrors. Tonight it has gone \
through the halt at Nether Sleet without stopping. If it reaches the old viaduct, which fell in the spring, \
there will be no morning.

**The truth.** The driver, Ada Furlong, is retired at sunrise, after fifty years. So long as there is no \
sunrise, she is the driver. She has not been told about the viaduct: she has not opened her post since the \
letter came.

**Running it.** Read the stakes, and then ask each player what their hero does. The party has nine story \
tags for eight acts, and will want them most in the third acts. A poor result costs something, and never \
stops the train.

## The halt at Nether Sleet

> It is ten past five, and as dark as a boot. You hear the night train whistle, on time as ever. Then you \
hear it not slowing down. Light leaks from its last car like yolk.

Ask each player: *what will you miss, if today never comes?* Keep the answers for the end.

**Mr Pym,** the stationmaster, gives them the news of the viaduct, and his own unopened sandwiches. There is \
one way aboard, and it is going by now. This single act teaches the roles: spend no time on a raise unless \
they look confident.

### Act 1
Situation: The train is at full speed, and the mail crane swings out over it.
Attribute: Deft
Clean: You land in the mail van, on something soft.
Cost: You are aboard, but someone takes 3 damage.
Poor: You catch the last buffer. Everyone takes 3 damage.
Raise: Snatch the mailbag too, with the letter about the viaduct.

## Up the train

> The corridor runs on further than any train could. Behind each door, somebody is dreaming, and some of \
it has got out.

They go through one place in each act: move them as they go. *The viaduct* fills by itself with each result. \
**If it fills,** the last scene starts on the broken span, and everyone is *rattled* (a condition, −1). \
Before fate points, that happens to over half of parties that save their story tags, and \
to one in eight that do not.

Before act 2, tell them that the party may propose a **wager**: any further prize that they can think of. \
If they have no idea, the sleepers mutter about Ada’s first ticket, framed in the guard’s van.

### Places
- The sleeper
- The dining car
- The roof

### Clocks
- The viaduct 4 (each act)

### Act 1
Situation: A sleeping bishop is dreaming of the sea, and the corridor is full of it.
Attribute: Mighty
Clean: You wade through, and he dreams you a fair wind.
Cost: You get through, soaked, with a crab.
Poor: He wakes, and the sea goes out with your luggage.

### Act 2
Situation: The Conductor has nine arms, and wants to see your tickets.
Attribute: Smart
Clean: He lets you by, and tells you about the retirement.
Cost: He lets you by, but clips a day from someone’s past.
Poor: He puts you off the train, by the skylight.

### Act 3
Situation: The roof is ice, and there is a tunnel coming.
Attribute: Deft
Clean: You drop into the tender, with time in hand.
Cost: You make it, but the tunnel takes a hat and 3 damage.
Poor: You arrive by the coal chute. Everyone takes 4 damage.
Raise: Prise off a mirror, with a scrap of dawn in it.

## The car that holds the dawn

> The engine is one car ahead. But this door is warm, and from behind it comes the sound of every \
blackbird in the world, clearing its throat.

Let them breathe: a short **rest** brings their stances back. Then **the Dawn** asks through the keyhole \
why it is late. It is very young, as it is every day. It knows that Ada always says good morning to it, and \
that yesterday she cried.

If they comfort it, it will wait. If they fail, it starts to leak, and they go on half blind.

### Act 1
Situation: The Dawn is frightened, and is trying the door.
Attribute: Smart
Clean: It settles, and gives each of you a fate point.
Cost: It settles, if one of you promises to watch it rise.
Poor: It flares. Whoever led is dazzled (a condition, −1).
Raise: It teaches you the song that Ada sings to it.

## The footplate

> She is very small, and stands on a biscuit tin to reach the regulator. “Passengers,” she says, not \
turning round, “are not allowed in the cab. Not while I am the driver. And I am the driver.”

The letter, the ticket, the mirror and the song are each worth something here: for each, let one act need \
only Average for a clean success (**Stakes**).

They need 3 on *The brakes bite*. **With 3,** the train stops with its lamp over the edge. **With less,** it \
goes off the end of the viaduct, and the Dawn, with no choice, learns to fly, with the train hanging under it.
Before fate points, the train stops four times in ten, or nine with a story tag in each act.

### Clocks
- The brakes bite 3 (progress, each act)

### Act 1
Situation: Ada will not look at you. Somebody has to tell her.
Attribute: Smart
Clean: She listens, and takes her hand off the regulator.
Cost: She believes you, and it breaks her heart.
Poor: She opens it wider, so as not to hear.

### Act 2
Situation: The brake lever has not been needed in fifty years.
Attribute: Mighty
Clean: It screams, and it gives.
Cost: It gives, and comes off in your hands.
Poor: It throws you across the cab, for 4 damage.
Raise: Ada pulls with you, and will be remembered for it.

### Act 3
Situation: Sparks, the edge, and one coupling to knock loose.
Attribute: Deft
Clean: The cars roll to a stop behind you.
Cost: They stop, but the old engine does not.
Poor: The pin sticks. Hold on to something.
Raise: Save the biscuit tin.

## Good morning

> Somebody slides back the door of the last car. It is twenty past six. It is only a little late.

Ask each player to tell their hero’s morning, with the thing that they would have missed. Then ask the \
table what Ada does next. The Dawn has a suggestion: it has never had anyone to ride with.

## People
- Ada Furlong: the driver. She wants one more night, for ever.
- Mr Pym: the stationmaster. He wants it not to be his fault.
- The Conductor: nine arms and one rule. He wants somebody to stop her kindly.
- The Dawn: a few hours old. It wants to be on time.
"""

PARTY = (
    (
        adventurer(
            "Hob",
            (5, 2, 2),
            "Athletics, Crafting",
            "Village Blacksmith, Carries Anything",
            "Travel Sick, Soft Heart",
            StanceLine("Dig In", "modifier", 2),
        ),
        (12, 2, 0),
    ),
    (
        adventurer(
            "Juniper",
            (2, 5, 2),
            "Reflexes, Survival",
            "Poacher’s Bow, Never Paid a Fare",
            "Known to the Guard, Show-Off",
            StanceLine("Second Wind", "reroll"),
        ),
        (8, 1, 0),
    ),
    (
        adventurer(
            "Miss Tarn",
            (2, 2, 5),
            "Influence, Lore",
            "Taught Half the Valley, Has the Timetable by Heart",
            "Corrects People, Sensible Shoes",
            StanceLine("Leadership", "reroll", nightly=True),
        ),
        (7, 0, 0),
    ),
    (
        adventurer(
            "Moth",
            (2, 3, 4),
            "Sorcery, Perception",
            "Hedge Witch, Walks in Dreams",
            "Up Past Bedtime, Iron Itches",
            StanceLine("Lucky Thread", "modifier", 1),
        ),
        (6, 0, 4),
    ),
)


def last_train(at: int = 0) -> Session:
    """At the start of its first scene."""
    # It brings in the Markdown parser, which is loaded on demand.
    from ..adventures.reading import read_adventure

    session = Session.start("The Last Train to Morning", "osrplus")
    reading = read_adventure(TEXT, session.campaign.rules.dialect(session.campaign.game))
    heroes = (replace(hero, most=most) for hero, most in PARTY)
    session = played(
        session, at, *heroes, ShareTags((TraitLine("Mr Pym’s Sandwiches"),)), AddAdventure(reading.adventure)
    )
    return played(session, at, PlayScene(session.campaign.prep.adventures[0].scenes[0].id))
