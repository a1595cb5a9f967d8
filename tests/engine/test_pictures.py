"""Emblems, pages of text, and who is shown what."""

from random import Random

import pytest

from engine.core.refusal import Refusal
from engine.exports import export_sessions, import_sessions
from engine.pictures.emblems import BY_WORD, emblem_for, hero_emblem
from engine.pictures.gallery import Image, Pin
from engine.pictures.paging import PAGE_LINES, pages_of
from engine.samples.dragon import dragon_fight
from engine.seats.seat import DISPLAY, Seat
from engine.seats.view import player_view
from engine.showing import AddPictures, GiveHandout, PinPlace, RemovePicture, SetFace, ShowPicture
from engine.staging import ReadAloud

MAP = Image("a" * 32, "The traitor's den.png", 800, 600)


def played(*commands, session=None):
    session = session or dragon_fight()
    for command in commands:
        session = session.apply(command, min)
    return session


@pytest.fixture
def mapped():
    session = played(AddPictures(0, (MAP,)))
    return session, session.campaign.gallery.pictures[0].id


@pytest.mark.parametrize(
    ("name", "word"),
    [("Young Red Dragon", "dragon"), ("BANDITS", "bandit"), ("Bog Troll 3", "troll"), ("Wolf pack", "wolf")],
)
def test_an_enemys_name_finds_its_emblem(name, word):
    assert emblem_for(name) == BY_WORD[word]


@pytest.mark.parametrize("name", ["Dragon Slayer", "Wolfgang", "Rathbone", "Ser Aldo of the Wolf", "龍", ""])
def test_no_name_gets_a_wrong_beast(name):
    assert emblem_for(name) not in (BY_WORD["dragon"], BY_WORD["wolf"], BY_WORD["rat"])


def test_a_hero_is_drawn_by_their_gear_and_never_as_their_pet():
    assert hero_emblem("Odile", ("Tame Wolf", "Rusty Axe")) == BY_WORD["axe"]
    assert hero_emblem("Odile", ("Tame Wolf",)) == ""


def test_copies_share_a_face_and_a_monogram_is_a_choice():
    campaign = played(SetFace("Bandit 2", emblem="monogram")).campaign
    assert campaign.look("Bandit 1") == campaign.look("bandit") == ("B", "", "")


@pytest.mark.parametrize("seed", range(20))
def test_pages_lose_no_letter_and_none_is_too_tall(seed):
    pieces = ("\n", "\n\n", "A tide. ", "salt ", "W" * 900, "龍。")
    text = "".join(Random(seed).choices(pieces, (9, 2, 20, 60, 0.3, 5), k=500))
    pages = pages_of(text)
    assert "".join("".join(pages).split()) == "".join(text.split())
    assert max(len(page.splitlines()) for page in pages) <= PAGE_LINES


def test_a_picture_is_the_gms_until_it_is_shown_and_its_name_always_is(mapped):
    session, picture = mapped
    assert MAP.file not in repr(player_view(session))
    shown = played(PinPlace(picture, Pin("The secret door", 5, 5)), ShowPicture(picture), session=session)
    view = repr(player_view(shown))
    assert (MAP.file in view, "traitor" in view, "secret door" in view) == (True, False, False)
    for command in (ShowPicture(), ReadAloud("Fog."), RemovePicture(picture)):
        assert MAP.file not in repr(player_view(played(command, session=shown)))


def test_a_handout_is_its_own_heros_alone_and_outlives_its_picture(mapped):
    session, picture = mapped
    first, second, *_ = session.campaign.rules.heroes(session.campaign.game)
    gift = GiveHandout("Trust nobody.", picture, first)
    session = played(gift, session=session)
    with pytest.raises(Refusal, match="They have that already"):
        played(gift, session=session)
    (session,) = import_sessions(export_sessions([played(RemovePicture(picture), session=session)]).encode())
    for seat in (Seat(first), Seat(second), DISPLAY):
        view = repr(player_view(session, seat))
        assert ("Trust nobody" in view) == (MAP.file in view) == (seat == Seat(first))
