"""An emblem for anyone, from game-icons.net. With no good match there is none: never a wrong beast."""

import re
from functools import lru_cache

from ..core.folding import folded

# Each is an icon, and the words that call for it.
_BEASTS = """
dragon-head: dragon drake wyrm wyvern cinderwyrm; wolf-head: wolf wolves warg direwolf;
werewolf: werewolf lycanthrope; sitting-dog: dog hound mastiff cur jackal hyena; cat: cat kitten;
feline: panther lynx leopard; lion: lion; tiger-head: tiger; bear-head: bear owlbear; boar: boar hog;
pig: pig; bull: bull ox cow; minotaur: minotaur; horse-head: horse steed pony mule; unicorn: unicorn;
pegasus: pegasus; centaur: centaur; stag-head: stag deer elk; goat: goat satyr; sheep: sheep;
fox-head: fox; rabbit: rabbit hare; rat: rat mouse vermin; bat: bat; monkey: monkey ape; gorilla: gorilla;
elephant: elephant mammoth; badger: badger; snake: snake serpent viper cobra adder python;
sea-serpent: leviathan; eel: eel; hydra: hydra; gecko: lizard salamander; croc-jaws: crocodile alligator;
dinosaur-rex: dinosaur raptor; frog: frog toad; turtle: turtle tortoise; shark-jaws: shark;
piranha: piranha fish; octopus: octopus; giant-squid: squid kraken; crab: crab; jellyfish: jellyfish;
sperm-whale: whale; mermaid: mermaid siren merfolk; spider-alt: spider; scorpion: scorpion; ant: ant;
scarab-beetle: beetle scarab; wasp-sting: wasp hornet; bee: bee; butterfly: moth butterfly; fly: fly flies;
tick: tick; centipede: centipede; earth-worm: worm maggot grub; leeching-worm: leech; snail: snail slug;
raven: raven crow jackdaw magpie; eagle-head: eagle hawk falcon; owl: owl; vulture: vulture;
heron: heron stork crane; seagull: gull seagull; goose: goose swan; chicken: chicken hen rooster;
parrot-head: parrot; griffin-symbol: griffin griffon gryphon; harpy: harpy; giant: giant titan;
cyclops: cyclops; fairy: fairy pixie sprite fey; imp: imp; devil-mask: devil demon fiend;
angel-wings: angel; djinn: djinn genie; gargoyle: gargoyle; rock-golem: golem statue;
ifrit: elemental ifrit; slime: slime ooze blob jelly; mimic-chest: mimic; medusa-head: medusa gorgon;
evil-tree: treant ent tree dryad; carnivorous-plant: vine plant; mushroom-gills: mushroom fungus myconid;
sasquatch: yeti sasquatch bugbear; tentacles-skull: horror aberration; beast-eye: watcher eye;
haunting: wraith wight banshee shade shadow; grim-reaper: reaper death; scarecrow: scarecrow effigy;
puppet: puppet doll marionette; spooky-house: house; mirror-mirror: mirror twin; delivery-drone: drone;
sentry-gun: turret; brain: mind; alien-stare: alien; astronaut-helmet: astronaut pilot spacer;
spaceship: starship spaceship; sailboat: ship boat lifeboat;
"""
_FOLK = """
lizardman: lizardman lizardfolk kobold; goblin-head: goblin hobgoblin gremlin; orc-head: orc; ogre: ogre;
troll: troll; dwarf-face: dwarf; woman-elf-face: elf drow; bad-gnome: gnome; skeleton: skeleton;
shambling-zombie: zombie corpse ghoul undead revenant; mummy-head: mummy;
ghost: ghost spirit spectre specter phantom whisperer; crowned-skull: lich; vampire-dracula: vampire;
robot-golem: robot android automaton construct;
wizard-face: wizard mage sorcerer sorceress archmage sorcery thaumaturgy; witch-face: witch hag;
warlock-hood: warlock necromancer; cultist: cultist acolyte zealot; monk-face: monk abbot friar;
nun-face: nun sister abbess; pope-crown: priest priestess bishop cleric; prayer: prayer faith;
oak-leaf: druid herbalist herbs; black-knight-helm: knight paladin champion;
guards: guard watchman sentry sentinel; brutal-helm: soldier mercenary warrior veteran legionary;
barbarian: barbarian berserker; viking-head: raider viking marauder;
bandit: bandit brigand outlaw highwayman; robber: thief burglar robber pickpocket;
hooded-assassin: assassin killer cutthroat; hooded-figure: rogue stranger stalker; ninja-head: ninja;
samurai-helmet: samurai; pirate-captain: pirate corsair; captain-hat-profile: captain admiral commander;
bowman: archer ranger hunter bow longbow; crossbow: crossbow; spy: spy spymaster agent;
sherlock-holmes: detective inspector; police-officer-head: police constable sheriff;
fist: thug muscle brute bouncer brawler; old-king: king emperor regent;
queen-crown: queen empress matriarch countess duchess princess;
crown: duke baron count lord prince noble mayor; jester-hat: jester fool; lyre: bard minstrel lute singer;
two-coins: merchant trader pawnbroker banker; beer-stein: innkeeper barkeep publican;
anvil: smith blacksmith; chef-toque: cook chef; farmer: farmer peasant villager; mining-helmet: miner;
anchor: sailor ferryman fisher docker boathook; steering-wheel: driver;
plague-doctor-profile: doctor physician medic surgeon healer;
round-bottom-flask: alchemist alchemy potions; quill-ink: scribe clerk notary scholar poet;
"""
_GEAR = """
lantern-flame: wisp lantern lamp lamplighter; spell-book: spellbook grimoire lore;
lockpicks: lockpicks lockpick locksmith; broadsword: sword broadsword greatsword longsword blade;
fencer: rapier duellist duelist; daggers: knives knife dagger daggers; battle-axe: axe greataxe;
thor-hammer: hammer maul warhammer mace; barbed-spear: spear pike halberd; slingshot: sling slingshot;
pistol-gun: pistol gun gunslinger revolver; round-shield: shield; fire: fire flame; broom: sweep broom;
domino-mask: disguise mask; card-ace-spades: gambler;
"""

