import pytest

from engine.core.direction import isolated
from engine.doubledown.enemies.editing import AddEnemies
from engine.doubledown.table.enemy import StatBlock
from engine.journal.markdown import journal_markdown
from engine.session import Session

BRACKETS = str.maketrans("\u2067\u2069", "[]")


@pytest.mark.parametrize(
    "marked",
    [
        "Zoë is ahead of Goblin ×4, 18 to 7 🐉.",
        "Maren is ahead of [טרול], 18 to 7.",
        "Maren hits [טרול]. [דנה בת אור] takes 2 stress.",
        "[דנה] 18, [טרול] 7",
        "[טרול] ×4 · [טחנה]",
        "[غول] 2 is defeated.",
        "Maren hits [ג'ורג].",
        "Борис hits [טרול], Ольга hits [غول]",
        "Complication: [הגשר נופל, ויש 3 גובלינים]!",
        "[הגשר נופל. כולם רצים!]\nThen [טרול], 2 more.",
        "Bob[\u200f], 18 to 7.",
    ],
)
def test_each_name_is_set_apart_and_a_note_is_kept_whole(marked):
    shown = isolated(marked.replace("[", "").replace("]", ""))
    assert shown.translate(BRACKETS) == marked
    assert isolated(shown) == shown


@pytest.mark.parametrize("control", "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
def test_no_control_in_a_name_reaches_the_rest_of_the_line(control):
    assert isolated(f"Ma{control}ren is ahead.") == "Maren is ahead."


def test_the_journals_markdown_sets_names_apart_and_the_save_does_not():
    session = Session.start("The\u202e ford").apply(AddEnemies(StatBlock("טרול", 1, 1)), min)
    written = journal_markdown(session).translate(BRACKETS)
    assert written.startswith("# The ford\n")
    assert "[טרול]" in written
    assert "\u2067" not in repr(session)
