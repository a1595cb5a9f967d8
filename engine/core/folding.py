"""Matching text whatever its case, accents, Unicode form or kind of apostrophe."""

import re
import unicodedata
from functools import lru_cache

LONGEST_REMEMBERED = 600

_ACCENTS = re.compile("[\u0300-\u036f]+")
_APOSTROPHES = re.compile("[‘’ʼ`´′]")


def folded(text: str) -> str:
    plain = unicodedata.normalize("NFKD", _APOSTROPHES.sub("'", text))
    return _ACCENTS.sub("", plain).casefold()


def has_every_word(text: str, query: str) -> bool:
    text = (_folded_again if len(text) <= LONGEST_REMEMBERED else folded)(text)
    return all(word in text for word in _folded_again(query[:LONGEST_REMEMBERED]).split())


# Each key that is typed searches the same lines again.
_folded_again = lru_cache(maxsize=2048)(folded)
