"""A page with nothing of the GM's around it."""

from ui.kit.pages import Content
from ui.platform.painter import Drawing, Region

from .markup import h, join

NAME = "Table Stakes"


def bare(content: Content, visit: object = None) -> Drawing:
    top = Region(join(h("div.title", h("h1", content.title)), content.tools))
    regions = dict.fromkeys(("pane", "dock", "sheet"), Region("")) | {
        "top": top,
        "main": Region(content.body, visit),
    }
    return Drawing(f"{content.title} · {NAME}", regions, bare=True)
