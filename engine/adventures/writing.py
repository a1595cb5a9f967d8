"""An adventure as Markdown that opens as the same adventure."""

import re
from collections.abc import Callable
from contextlib import suppress

from ..core.refusal import Refusal
from .acts import write_acts
from .adventure import Adventure, Person, Scene
from .dialect import Dialect
from .headings import PEOPLE, label_of, sealing
from .parser import FRONT_MATTER, escaped
from .people import write_people
from .reading import read_adventure

# Notes with none of these cannot be taken for anything else, so they need not be read back.
_MAY_MEAN_SOMETHING = re.compile(
    r"#|```|~~~|<!--|^ *+[-=]++[ \t]*+$|(?::|\*\*|__)[^\S\n]*+$|>.*>", re.MULTILINE
)
_END = "\n\n## End"


def write_adventure(adventure: Adventure, dialect: Dialect) -> str:
    blocks = [
        _opening(adventure, dialect),
        *(_scene(scene, dialect) for scene in adventure.as_written().scenes),
    ]
    if adventure.people:
        blocks += [f"## {adventure.people_heading}", write_people(adventure.people, dialect)]
    return "\n\n".join(filter(None, blocks)) + "\n"


def _opening(adventure: Adventure, dialect: Dialect) -> str:
    """Front matter goes back to the top, where other editors look for it."""
    title, notes = f"# {_heading(adventure.name)}", adventure.notes
    front = FRONT_MATTER.match(notes)
    text = f"{front[0]}\n{title}{notes[front.end() :]}" if front else f"{title}\n\n{notes}".rstrip()
    # With no scene after them, a lower heading in the notes would be taken for one.
    scenes = (Scene(0, "End"),) if adventure.outline else ()
    people = (Person(0, "End"),) if adventure.people else ()
    probe, wanted = text + _END * len(scenes) + "\n\n## People\n- End" * len(people), (notes, scenes, people)
    if _reads_back(notes, probe, dialect, lambda read: (read.notes, read.scenes, read.people) == wanted):
        return text
    return f"{title}\n\n{sealing(notes)}"


def _scene(scene: Scene, dialect: Dialect) -> str:
    parts = [dialect.write(scene.setup) if scene.setup else "", *write_acts(scene.acts)]

    def with_notes(notes: str) -> str:
        return "\n\n".join(filter(None, [f"## {_heading(scene.name)}", notes, *parts]))

    text, wanted = with_notes(scene.notes), (scene, Scene(0, "End"))
    is_safe = _reads_back(scene.notes, f"# Title\n{text}{_END}", dialect, lambda read: read.scenes == wanted)
    return text if is_safe else with_notes(sealing(scene.notes))


def _reads_back(notes: str, text: str, dialect: Dialect, is_right: Callable[[Adventure], bool]) -> bool:
    if not _MAY_MEAN_SOMETHING.search(notes) and "  " * 8 not in notes:
        return True
    with suppress(Refusal):
        return "<!-- notes" not in notes and is_right(read_adventure(text, dialect).adventure)
    return False


def _heading(name: str) -> str:
    """A scene that is called People ends in a space that does not show, which the list of people does not."""
    text = escaped(name, r"[#:：][*_]*$")
    return f"{text}&#32;" if label_of(text)[0] in PEOPLE else text
