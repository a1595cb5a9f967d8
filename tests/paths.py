from pathlib import Path

ROOT = Path(__file__).parents[1]
SAVES = ROOT / "tests" / "saves"
FULL_TABLE = SAVES / "v1-full-table.json"
