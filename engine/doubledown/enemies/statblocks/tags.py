"""Tags, their levels and their descriptions: Claws 3◆, Claws ◆◆◆, Claws (3), Claws: 3, 3◆ Claws."""

import re

from ....formats.pasted import refusal_at
from ...table.enemy import MAX_ENEMY_TAGS
from .drafts import Draft
from .vocabulary import NUMBER
from .words import is_sentence, meant, says_nothing, trails_off, unsealed

BREAKS = " ,;|•·/:=–—-"

_LEVEL = re.compile(
    rf"""(?ix)(?:[(\[][ ]?)? (?:\b(?:level|lvl|lv)[.:]?[ ]?)?
    (?: (?<![\d.])({NUMBER})[ ]?◆(?![ ]?◆) | ◆[ ]?(\d++)(?![ ]?◆) | (◆(?:[ ]?◆)*+)(?:[ ]?◇)*+
      | (?:(?<![a-z\d.+/-])|(?<=lv)|(?<=lvl))({NUMBER})(?=[ ]?(?:[)\],;|/:•·(–—&.]|[-+][ ]|and[ ]|$))
    ) (?:[ ]?[)\]])?"""
)
# After a level comes a separator, or the next tag, or a description: in brackets, or as far as the next tag.
_AFTER_LEVEL = re.compile(
    r"""(?x)[ ]?(?:[,;|•·/&+](?:[ ]and[ ])?|and[ ])
    | [ ]?[-–—.]?[ ](?=[^\W\d][^\d◆.,;:]{0,40}:?[ ]?[(\[]?[\d◆]+[)\]]?(?:$|[,;.:]|[ ][^a-z]))
    | [ ]?\(([^()]*+)\) | [ :.–—-]*+(.*?)(?:$|(?:[;,|]|(?<=\.))[ ](?=[^a-z][^.,;:◆]{0,30}◆))"""
)
# A number after one of these is a fact about the enemy, or the end of a remark.
_NOT_A_TAG = re.compile(r"\b(?:(?i:ac|cr|id|xp|chapter|page|level|rank|tier)|round|at|below|is|of|on|to)$")


def level_in(text: str) -> str:
    """The number, if the text is a level and nothing else."""
    found = _LEVEL.fullmatch(text)
    return (found[1] or found[2] or found[4] or str(found[3].count("◆"))) if found else ""


def split_tags(text: str) -> tuple[list[tuple[str, str, str]], str]:
    """The name, level and note of each tag that sealed text starts with, and what is left after them."""
    tags: list[tuple[str, str, str]] = []
    while found := _LEVEL.search(text):
        name, level, text = text[: found.start()].strip(BREAKS), level_in(found[0]), text[found.end() :]
        if name and (after := _AFTER_LEVEL.match(text)):
            # A sentence after a list is about the enemy, and not its last tag.
            about, note = "" if tags and text.startswith(". ") else f"{name}: ", "".join(after.groups(""))
            tags, text = [*tags, (name, level, note and about + note)], text[after.end() :]
        elif "◆" in found[0] and (names := _LEVEL.split(text, 1)[0]).strip(BREAKS):
            tags += [(one.strip(BREAKS), level, "") for one in names.strip(BREAKS).split(",")]
            text = text[len(names) :]
        else:
            return tags, found[0] + text
        if len(tags) > MAX_ENEMY_TAGS:
            return tags, ""
    return tags, text.strip(BREAKS + ".")


def reads_as_tags(text: str) -> bool:
    """For text with no label, where “Speed 30” and “It uses Claws 3◆ first.” are notes."""
    tags, rest = split_tags(text)
    if not tags:
        return False
    name, level, note = tags[0]
    if "◆" in text:
        runs_on = note and f"◆ {note.partition(': ')[2]}" in text and " " in name and not name.istitle()
        return not (runs_on or is_sentence(name))
    is_remark = is_sentence(name) or (trails_off(name) and name.count(" ") > (1 if is_sentence(text) else 3))
    return not (rest or is_remark or len(level.lstrip("+")) > 1 or _NOT_A_TAG.search(name))


def add_tags(draft: Draft, text: str, line: int, *, alone: bool = False) -> None:
    """A tag that stands `alone` on its line may have a comma in its name."""
    tags, rest = split_tags(text)
    for name, level, note in tags:
        if "," in name and not (alone and len(tags) == 1):
            rest = name.partition(",")[0]
        elif "◆" not in text and set(name.split()[1:]) & set("12345"):
            raise refusal_at(
                line, f"“{meant(name)} {level}” has more than one level. Put commas between tags."
            )
        draft.add_tag(meant(name), level, line)
        draft.notes += [unsealed(note)] * bool(note)
    if not says_nothing(rest):
        raise refusal_at(line, f"the tag “{unsealed(rest)[:80]}” must end with its level, as in “Claws 2◆”.")
