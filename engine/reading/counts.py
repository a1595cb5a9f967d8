"""How many of a creature there are: “3x Rat”, “Rat ×3”, “4 goblins”, “Wolves (3)”, “a pair of wolves”."""

import re

_IN_ORDER = (
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen twenty"
)
_WORDS = {
    "a pair of": 2,
    "pair of": 2,
    "a couple of": 2,
    "a trio of": 3,
    "half a dozen": 6,
    "a dozen": 12,
    "two dozen": 24,
    "thirty": 30,
    "forty": 40,
    "fifty": 50,
    **{word: number for number, word in enumerate(_IN_ORDER.split(), 1)},
}
_WORD = f"(?i:{'|'.join(_WORDS)})"
# All of “2d4” or “3-5”, so that it can be asked about.
_DIGITS = r"\d++(?:(?:[-–d]| to | or )\d++(?:\+\d++)?)?"
# A count that needs no name beside it.
TIMES = rf"(?:[x×][ ]?\d++|\d++[ ]?[x×]|(?:\d++|{_WORD.replace(' ', '[ ]')})[ ]of[ ]them)"

_SURE = re.compile(
    rf"^(?:{_DIGITS} ?(?:[x×X] |×|x(?=[A-Z]))|[x×]\d+ |\(\d+\) )|,?(?: x|(?<!\d) ?×| X ) ?\d+$|,? {TIMES}$"
    rf"| ?[(\[](?:(?i:{TIMES})|{_DIGITS}|{_WORD})[)\]]$"
)
_FIRST = re.compile(rf"({_DIGITS}|{_WORD}) (?=[^\W\d]|\x02)(.+)")
_LAST = re.compile(r"(.+?)(?:[:,]| [-–—])? (X?\d+)")
_IRREGULAR = {"men": "man", "mice": "mouse", "geese": "goose", "children": "child", "people": "person"}
_ENDINGS = {"s": "", "es": "", "ies": "y", "ves": "f", "ives": "ife", **_IRREGULAR}
_PLURAL = re.compile(
    rf"(?i)(?:(?<![suio'’])(?<!op)s|{'|'.join(_IRREGULAR)}|folk|dead|fish)(?:$| (?:of|with|in|on) | ?[(,])"
)


def split_count(heading: str) -> tuple[str, list[str]]:
    """The name, and each count that was written with it. “Goblin 2” and “Two Face” are names."""
    name, counts = _SURE.sub("", heading).strip(), list(map(count_in, _SURE.findall(heading)))
    if counts:
        return name, counts
    if first := _FIRST.fullmatch(name):
        number, rest = first.groups()
        # Unlike the 3 of “3 Headed Dog”.
        is_plain = number[0].isdigit() and not rest.split()[0].endswith("ed")
        if _PLURAL.search(rest) or is_plain or (number.lower() == "one" and rest.islower()):
            return rest, [count_in(number)]
    if (last := _LAST.fullmatch(name)) and _PLURAL.search(last[1]):
        return last[1], [count_in(last[2])]
    return name, []


def count_in(text: str) -> str:
    """Its digits, without the × or brackets around them."""
    bare = text.lower().strip(" ,()[]").removesuffix(" of them")
    return str(_WORDS.get(bare, bare.strip(" x×")))


def singulars(name: str) -> list[str]:
    """Each spelling that one of them might have, for looking it up."""
    word, of, rest = name.partition(" of ")
    ends = ((plural, one) for plural, one in _ENDINGS.items() if word.lower().endswith(plural))
    return [name, *(word[: -len(plural)] + one + of + rest for plural, one in ends)]
