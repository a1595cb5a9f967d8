"""Choosing someone's face."""

from dataclasses import dataclass

from engine.core.folding import folded
from engine.pictures.emblems import BY_WORD
from engine.pictures.gallery import MONOGRAM, Image, Look
from engine.showing import SetFace
from ui.host import Host
from ui.kit.actions import action
from ui.kit.intents import send, show, submit
from ui.kit.markup import Markup, h, join
from ui.kit.navigation import Navigator
from ui.kit.notices import Notices
from ui.kit.pages import Content, Page, View, tall_sheet
from ui.kit.widgets.buttons import button, icon, primary
from ui.kit.widgets.faces import face
from ui.kit.widgets.inputs import search_box
from ui.kit.widgets.layout import hint, takes_drops

from .taking import PORTRAIT_SIDE, take_pictures

AT_A_TIME = 35


def face_button(view: View, name: str, hero: int = 0) -> Markup:
    return button(
        face(view.campaign.look(name, hero)), show(FacePage(name, hero)), "round", name=f"Face of {name}"
    )


@tall_sheet("pictures.face", keeps="nothing")
@dataclass(frozen=True)
class FacePage(Page):
    name: str
    hero: int = 0
    query: str = ""

    def draw(self, view: View) -> Content:
        now, query = view.campaign.look(self.name, self.hero), folded(self.query.strip())
        words = [*BY_WORD] if self.hero else [*BY_WORD][::-1]
        found = {BY_WORD[word]: word for word in reversed(words) if query in word or query in BY_WORD[word]}

        def choice(emblem: str, label: str) -> Markup:
            look = Look(now.letter, "" if emblem == MONOGRAM else emblem)
            return button(
                face(look),
                send(SetFace(self.name, self.hero, emblem)),
                "tile",
                name=label,
                pressed=look == now,
            )

        tiles = [choice(emblem, word.capitalize()) for emblem, word in [*found.items()][::-1][:AT_A_TIME]]
        body = join(
            search_box(view, self.field(lambda f: f.query), "Wolf, witch, anchor…"),
            h("div.emblems", choice(MONOGRAM, "Monogram"), tiles),
            hint("Emblems are from game-icons.net. Players see the face of anyone who is in the scene."),
        )
        # A seat's own page picks its file, which it has and the GM's device has not.
        portrait = (
            takes_drops(primary("A portrait", _portrait(self.name, self.hero), icon="camera"), "pictures")
            if view.campaign_id
            else h("button.primary", icon("camera"), "A portrait", type="button", data_portrait=True)
        )
        footer = join(button("Let the app choose", send(SetFace(self.name, self.hero))), portrait)
        return Content(f"{self.name}'s face", body, footer, face(now))


@action(Host, Navigator, Notices)
def _portrait(host: Host, pages: Navigator, notices: Notices, name: str, hero: int) -> None:
    def use(images: tuple[Image, ...]) -> None:
        if host.campaign_id == campaign:
            is_open = isinstance(pages.frames[-1].form, FacePage)
            submit(host, pages, SetFace(name, hero, portrait=images[0]), "close" if is_open else "stay")

    campaign = host.campaign_id
    host.device.choose_files(
        "pictures", lambda files: take_pictures(host.device, notices, files[:1], use, side=PORTRAIT_SIDE)
    )
