"""A night's scenes, a line for each."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from ..core.facts import FIGHT, ChapterBegan, Ended, EnemyEntered, Fact, SceneBegan, SceneNamed
from ..core.words import listed, sentences


@dataclass
class _Scene:
    """A fight or a check. It has no `name` if it began before the facts do."""

    is_a_fight: bool
    name: str | None = None
    enemies: list[str] = field(default_factory=list)
    allies: list[str] = field(default_factory=list)
    endings: list[str] = field(default_factory=list)

    @property
    def opening(self) -> str:
        foes = listed(dict.fromkeys(self.enemies))
        if self.name is not None:
            fight = f"A fight with {foes}" if foes else "An action scene"
            return self.name or (fight if self.is_a_fight else "A scene check")
        if foes:
            return f"The fight went on, and {foes} joined it"
        return "The action scene went on" if self.is_a_fight else "The scene check went on"


def scene_lines(facts: Iterable[Fact], *, secrets: bool) -> list[str]:
    """An adventure's scene shares its line with the fights and checks that begin in it."""
    lines: list[tuple[str, list[_Scene]]] = []
    latest: dict[int, _Scene] = {}

    def begin(key: int, name: str | None = None) -> _Scene:
        latest[key] = _Scene(key == FIGHT, name)
        chapter, scenes = lines[-1] if lines else ("", [])
        # A scene's own check bears its name, and may take turns with its fight.
        if not chapter or (name != chapter and any(one.name != chapter for one in scenes)):
            lines.append(("", []))
        lines[-1][1].append(latest[key])
        return latest[key]

    for fact in facts:
        match fact:
            case ChapterBegan(name) if name != next((one for one, _ in reversed(lines) if one), ""):
                lines.append((name, []))
            case SceneBegan(scene=key, resumed=True):
                (latest.get(key) or begin(key)).endings.clear()
            case SceneBegan(name, key):
                begin(key, name if secrets or not fact.is_name_secret else "")
            case SceneNamed(name, key) if key in latest:
                latest[key].name = name
            case EnemyEntered(name, as_ally):
                fight = latest.get(FIGHT) or begin(FIGHT)
                (fight.allies if as_ally else fight.enemies).append(name)
            case Ended(how, key):
                (latest.get(key) or begin(key)).endings.append(how)
    return [
        sentences(chapter, *(words for one in scenes for words in _told(one, chapter)))
        for chapter, scenes in lines
    ]


def _told(scene: _Scene, chapter: str) -> list[str]:
    allies = [f"{listed(dict.fromkeys(scene.allies))} sided with the heroes"] if scene.allies else []
    return [*([] if scene.opening == chapter else [scene.opening]), *allies, *scene.endings]