_CROWDS = frozenset({"swarm", "cloud", "pack", "horde", "flock", "mob", "gang", "leader", "chief", "boss"})


def _by_word(table: str) -> dict[str, str]:
    entries = (entry.split(":") for entry in table.split(";") if entry.strip())
    return {word: icon.strip() for icon, words in entries for word in words.split()}


BEASTS, FOLK, GEAR = map(_by_word, (_BEASTS, _FOLK, _GEAR))
BY_WORD = FOLK | GEAR | BEASTS
EMBLEMS = tuple(dict.fromkeys(BY_WORD.values()))


def _words(text: str) -> list[str]:
    return re.findall(r"[a-z]+", folded(text).replace("'s", "").replace("’s", ""))


def _called_for(word: str, table: dict[str, str]) -> str:
    return table.get(word) or table.get(word.removesuffix("s"), "")


@lru_cache(maxsize=512)
def emblem_for(name: str) -> str:
    """A beast counts only as the last word, so a Dragon Slayer is no dragon. A title counts anywhere."""
    words = [one for one in _words(re.split(r"(?i), | of |\(", name)[0]) if one not in _CROWDS]
    found = (_called_for(word, FOLK if at else BY_WORD) for at, word in enumerate(reversed(words)))
    return next(filter(None, found), "")


@lru_cache(maxsize=128)
def hero_emblem(name: str, tags: tuple[str, ...]) -> str:
    """From a title, a trade or their gear, but never from a pet."""
    titles = (_called_for(word, FOLK) for word in _words(name)[:-1])
    own = (_called_for(word, GEAR) or _called_for(word, FOLK) for tag in tags for word in _words(tag)[-1:])
    return next(filter(None, (*titles, *own)), "")
