"""Ready-made enemies. They are our own, not the book's."""

from typing import NamedTuple

from ..table.enemy import EnemyTag, StatBlock


class Creature(NamedTuple):
    genre: str
    rank: str
    block: StatBlock


# Rank, name, bonus, health, and tags with their levels.
_ENTRIES: dict[str, tuple[tuple[str, str, int, int, dict[str, int]], ...]] = {
    "Fantasy": (
        ("Minion", "Goblin Lookout", 0, 1, {"Shrill Whistle": 2, "Sling": 1}),
        ("Minion", "Barrow Skeleton", 1, 2, {"Rusted Spear": 2, "Tireless": 1}),
        ("Minion", "Bandit", 2, 2, {"Ambush": 2, "Shortsword": 1}),
        ("Standard", "Briar Wolf", 3, 4, {"Pack Hunter": 3, "Thorny Hide": 2}),
        ("Standard", "Hedge Witch", 3, 3, {"Evil Eye": 3, "Crow Familiar": 2, "Bitter Brew": 2}),
        ("Elite", "Oathless Knight", 5, 6, {"Greatsword": 4, "Black Plate": 3, "Challenge": 2}),
        ("Elite", "Belfry Gargoyle", 4, 7, {"Stone Skin": 4, "Plummet": 3, "Perfectly Still": 2}),
        ("Boss", "The Winter Regent", 7, 10, {"Killing Frost": 5, "Royal Command": 4, "Ice Mirror": 3}),
        ("Boss", "Cinderwyrm", 9, 14, {"Furnace Breath": 5, "Slag Scales": 4, "Coils": 4, "Ash Cloud": 3}),
    ),
    "Science fiction": (
        ("Minion", "Survey Drone", 0, 1, {"Sensor Sweep": 2, "Zapper": 1}),
        ("Minion", "Hull Tick", 1, 1, {"Acid Drill": 2, "Magnetic Feet": 1}),
        ("Minion", "Dock Guard", 2, 2, {"Stun Baton": 2, "Call It In": 1}),
        ("Standard", "Void Corsair", 3, 4, {"Boarding Axe": 3, "Thruster Pack": 2}),
        ("Standard", "Signal Thief", 3, 3, {"Hijack Implant": 3, "Holographic Decoy": 2}),
        ("Elite", "Repossession Android", 5, 6, {"Hydraulic Grip": 4, "Tracker": 3, "Self-Repair": 2}),
        ("Elite", "Phase Stalker", 5, 5, {"Through the Wall": 4, "Glass Talons": 3, "Flicker": 3}),
        ("Boss", "Brood Admiral", 7, 12, {"Living Artillery": 5, "Endless Young": 4, "Chitin": 3}),
        ("Boss", "The Caretaker Mind", 10, 10, {"Vent the Deck": 5, "Predicted That": 4, "Turrets": 3}),
    ),
    "Modern": (
        ("Minion", "Night Watchman", 0, 1, {"Radio": 2, "Heavy Flashlight": 1}),
        ("Minion", "Junkyard Dog", 1, 1, {"Bite and Hold": 2, "Keen Nose": 2}),
        ("Minion", "Hired Muscle", 1, 2, {"Crowbar": 2, "Loom": 1}),
        ("Standard", "Crooked Detective", 3, 4, {"Flash the Badge": 3, "Revolver": 2, "Informants": 2}),
        ("Standard", "Getaway Driver", 3, 3, {"Handbrake Turn": 4, "Back Streets": 2}),
        ("Elite", "Mercenary Captain", 5, 7, {"Covering Fire": 4, "Body Armor": 3, "Flashbang": 2}),
        ("Elite", "The Cleaner", 6, 5, {"Silenced Pistol": 4, "Forgettable Face": 3, "Exit Plan": 3}),
        ("Boss", "Syndicate Matriarch", 7, 8, {"Everyone Owes Her": 5, "Bodyguards": 4, "Hatpin": 2}),
        ("Boss", "Rogue Spymaster", 8, 9, {"Your Whole File": 5, "Double Agent": 4, "Sniper on Call": 4}),
    ),
    "Horror": (
        ("Minion", "Shambling Corpse", 0, 2, {"Grasping Hands": 2, "Feels Nothing": 1}),
        ("Minion", "Porcelain Doll", 1, 1, {"Moved Again": 2, "Sewing Scissors": 1}),
        ("Minion", "Candle Cultist", 1, 2, {"Droning Chant": 2, "Curved Knife": 1}),
        ("Standard", "Drowned Ferryman", 3, 5, {"Drag Under": 3, "River Fog": 2}),
        ("Standard", "Attic Whisperer", 4, 3, {"Borrowed Voice": 3, "Snuff the Lights": 2}),
        ("Elite", "Harvest Effigy", 5, 7, {"Scythe": 4, "Storm of Crows": 3, "Only Straw": 3}),
        ("Elite", "Mirror Twin", 5, 5, {"Knows Your Moves": 4, "Trade Places": 3, "Shards": 2}),
        ("Boss", "The Pale Countess", 8, 10, {"Drink Deep": 5, "Mesmerize": 4, "Become Mist": 3}),
        ("Boss", "The House Itself", 9, 14, {"No Way Out": 5, "Hungry Cellar": 4, "Old Memories": 4}),
    ),
}

BESTIARY: tuple[Creature, ...] = tuple(
    Creature(genre, rank, StatBlock(name, bonus, health, tuple(EnemyTag(*tag) for tag in tags.items())))
    for genre, entries in _ENTRIES.items()
    for rank, name, bonus, health, tags in entries
)
