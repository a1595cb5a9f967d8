"""The words of OSR+: those of a scene check, and those of its heroes."""

from engine.osrplus.hero import ATTRIBUTES
from ui.kit.terms import Glossary, Term
from ui.reference.check_terms import CHECK_TERMS, FATE, STANCE

_SUITS = ("force and endurance", "speed, stealth and a steady hand", "wits, learning and talk")
_ATTRIBUTES = tuple(
    Term(
        name,
        f"The attribute that we would name for {suits}. "
        "It starts between 0 and 6, with 3 as the average, and wounds and damage come off it.",
    )
    for name, suits in zip(ATTRIBUTES, _SUITS, strict=True)
)
_WOUND = Term("Wound", "Each wound is −1 to what its hero adds to a roll. A night's rest heals one.")

GLOSSARIES: dict[str, Glossary] = {
    "checks": {"In a check": CHECK_TERMS, "A hero": (*_ATTRIBUTES, _WOUND, FATE, STANCE)}
}
