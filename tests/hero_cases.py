"""The rule cases of heroes who are pasted or opened."""

from base64 import b64decode

from engine.doubledown.heroes.arrivals import BringHeroes
from engine.doubledown.heroes.reader.files import check_file_size, is_pdf
from engine.doubledown.heroes.reader.pdf import read_pdf
from engine.doubledown.heroes.reader.text import read_party
from engine.doubledown.heroes.reader.updates import settled
from engine.doubledown.table.hero import STATS
from engine.formats.text import read_text
from engine.session import Session


def hero_text(case):
    return _brought(read_party(case["text"], STATS).heroes)


def hero_file(case):
    check_file_size(len(raw := b64decode(case["base64"])))
    if is_pdf(raw):
        return _brought(read_pdf(raw, STATS))
    return hero_text({"text": read_text(raw, case.get("encoding"))})


def _brought(written):
    session = Session.start("A rule case")
    command = BringHeroes(tuple(settled(hero, session.campaign.table).arrival() for hero in written))
    return {"heroes": list(map(_facts, session.apply(command, None).campaign.table.heroes))}


def _facts(hero):
    return {
        "name": hero.name,
        "stats": dict(zip(STATS, hero.stats, strict=True)),
        "tags": [[tag.name, tag.level] for tag in hero.tags if tag.name],
        "exhausted": [tag.name for tag in hero.tags if tag.exhausted],
        "stress": hero.stress,
        "experience": hero.experience,
    }
