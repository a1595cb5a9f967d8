"""A picture among the GM's notes, and what can be done with it or with a passage."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from engine.core.names import unused_name
from engine.pictures.gallery import Image, Picture, Pin
from engine.seats.view import player_view
from engine.showing import AddPictures, GiveHandout, PinPlace, RemovePicture, ShowPicture, TakeHandout
from ui.host import Host
from ui.kit.actions import action
from ui.kit.controls import control
from ui.kit.intents import send, set_to, show
from ui.kit.markup import Markup, h, join
from ui.kit.navigation import Navigator
from ui.kit.notices import Notices
from ui.kit.pages import Content, Page, View, sheet, tall_sheet
from ui.kit.widgets.buttons import button, chip, icon_button, primary
from ui.kit.widgets.faces import image, zoomable
from ui.kit.widgets.inputs import line
from ui.kit.widgets.layout import group, hint, section, takes_drops

from .taking import take_pictures


def figure(view: View, picture: Picture) -> Markup:
    gallery, name = view.campaign.gallery, picture.image.name
    is_shown, is_set = picture.id == gallery.shown, picture.id == gallery.backdrop
    showing = send(ShowPicture(None if is_shown else picture.id), "stay")
    label = "Take it down" if is_shown else "Show the players"
    tools = h(
        "span.chips",
        button(
            label,
            showing,
            "chip",
            icon="eye-off" if is_shown else "monitor",
            name=f"{label}: {name}",
            pressed=is_shown,
        ),
        button(
            "Set the stage",
            send(ShowPicture(None if is_set else picture.id, True), "stay"),
            "chip",
            icon="map",
            name=f"Set the stage: {name}",
            pressed=is_set,
        ),
        icon_button("ellipsis", f"More for {name}", show(PicturePage(picture.id))),
    )
    return h("span.figure-box", zoomable(picture.image), tools)


def figures(view: View, owner: int) -> Markup:
    return join(figure(view, one) for one in view.campaign.gallery.of(owner))


def on_paper(pictures: Iterable[Picture]) -> Markup:
    return join(h("span.figure-box", image(one.image)) for one in pictures)


def add_picture_button(owner: int) -> Markup:
    return takes_drops(button("Add a picture", _add(owner), icon="image"), "pictures")


@action(Host, Notices)
def _add(host: Host, notices: Notices, owner: int) -> None:
    def use(images: tuple[Image, ...]) -> None:
        if host.campaign_id == campaign:
            # Every pasted picture has the same name, and none is meant to replace another.
            names = [one.image.name for one in host.session.campaign.gallery.of(owner)]
            host.send(
                AddPictures(owner, tuple(replace(one, name=unused_name(one.name, names)) for one in images))
            )

    campaign = host.campaign_id
    host.device.choose_files(
        "pictures", lambda files: notices.answer(lambda: take_pictures(host.device, notices, files, use))
    )


def _places(view: View, picture: Picture) -> list[str]:
    campaign = view.campaign
    homes = (
        one for one in campaign.prep.kept if picture.owner in (one.id, *(scene.id for scene in one.outline))
    )
    scenes = [scene for home in homes for scene in home.outline if picture.owner in (home.id, scene.id)]
    now = player_view(view.session).table.places
    planned = (name for scene in scenes if scene.setup for name in scene.setup.place_names)
    return list(dict.fromkeys((*now, *planned, *(pin.place for pin in picture.pins))))


@tall_sheet("pictures.picture", keeps="nothing")
@dataclass(frozen=True)
class PicturePage(Page):
    """`place` is the one that a tap on the picture pins."""

    picture: int
    place: str = ""

    def draw(self, view: View) -> Content:
        picture = view.campaign.gallery.picture(self.picture)
        places, pinned = _places(view, picture), {pin.place for pin in picture.pins}
        place = self.place or next((one for one in places if one not in pinned), "")
        chips = [
            chip(
                one,
                set_to(self.field(lambda f: f.place), one),
                on=one == place,
                detail="pinned" * (one in pinned),
            )
            for one in places
        ]
        pins = [h("b.pin", pin.place, data_at=f"{pin.x} {pin.y}") for pin in picture.pins]
        spot = control("pad", "The map", _pin(picture.id, place)) if place else None
        body = join(
            h("div.pinning", image(picture.image), pins, control=spot, data_spot=bool(spot)),
            bool(places)
            and group(f"Tap the picture to pin {place}" if place else "Pick a place to move its pin", chips),
        )
        remove = icon_button("trash-2", "Remove the picture", send(RemovePicture(picture.id)))
        return Content(
            picture.image.name,
            body,
            primary("Give it as a handout", show(GivePage(picture=picture.id)), icon="gift"),
            remove,
        )


@action(Host, Navigator)
def _pin(host: Host, pages: Navigator, picture: int, place: str, face: int = 50_050) -> None:
    if host.send(PinPlace(picture, Pin(place, *divmod(face, 1000)))):
        pages.fill(pages.top(PicturePage).field(lambda f: f.place).change_to(""))


def give_button(text: str) -> Markup:
    return button("Give", show(GivePage(text)), "chip", icon="gift", name="Give it as a handout")


@sheet("pictures.give", keeps="nothing")
@dataclass(frozen=True)
class GivePage(Page):
    text: str = ""
    picture: int | None = None

    def draw(self, view: View) -> Content:
        campaign = view.campaign
        names = campaign.rules.heroes(campaign.game)
        takers: dict[int | None, str] = dict([(None, "Everyone"), *names.items()])
        given = [
            line(
                one.text[:60] or "A picture",
                icon_button(
                    "x", f"Take back from {takers.get(one.hero, 'a hero')}", send(TakeHandout(one.id), "stay")
                ),
                takers.get(one.hero),
            )
            for one in campaign.gallery.handouts[::-1]
        ]
        body = join(
            self.text and h("p.notes.aside-note", self.text),
            group(
                "Who keeps it",
                [
                    button(name, send(GiveHandout(self.text, self.picture, hero)))
                    for hero, name in takers.items()
                ],
            ),
            hint("It stays in their Book, on their own phone."),
            bool(given) and section("Given so far", given),
        )
        return Content("A handout", body)
