"""Whole pages of notes, written for these tests in the manner of each tool."""

OBSIDIAN = """\
---
type: session
session date: 2026-03-01
tags: [prep, wet-harvest]
---
# Wet Harvest

> [!summary]- Last time
> They followed [[People/Edda Pike|Edda]] to the weir.

## Before the game
- [x] Print the map
- [ ] Ask Sam about the ==silver key==

## Strong start
> [!readaloud] At the ford
> The river is the colour of tea. [[Hob Tarn the Killer|The miller]] waves you over. %%He knows.%%

> [!secret]- GM only
> Hob drowned his brother.[^1]

Send them on to [[#The toll bridge]], where [[Hob Tarn]] has hired a [[Briar Wolf]]. ![[ford.png|300]]

[^1]: Last spring.

## The toll bridge
> A chain hangs across the road.

```encounter
name: Toll
creatures:
  - 3: Bandit
  - [[Bestiary/Briar Wolf|Briar Wolf]]
```

## The mill loft
**Read aloud:** *Flour hangs in the air.*

### Rumours (d4)
| d4 | They say |
|---|---|
| 1-2 | The weir is cursed |
| 3-4 | Edda owes [[Hob Tarn|Hob]] money |

## Secrets & Clues
- [ ] The sluice was opened by hand.

## NPCs
- [[Hob Tarn]] - the miller
- **Edda Pike:** runs the ferry

```dataview
LIST FROM #folk
```
"""

HOMEBREWERY = """\
```metadata
title: The Salt Chapel
renderer: V3
```

<style>
.page { background: white }
</style>

# The Salt Chapel
{{wide
*An adventure for one evening*
}}

## Background
The abbot sold the bell.

\\column

## 1. The gate
{{descriptive
Salt crusts the hinges. Somewhere below, water drips.
}}

{{note
##### Running the gate
The porter is lying.
}}

{{pageNumber,auto}}
{{footnote PART 1 | THE GATE}}
\\page

## 2. The brine pool
{{descriptive
The pool is perfectly still.
}}
:
**Places:** Steps, Pool

**Enemies:** 2 Brine Crabs (at Steps), 1 Bandit (hidden)

{{monster,frame
## Brine Crab
*Small beast, hungry*
___
**Bonus** :: +2
**Health** :: 3
___
**Pincers** :: 2
}}

## NPCs
### Sister Ash
Keeps the keys.
"""
