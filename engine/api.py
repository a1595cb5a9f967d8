"""The engine's public names, which later releases keep working. docs/library.md describes them.

Every other module is internal.
"""

from .checks.odds import act_odds
from .core.refusal import Refusal
from .doubledown.enemies.editing import AddEnemies
from .doubledown.enemies.statblocks import read_enemies
from .doubledown.fight.acting import Pass
from .doubledown.fight.scenes import EndScene, NewSide, StartScene
from .doubledown.heroes.editing import AddHero, TagLine
from .doubledown.heroes.stats import GiveStat
from .doubledown.rolling.odds import contest_odds, roll_odds
from .doubledown.rolling.picks import EnemyPick, HeroPick
from .doubledown.rolling.rolls import Contest, DoubleDown, RollAgainst
from .doubledown.rolling.settling import Settle
from .doubledown.table.enemy import EnemyTag, StatBlock
from .doubledown.table.outcomes import Outcome
from .exports import export_sessions, import_sessions, journal_entries
from .journal.markdown import journal_markdown
from .samples.dragon import dragon_fight
from .session import Session

__all__ = [
    "AddEnemies",
    "AddHero",
    "Contest",
    "DoubleDown",
    "EndScene",
    "EnemyPick",
    "EnemyTag",
    "GiveStat",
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
    "journal_entries",
    "journal_markdown",
    "read_enemies",
    "roll_odds",
]
