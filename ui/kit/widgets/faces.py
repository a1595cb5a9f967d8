"""Faces and pictures. The browser fills in the pixels of each <img> that names a file."""

from functools import lru_cache

from engine.pictures.gallery import Image, Look
from ui.kit.markup import EMPTY, Markup, h

SPARKS = 14


@lru_cache(maxsize=256)
def face(look: Look) -> Markup:
    """It stands beside a name, so it is not read aloud. Its letter is drawn by the style sheet."""
    portrait = look.portrait and h("img", alt="", data_picture=look.portrait)
    style = f"i.visage.emblem.e-{look.emblem}" if look.emblem else "i.visage"
    return h(style, portrait, data_letter=look.letter, aria_hidden="true")


def image(one: Image) -> Markup:
    return h("img", alt=one.name, data_picture=one.file, width=one.width, height=one.height)


def zoomable(one: Image) -> Markup:
    return h("button.zooms", image(one), type="button", data_zoom=True, aria_label=f"Zoom in on {one.name}")


def cheer(name: str) -> Markup:
    """For a double down that pays. It passes over the page, and takes no tap."""
    sparks = [h("i") for _ in range(SPARKS)]
    return h("div.cheer", sparks, h("strong", "It pays!"), aria_hidden="true") if name else EMPTY
