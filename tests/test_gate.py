import json
import subprocess
from pathlib import Path

from table_stakes.builder.tools import bundle


def test_the_gms_device_hears_only_what_is_genuine_new_small_and_not_too_frequent(tmp_path):
    bundle(Path(__file__).with_name("gate_probe.js"), tmp_path / "probe.cjs")
    printed = subprocess.run(["node", tmp_path / "probe.cjs"], check=True, capture_output=True).stdout
    assert json.loads(printed) == {
        "repeated": 1,
        "altered": 0,
        "reflected": 0,
        "another seat's": 0,
        "another table's": 0,
        "oversized": 0,
        "a flood": 80,
        "a second later": 40,
    }
