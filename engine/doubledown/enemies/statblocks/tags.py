"""Which entries of a list are an enemy's tags, and which are remarks about it."""

import re

from ....formats.pasted import refusal_at
from ....reading.entries import Entry, has_pips, read_entries, without_pips
from ....reading.words import is_sentence, meant, says_nothing, trails_off, unsealed
from .drafts import Draft

# An enemy that lacks a number is still no tag of the one above.
_WITH_HEALTH = re.compile(r"(?i)(?!heals|re\w+s |drains|gains|loses)([^\d,;:]+?),? \d+ ?hp\b")


def reads_as_tags(text: str) -> bool:
    """For text with no label, where “Speed 30” and “It uses Claws 3◆ first.” are notes."""
    entries = read_entries(text)
    if not (first := next(filter(_is_tag, entries), None)):
        return False
    name = first.name
    if first is not entries[0]:
        return not (text.endswith(".") or name[0].islower() or ":" in entries[0].text)
    if has_pips(first.value):
        runs_on = (
            first.aside and f"{first.value} {first.aside}" in text and " " in name and not name.istitle()
        )
        return not (runs_on or is_sentence(name))
    return not (is_sentence(name) or (trails_off(name) and name.count(" ") > (1 if is_sentence(text) else 3)))


def is_remark(text: str) -> bool:
    """As “hates fire” is, among tags. “Long Arms” is a tag that lacks its level."""
    return is_sentence(text) or text[0].islower() or trails_off(text)


def add_tags(
    draft: Draft, text: str, line: int, *, is_labelled: bool = True, is_spaced: bool = False
) -> None:
    entries = read_entries(text, is_spaced=is_spaced)
    if not is_labelled and (other := _WITH_HEALTH.match(text)):
        raise refusal_at(line, f"{meant(other[1])[:80]} has no bonus. Add “Bonus 2”, say.")
    levels = [entry.value[0] == "+" for entry in entries if entry.value]
    if not is_labelled and levels[:1] == [True] and not all(levels):
        raise refusal_at(line, f"{meant(entries[0].name)[:80]} has no health. Add “Health 2”, say.")
    # Alone on its line, a tag may have a comma in its name.
    if not is_labelled and len(entries) == 2 and not entries[0].value and not is_remark(entries[0].name):
        entries = [entries[1]._replace(name=f"{entries[0].text}, {entries[1].name}")]
    for entry in entries:
        name = meant(entry.name)
        if _is_tag(entry) or (is_labelled and entry.value and not entry.may_count):
            if not has_pips(text) and set(entry.name.split()[1:]) & set("12345"):
                raise refusal_at(
                    line, f"“{name} {entry.value}” has more than one level. Put commas between tags."
                )
            draft.add_tag(name, without_pips(entry.value), line)
            draft.keep(entry.aside and unsealed(f"{entry.name}: {entry.aside}"), line)
        elif says_nothing(entry.text):
            continue
        elif is_labelled and not (is_remark(entry.text) and any(map(_is_tag, entries))):
            cause = f"the tag “{unsealed(entry.text)[:80]}” must end with its level, as in “Claws 2◆”."
            raise refusal_at(line, cause)
        else:
            draft.keep(unsealed(entry.text), line, is_odd=not is_remark(entry.text))


def _is_tag(entry: Entry) -> bool:
    return bool(entry.name) and (has_pips(entry.value) or (entry.is_like_a_tag and not entry.may_count))
