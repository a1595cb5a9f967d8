"""The `adventure_notes` cases: what is read from a GM's notes, and what the GM and the players then see."""

import html
import re

from engine.adventures.reading import read_adventure
from engine.doubledown.prep.encounter import fight_in
from engine.session import Session
from ui.adventures.notes import notes_on_paper
from ui.adventures.rendering import Slot, rendered


def adventure_notes(case):
    campaign = Session.start("A rule case").campaign
    dialect = campaign.rules.dialect(campaign.game)
    adventure = read_adventure(case["text"], dialect, case.get("file_name", "")).adventure
    fights = [fight_in(scene.setup) for scene in adventure.scenes]
    foes = [foe for fight in fights for foe in fight.foes]
    notes = [adventure.notes, *(scene.notes for scene in adventure.scenes)]
    return {
        "title": adventure.name,
        "scenes": [scene.name for scene in adventure.scenes],
        "people": [person.name for person in adventure.people],
        "enemies": [[foe.block.name, foe.count, foe.place or None, foe.hidden] for foe in foes],
        "health": {foe.block.name: foe.block.health for foe in foes},
        "places": [place for fight in fights for place in fight.places],
        "clocks": [[clock.name, clock.size] for fight in fights for clock in fight.clocks],
        "aloud": [said for text in notes for said in aloud(text)],
        "shown": " ".join(" ".join(map(shown, notes)).split()),
    }


def aloud(notes):
    return [one.text for one in rendered(notes) if isinstance(one, Slot) and one.kind == "aloud"]


def met(found, expected):
    """What was found, in the terms of a case's `expect`."""
    texts = {
        "shows": [one for one in expected.get("shows", ()) if one in found["shown"]],
        "hides": [one for one in expected.get("hides", ()) if one not in found["shown"]],
    }
    return {key: (found | texts)[key] for key in expected}


def shown(notes):
    """As the GM reads them, with every fold open."""
    markup = str(notes_on_paper(notes))
    spaced = re.sub(r"</?(?:p|li|div|t[dh]|br|summary|pre|aside)\b[^>]*>", " ", markup)
    return " ".join(html.unescape(re.sub("<[^>]*>", "", spaced)).split())
