"""A marker is planted in every form that is the GM's, at every depth. None reaches the players."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.adventures.editing import AddAdventure, DeleteScene, WriteScene
from engine.adventures.notes.aloud import read_aloud
from engine.adventures.notes.text import plain_text
from engine.journal.markdown import journal_markdown
from engine.journal.nights import nights_of
from engine.journal.recap import recap
from engine.seats.seat import Seat
from engine.seats.view import player_view
from engine.staging import PlayScene, ReadAloud
from tests.engine.helpers import DoubleDownGame
from tests.notes_cases import aloud

from .test_text import QUICK, read

SECRET = "XYZZY"
IN_A_LINE = [
    "%%XYZZY%%",
    "<!-- XYZZY -->",
    "[[XYZZY|the innkeeper]]",
    "[[People/XYZZY#Past|the innkeeper]]",
    "[the innkeeper](XYZZY.md)",
    "[the innkeeper](People/Count XYZZY.md)",
    '[the innkeeper](https://example.test "XYZZY")',
    "![[XYZZY.png]]",
    "![XYZZY](a.png)",
    '<img src="a.png" alt="XYZZY">',
    '<span class="secret">XYZZY</span>',
    "^[XYZZY]",
    "[^XYZZY]",
    "||XYZZY||",
    "~~XYZZY~~",
    "**DM note:** XYZZY",
    "(GM only: XYZZY)",
    "%%XYZZY",
    "[[XYZZY|the inn",
]
BLOCKS = [
    *(f"> [!{kind}\n> XYZZY" for kind in ("secret]", "warning]+", "note] XYZZY", "gm]-", "SECRET]- GM only")),
    *(f"> {label} XYZZY" for label in ("**DM note:**", "**DM note**:", "TIP:", "*Secret:*", "__Trap.__")),
    "> ##### XYZZY\n> XYZZY",
    "> | XYZZY |\n> |---|\n> | XYZZY |",
    "%%\n\n## XYZZY\n\n> XYZZY\n\n%%",
    "<!--\n\n## XYZZY\n\n> XYZZY\n\n-->",
    "{{note\nXYZZY\n\n> XYZZY\n}}",
    "{{monster,frame\n## XYZZY\n}}",
    '<div class="secret">\n\n> XYZZY\n\n</div>',
    "<details><summary>XYZZY</summary>\nXYZZY\n</details>",
    "```\nXYZZY\n```",
    "```ad-secret\n> XYZZY\n```",
    "> [!secret]\n> > [!quote]\n> > XYZZY",
]


def quoted(text):
    return "\n".join(f"> {line}" for line in text.split("\n"))


AROUND = [
    lambda text: quoted(f"Fog.\n\n{text}"),
    lambda text: quoted(f"Fog.\n{text}"),
    lambda text: quoted(f"[!readaloud] Now\nFog.\n\n{text}"),
    lambda text: "{{descriptive\nFog.\n\n" + text + "\n}}",
    lambda text: f'<div class="read-aloud">\n\nFog.\n\n{text}\n\n</div>',
    lambda text: "- First\n\n" + "\n".join(f"  {line}" for line in text.split("\n")),
    lambda text: f"> Fog.\n\nThen:\n\n{text}",
]
forms = st.sampled_from([*BLOCKS, *(f"A bell rings. {one}" for one in IN_A_LINE)])


@pytest.mark.parametrize("form", [*BLOCKS, *(f"**Read aloud:** A bell rings. {one}" for one in IN_A_LINE)])
def test_no_form_is_read_aloud_by_itself_or_inside_any_passage(form):
    for notes in (form, *(around(form) for around in AROUND)):
        assert SECRET not in repr(aloud(notes)), notes
        assert aloud(notes) == read_aloud(notes)
    assert all("Fog." in aloud(around(form))[0] for around in AROUND[:2])


@QUICK
@given(forms, st.lists(st.sampled_from(AROUND), min_size=1, max_size=4))
def test_no_marker_reaches_a_seat_the_display_the_recap_or_the_players_journal(form, depths):
    for around in depths:
        form = around(form)
    game = DoubleDownGame()
    game.hero("Ana")
    game.do(AddAdventure(read(f"# Mill\n## The {SECRET}\n> Rain.\n\nSo:\n\n{form}")))
    scene = game.campaign.prep.kept[0].scenes[0]
    assert SECRET in scene.notes
    game.do(PlayScene(scene.id))
    for text in aloud(scene.notes):
        game.do(ReadAloud(text))
        views = [player_view(game.session), player_view(game.session, Seat(game["Ana"].id))]
        assert [one.campaign.read_aloud for one in views] == [text, text]
        assert SECRET not in repr(views)
    nights = nights_of(game.session)
    assert SECRET not in repr([recap(game.session, night, secrets=False) for night in nights])
    assert SECRET not in journal_markdown(game.session, for_players=True)


@pytest.mark.parametrize("form", BLOCKS)
def test_the_gm_still_reads_it(form):
    assert SECRET in plain_text(form)


@pytest.mark.parametrize(
    ("edited", "stays"),
    [
        ("> He smiles.", False),
        ("> He smiles. %%He is the killer.%%", False),
        ("> [!secret]\n> He smiles. He is the killer.", False),
        ("", False),
        ("Wait first.\n\n> He **smiles**. He is the killer.", True),
        (None, False),
    ],
)
def test_a_spoiler_that_is_cut_from_the_notes_leaves_the_display(edited, stays):
    game = DoubleDownGame()
    game.do(WriteScene("Inn", "> He smiles. He is the killer."), ReadAloud("He smiles. He is the killer."))
    scene = game.campaign.prep.kept[0].scenes[0].id
    game.do(DeleteScene(scene) if edited is None else WriteScene("Inn", edited, scene=scene))
    assert bool(player_view(game.session).campaign.read_aloud) is stays


def test_text_that_never_came_from_the_notes_stays_up_while_they_are_edited():
    game = DoubleDownGame()
    game.do(WriteScene("Inn", "> Fog."), ReadAloud("Last time, the mill burned."))
    game.do(WriteScene("Inn", "Rain.", scene=game.campaign.prep.kept[0].scenes[0].id))
    assert game.campaign.read_aloud == "Last time, the mill burned."
