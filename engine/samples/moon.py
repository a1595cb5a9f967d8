"""The Pawned Moon: our own one-shot, written as any GM would write it."""

TEXT = """\
# The Pawned Moon

One evening, for four heroes.

The mayor of Low Ebb pawned the moon to pay for a bandstand. That was a month ago. With no moon there is \
no tide, the boats lie in the mud, and at dawn the pledge is forfeit for good.

**The truth.** Madam Vesper, the pawnbroker, is a moth, three hundred years old. She has flown at the \
moon every night of her life, and she does not mean to give it back. But it is going out, as anything \
does in a jar.

**Running it.** Ask what they do. If it could go wrong, call for a roll: Medium, unless you see a \
reason. A failure costs something, and never stops the story.

## The dry harbour

> The tide went out a month ago, and it has not come back. Forty boats lie on their sides in the dark. \
On the steps of a very fine bandstand sits the mayor, with his chain in his lap. “I can explain,” he \
says.

Ask each player: *what have you missed most about the moon?* Keep the answers for the last scene.

**Mayor Tolliver** gives up one fact each time someone is kind to him, or frightens him.

- He pawned the moon at Vesper’s for 900 crowns. It is due at dawn.
- He has the money! The town sold its spoons.
- He does not have the ticket. A heron in a waistcoat took it a moment ago.

A hero who looks around (Perception, Easy) sees grey dust on the mayor’s sleeve, as from a wing. Once \
they know of the ticket, someone spots the heron. **Go to the chase.**

## After that heron!

> He is already on the fish market roof, all knees and elbows, with the ticket in his beak. He looks \
back. He tips his hat. He runs.

**A chase.** On a hero’s turn, ask how they gain on him, and tap Roll. A success fills *Catch the \
heron*. He is home in three rounds, and each is in a new place. Spend banes on trouble:

| Place | Trouble |
|---|---|
| Fish market | A month’s worth of empty barrels, rolling |
| Washing lines | The judge’s nightshirt, with the judge in it |
| The mud | Thigh deep, and something down there is bored |

**If they catch him,** Mr Stilt hands over the ticket and weeps. He has not been paid since Madam \
stopped coming downstairs. He tells them of the skylight.

**If he gets home,** they have no ticket, and every roll at tea is Hard.

### Places
- Fish market
- Washing lines
- The mud

### Clocks
- Catch the heron 10 (progress)
- He gets home 3 (each round)

## Vesper’s Pledges

> The shop is an old lighthouse, and its shelves wind up into the dark. Everything has a label. *One \
singing voice. One Tuesday. One good name, slightly used.* From far above comes a thin silver light.

The moon is at the top. Play this as a **check** to sneak up, or in **turns** if they kick the door in. \
If Mr Stilt told of the skylight, act 1 needs only Average.

Whoever wins a raise may take one pledge from the shelves. Ask what its label says, and give it as a tag.

### Enemies
3x Unclaimed Coat
Bonus +3
Health 3
Empty Sleeves 2◆
Notes: Wants to be worn. Falls limp if anyone says that it suits them.

Grandfather Clock
Bonus +5
Health 6
Strikes Twelve 3◆
Pendulum 2◆

### Act 1
Situation: The door has eleven locks, and a bell that is a light sleeper.
Attribute: Finesse
Clean: You are in, and the bell snores on.
Cost: You are in, but the door keeps something of yours as a deposit.
Poor: The bell screams. Upstairs, something unfolds its wings.

### Act 2
Situation: On the stairs, the pledges beg to be taken home. One is a thing that you lost.
Attribute: Wisdom
Clean: You hush them with a promise, and they tell you that she is lonely.
Cost: You get by, but one of them follows you, sobbing.
Poor: You stop to listen, and an hour is gone. The sky is turning grey.
Raise: Slip one pledge into your pocket.

### Act 3
Situation: The last flight of stairs was pawned years ago. There is only the banister.
Attribute: Agility
Clean: You reach the lamp room before she knows it.
Cost: You get up, but the 900 crowns go ringing down the stairwell.
Poor: You arrive dangling from her hand. The enemies will act first.
Raise: Bring the whole shelf of lost tempers, to throw.

## Tea with Madam Vesper

> The moon is in a pickle jar, and it is no bigger than a plum. A tall old lady in a grey fur cape sits \
as close to it as she can. Then the cape stirs, and you see that it is not a cape. “We are closed,” she \
says. “Sugar?”

She is gracious, and she is frightened. Let them talk. Each of these that they raise, with a good roll \
or a better speech, **takes 2 from her health** in the last scene:

- **The law.** The ticket and the money are in order. She has never cheated a customer.
- **The jar.** The moon filled this room a month ago. She knows, and will not say so.
- **The flying.** She has not been out since. What are her nights for, now?

With all three she opens the jar herself, and the last fight is against the Bailiff alone. Otherwise the \
clock strikes five, and she puts down her cup.

## The lamp room

> The shutters burst. Ten thousand moths pour in, and the great lens begins to turn. Out at sea, a thin \
red line is drawn under the sky.

**Set the stage** with the map, at the end of these notes, and the display has everyone at their place.

**To win,** get the jar from the lens to the gallery and open it before *Dawn* is full. Taking it from \
whoever holds it is a contest. Each round, name the place that the beam will sweep. Any hero who ends \
the round there takes 1 stress.

**Reveal the Bailiff** when the jar first moves. It is the shop’s own iron safe, and it comes up through \
the floor.

Vesper yields at 0 health, or to anyone who asks her to dance. If dawn comes first the moon is hers by \
law, and only she can let it go. What do they say?

When the jar opens, give back each player’s answer from the first scene. Then read:

> It goes up like a bubble, and it grows as it goes. Far out in the dark there is a sound like a long \
breath let go, and one by one the boats stand up. Something small and grey is climbing after the moon. \
She will never reach it. She looks very happy.

### Places
- Stairhead
- The lens
- Gallery

### Enemies
Madam Vesper (at The lens)
Bonus +6
Health 9
Blinding Dust 4◆
Compound Interest 3◆
Great Grey Wings 3◆
Notes: Keeps between the heroes and the jar. Apologises as she strikes.

4x Moth Cloud (at Gallery)
Bonus +1
Health 1
In Your Mouth 2◆

The Bailiff (hidden)
Bonus +5
Health 6
Iron Door 4◆
Repossess 3◆
Notes: Goes for whoever has the jar.

### Clocks
- Dawn 6 (each round)

## People
- Mayor Tolliver: meant well, and would like that on his statue. Says “in a sense” when cornered.
- Mr Stilt: a heron, and Vesper’s clerk. Wants his wages, and the fish back.
  Bonus +3
  Health 3
  Long Legs 3◆
  Beak 2◆
- Madam Vesper: pawnbroker and moth. Never lies, never raises her voice, never looks away from the jar.
- Nan Cockle: sells whelks that she no longer has. Has seen Vesper circling the lighthouse, years ago.
- The moon: very small and very tired. Speaks only to Tansy, a word at a time.
"""
