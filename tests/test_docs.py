import re
from pathlib import Path

from engine import api

ROOT = Path(__file__).parent.parent


def test_every_public_name_is_documented():
    text = (ROOT / "docs" / "library.md").read_text("utf-8")
    assert [name for name in api.__all__ if not re.search(f"`{name}[`(.]", text)] == []


def test_every_link_between_pages_leads_somewhere():
    links = [
        page.parent / target.partition("#")[0]
        for page in (ROOT / "README.md", *(ROOT / "docs").glob("*.md"))
        for target in re.findall(r"\]\((?!https?:|#)([^)]+)\)", page.read_text("utf-8"))
    ]
    assert [link for link in links if not link.exists()] == []
    assert {link.resolve() for link in links} >= set((ROOT / "docs").glob("*.md"))
