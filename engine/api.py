"""The engine's public names, which later releases keep working. docs/library.md describes them.

Every other module is internal.
"""

from .core.refusal import Refusal
from .doubledown.acting import Pass
from .doubledown.enemies import AddEnemies
from .doubledown.enemy import EnemyTag, StatBlock
from .doubledown.heroes import AddHero, TagLine
from .doubledown.odds import contest_odds, roll_odds
from .doubledown.outcomes import Outcome
from .doubledown.picks import EnemyPick, HeroPick
from .doubledown.rolls import Contest, DoubleDown, RollAgainst
from .doubledown.scenes import EndScene, NewSide, StartScene
from .doubledown.settling import Settle
from .doubledown.statblocks import read_enemies
from .exports import export_sessions, import_sessions
from .memory.markdown import journal_markdown
from .samples.dragon import dragon_fight
from .scenecheck.odds import act_odds
from .session import Session

__all__ = [
    "AddEnemies",
    "AddHero",
    "Contest",
    "DoubleDown",
    "EndScene",
    "EnemyPick",
    "EnemyTag",
    "HeroPick",
    "NewSide",
    "Outcome",
    "Pass",
    "Refusal",
    "RollAgainst",
    "Session",
    "Settle",
    "StartScene",
    "StatBlock",
    "TagLine",
    "act_odds",
    "contest_odds",
    "dragon_fight",
    "export_sessions",
    "import_sessions",
    "journal_markdown",
    "read_enemies",
    "roll_odds",
]
