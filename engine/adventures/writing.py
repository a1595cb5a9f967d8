"""An adventure as Markdown that opens as the same adventure.

It is written as plainly as it can be, and read back. Only what would come back as something else is marked.
"""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from ..core.refusal import Refusal
from .acts import write_acts
from .adventure import Adventure, Scene
from .dialect import Dialect
from .notes.comments import FRONT_MATTER, as_written, sealed
from .notes.spans import escaped, title_of
from .people import write_person
from .reading import as_one_scene, read_adventure

_END = Scene(0, "End")


def write_adventure(adventure: Adventure, dialect: Dialect) -> str:
    adventure = adventure.as_written()
    openings, people = _openings(adventure), _people(adventure, dialect)
    scenes = [_scenes(scene, dialect) for scene in adventure.scenes]

    def opens_as(wanted: Adventure, *blocks: str) -> bool:
        with suppress(Refusal):
            return read_adventure(_joined(blocks), dialect).adventure == wanted
        return False

    blocks = [openings[0], *(ways[0] for ways in scenes), people[0]]
    if opens_as(adventure, *blocks):
        return _joined(blocks)
    bare, end = Adventure(0, "Title"), ["## End"] * bool(scenes)
    own = replace(bare, name=adventure.name, notes=adventure.notes, scenes=(_END,) * len(end))
    cast = replace(bare, people=adventure.people, people_heading=adventure.people_heading)
    blocks = [
        next((way for way in openings[:-1] if opens_as(own, way, *end)), openings[-1]),
        *(
            next(
                (
                    way
                    for way in ways[:-1]
                    if opens_as(replace(bare, scenes=(scene, _END)), "# Title", way, *end)
                ),
                ways[-1],
            )
            for scene, ways in zip(adventure.scenes, scenes, strict=True)
        ),
        next((way for way in people[:-1] if opens_as(cast, "# Title", way)), people[-1]),
    ]
    is_right = opens_as(adventure, *blocks)
    return _joined(blocks if is_right else [openings[-1], *(ways[-1] for ways in scenes), people[-1]])


def _joined(blocks: Iterable[str]) -> str:
    return "\n\n".join(filter(None, blocks)) + "\n"


def _heading(name: str, wording: str) -> str:
    if wording and "\n" not in wording and title_of(wording) == name:
        return wording
    return escaped(name, "[#:：]$|^#") + (as_written(wording) if wording else "")


def _openings(adventure: Adventure) -> list[str]:
    """Ways to write it, from the plainest to the surest. Front matter goes where editors look for it."""
    title, notes = f"# {_heading(adventure.name, adventure.wording)}", adventure.notes
    surest = f"{title} <!-- title -->\n\n{sealed(notes) if notes else ''}".rstrip()
    if not (front := FRONT_MATTER.match(notes)):
        return [f"{title}\n\n{notes}".rstrip(), surest]
    rest = notes[front.end() :].removeprefix("\n\n")
    top = f"{front[0]}\n{title}"
    return [f"{top}\n\n{rest}".rstrip(), f"{top} <!-- title -->\n\n{sealed(rest)}", surest]


def _scenes(scene: Scene, dialect: Dialect) -> list[str]:
    heading = f"## {_heading(scene.name, scene.wording)}"
    parts = [dialect.write(scene.setup) if scene.setup else "", *write_acts(scene.acts)]
    marked, safe = f"{heading} <!-- scene -->", scene.notes and sealed(scene.notes)
    ways = ((heading, scene.notes), (marked, scene.notes), (heading, safe), (marked, safe))
    return [_joined([*way, *parts])[:-1] for way in ways]


def _people(adventure: Adventure, dialect: Dialect) -> list[str]:
    if not adventure.people:
        return [""]
    heading = f"## {_heading(adventure.people_heading, '')}"
    ours = [write_person(one, dialect) for one in adventure.people]
    pairs = list(zip(adventure.people, ours, strict=True))
    theirs = "\n".join(one.wording or text for one, text in pairs)
    respelt = "\n".join(text + (as_written(one.wording) if one.wording else "") for one, text in pairs)
    return [
        f"{top}\n\n{body}" for body in (theirs, respelt) for top in (heading, f"{heading} <!-- people -->")
    ]


def as_one_text(scene: Scene, dialect: Dialect) -> str | None:
    """Its notes with its enemies and acts, to be typed in. None if that would not read back as the scene."""
    text = _joined(
        [scene.notes, dialect.write(scene.setup) if scene.setup else "", *write_acts(scene.acts)]
    ).strip()
    with suppress(Refusal):
        back = as_one_scene(text, dialect).scene
        return text if (back.notes, back.acts, back.setup) == (scene.notes, scene.acts, scene.setup) else None
    return None
