"""A marker in every text of the state that is not listed here as public reaches no player.

So a new field is tested as a secret until someone says that it is not one.
"""

from dataclasses import fields, is_dataclass, replace

import pytest

from engine.core.play import Event
from engine.journal.markdown import journal_markdown
from engine.journal.nights import nights_of
from engine.journal.recap import recap
from engine.pictures.gallery import Image
from engine.request import Request
from engine.seats.seat import DISPLAY, Seat
from engine.seats.view import player_view
from engine.session import Session
from engine.showing import AddPictures
from tests.engine.random_play import SECRET, random_play
from tests.ui.device import FakeDevice
from ui.display.display import display
from ui.games import SCREENS
from ui.kit.pages import View


def public_parts(campaign):
    """Whole records that players may know, but for their notes, and (record, field) for single texts."""
    game, checks = campaign.game, campaign.checks
    yield from ((campaign, "name"), (campaign, "read_aloud"), checks.solo)
    gallery = campaign.gallery
    yield from (
        (one.image, "file") for one in gallery.pictures if one.id in (gallery.shown, gallery.backdrop)
    )
    yield from (one for face in gallery.faces for one in ((face, "emblem"), (face.portrait, "file")))
    # Whose handout goes to whom has a test of its own.
    yield from gallery.handouts
    if check := checks.scene:
        yield from (
            (act, name)
            for act in check.acts[: check.number]
            for name in ("stakes", "raised", "attempt", "leader", "lines")
        )
        yield from [] if check.is_name_secret else [(check, "name")]
    yield from game.heroes
    if game.kind == "osrplus":
        yield from (
            (game, "shared_tags"),
            (game, "scene_places"),
            *(one for one in game.clocks if not one.secret),
        )
        yield from (one for one in game.conditions if one.on in campaign.rules.heroes(game))
        return
    present, heroes = game.scene.members if game.scene else (), campaign.rules.heroes(game)
    yield from (game.scene, (game, "stat_names"), *(clock for clock in game.clocks if not clock.secret))
    yield from (one for one in game.conditions if one.on in {*present, *heroes})
    yield from game.side_sheets if game.uses("side_sheets") else ()
    for enemy in (one for one in game.enemies if one.id in present):
        yield enemy if campaign.show_enemy_numbers else (enemy.block, "name")
    for effort in game.roll.efforts if game.roll else ():
        yield effort if campaign.show_enemy_numbers or not effort.is_enemy else (effort, "name")


def marked(value, public, found, *, is_public=False):
    """`found` gathers the fields that got a marker."""
    if isinstance(value, tuple):
        return tuple(marked(one, public, found, is_public=is_public) for one in value)
    if isinstance(value, Request):
        # What a hero is trying is their own seat's, which has a test of its own.
        return replace(value, text=marked(value.command, public, found).text, trying="")
    if not is_dataclass(value):
        return f"{SECRET} {value}" if isinstance(value, str) and not is_public else value
    is_public = is_public or id(value) in public or (isinstance(value, Event) and not value.secret)
    changes = {}
    for field in fields(value):
        if "Literal" not in str(field.type) or "str" in str(field.type).split("Literal")[0]:
            shown = field.name != "notes" and (is_public or (id(value), field.name) in public)
            changes[field.name] = new = marked(getattr(value, field.name), public, found, is_public=shown)
            if isinstance(new, str) and new != getattr(value, field.name):
                found.add(f"{type(value).__name__}.{field.name}")
    return replace(value, **changes)


def with_markers(session, found):
    campaign = session.campaign
    # The GM's words for the players are kept in events that are otherwise secret.
    memory = replace(
        campaign.memory,
        notes=tuple(replace(one, secret=True) for one in campaign.memory.notes),
        nights=tuple(replace(one, players_recap=0, name="") for one in campaign.memory.nights),
    )
    campaign = replace(campaign, memory=memory)
    public = {(id(p[0]), p[1]) if isinstance(p, tuple) else id(p) for p in public_parts(campaign)}
    public |= {id(one) for one in memory.nights}
    journal = replace(session.journal, pages=marked(session.journal.pages, public, found))
    return Session(marked(campaign, public, found), journal)


def for_players(session):
    campaign = session.campaign
    yield display(View(FakeDevice(), None, {}, None, None), player_view(session)).body
    for seat in (DISPLAY, *map(Seat, campaign.rules.heroes(campaign.game))):
        yield repr(player_view(session, seat))
    yield from (repr(recap(session, night, secrets=False)) for night in nights_of(session))
    yield journal_markdown(session, for_players=True)
    yield SCREENS[campaign.game.kind].papers(campaign)["Hero sheets"]


@pytest.mark.parametrize(
    ("game", "own"),
    [
        (
            "doubledown",
            {"Hero.notes", "StatBlock.name", "StatBlock.notes", "EnemyTag.name", "Clock.name"},
        ),
        ("osrplus", {"Adventurer.notes"}),
    ],
)
def test_no_marker_reaches_a_seat_the_display_the_players_recap_or_their_paper(game, own):
    found = set()
    for seed in range(2):
        played = [after for _, _, after in random_play(game, seed, 500) if isinstance(after, Session)]
        for session in played[::12]:
            session = session.apply(AddPictures(0, (Image("map", "Map", 9, 9),)), min)
            for text in for_players(with_markers(session, found)):
                assert SECRET not in text, text[max(0, text.find(SECRET) - 80) :][:160]
    assert found >= own | {
        "SceneCheck.name",
        "Cue.situation",
        "Stakes.clean",
        "Scene.name",
        "Event.text",
        "Image.name",
    }
