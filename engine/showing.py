"""Pictures, faces and handouts: keeping them, and putting them before the players."""

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace
from typing import Annotated

from .campaign import Campaign, CampaignCommand
from .core.limits import Count, Id, Name, Notes, OptionalName
from .core.play import Play
from .core.refusal import Refusal
from .core.rows import find, put, without
from .core.words import counted
from .pictures.gallery import MAX_PICTURES, Face, Gallery, Handout, Image, Picture, Pin, face_key
from .pictures.paging import pages_of


class GalleryCommand(CampaignCommand, ABC):
    def run(self, campaign: Campaign, play: Play) -> Campaign:
        return replace(campaign, gallery=self.changed(campaign.gallery, campaign, play))

    @abstractmethod
    def changed(self, gallery: Gallery, campaign: Campaign, play: Play) -> Gallery: ...


@dataclass(frozen=True)
class AddPictures(GalleryCommand):
    """One with the name of a picture that its `owner` has takes that one's place, and keeps its pins."""

    owner: Id
    images: Annotated[tuple[Image, ...], Count(MAX_PICTURES, "pictures", least=1)]

    def changed(self, gallery: Gallery, campaign: Campaign, play: Play) -> Gallery:
        if self.owner and self.owner not in campaign.prep.ids:
            raise Refusal("What that picture was for is no longer here.")
        pictures = gallery.pictures
        for image in self.images:
            old = next(
                (one for one in pictures if (one.owner, one.image.name) == (self.owner, image.name)), None
            )
            pictures = put(
                pictures, replace(old, image=image) if old else Picture(play.new_id(), self.owner, image)
            )
        if pictures != gallery.pictures:
            play.note("prepared", f"Added {counted(len(self.images), 'picture')}.")
        return replace(gallery, pictures=pictures)


@dataclass(frozen=True)
class RemovePicture(GalleryCommand):
    picture: Id

    def changed(self, gallery: Gallery, campaign: Campaign, play: Play) -> Gallery:
        play.note("prepared", f"The picture {gallery.picture(self.picture).image.name} is removed.")
        return gallery.keeping(without(gallery.pictures, self.picture))


@dataclass(frozen=True)
class PinPlace(GalleryCommand):
    picture: Id
    pin: Pin

    def changed(self, gallery: Gallery, campaign: Campaign, play: Play) -> Gallery:
        old = gallery.picture(self.picture)
        play.note("prepared", f"{self.pin.place} is pinned on {old.image.name}.")
        others = (one for one in old.pins if one.place.casefold() != self.pin.place.casefold())
        return replace(gallery, pictures=put(gallery.pictures, replace(old, pins=(*others, self.pin))))


@dataclass(frozen=True)
class ShowPicture(CampaignCommand):
    """Fill the stage with it or, `as_backdrop`, lay it under the scene. With None, take that down."""

    picture: Id | None = None
    as_backdrop: bool = False

    def run(self, campaign: Campaign, play: Play) -> Campaign:
        gallery = campaign.gallery
        if self.picture == (gallery.backdrop if self.as_backdrop else gallery.shown):
            return campaign
        name = self.picture and gallery.picture(self.picture).image.name
        play.note("read_aloud", f"Shown to the players: {name}." if name else "The picture is taken down.")
        if self.as_backdrop:
            return replace(campaign, gallery=replace(gallery, backdrop=self.picture, shown=None))
        text = "" if self.picture else campaign.read_aloud
        return replace(campaign, gallery=replace(gallery, shown=self.picture), read_aloud=text)


@dataclass(frozen=True)
class TurnPage(GalleryCommand):
    page: int

    def changed(self, gallery: Gallery, campaign: Campaign, play: Play) -> Gallery:
        if self.page not in range(len(pages_of(campaign.read_aloud))):
            raise Refusal("That text has no such page.")
        play.note("read_aloud", f"The display turns to page {self.page + 1}.")
        return replace(gallery, page=self.page)


@dataclass(frozen=True)
class LightStage(GalleryCommand):
    is_light: bool

    def changed(self, gallery: Gallery, campaign: Campaign, play: Play) -> Gallery:
        play.note("settings_changed", f"The display is {'light' if self.is_light else 'dark'}.")
        return replace(gallery, is_light=self.is_light)


@dataclass(frozen=True)
class SetFace(GalleryCommand):
    """For a `hero`, or else for whoever has this `name`. With no emblem or portrait, the app chooses."""

    name: Name
    hero: Id = 0
    emblem: OptionalName = ""
    portrait: Image | None = None

    def changed(self, gallery: Gallery, campaign: Campaign, play: Play) -> Gallery:
        name = campaign.rules.heroes(campaign.game).get(self.hero) if self.hero else self.name
        if not name:
            raise Refusal("That hero is not in play.")
        play.note("prepared", f"{name} has a new face.")
        face = Face(face_key(name, self.hero), self.emblem, self.portrait)
        others = tuple(one for one in gallery.faces if one.whose != face.whose)
        return replace(gallery, faces=(*others, face) if self.emblem or self.portrait else others)


@dataclass(frozen=True)
class GiveHandout(GalleryCommand):
    """A passage or a picture, for one `hero`'s player to keep, or for everyone."""

    text: Notes = ""
    picture: Id | None = None
    hero: Id | None = None

    def changed(self, gallery: Gallery, campaign: Campaign, play: Play) -> Gallery:
        names, text = campaign.rules.heroes(campaign.game), self.text.strip()
        image = gallery.picture(self.picture).image if self.picture else None
        if not (text or image) or (self.hero and self.hero not in names):
            raise Refusal("A handout needs words or a picture, and someone in play to go to.")
        new = Handout(play.new_id(), text, image and replace(image, name="A handout"), self.hero)
        if any(replace(one, id=new.id) == new for one in gallery.handouts):
            raise Refusal("They have that already.")
        what = f"“{text}”" if text else "a picture"
        stop = "" if text.endswith((".", "!", "?")) else "."
        if self.hero:
            play.note("handed_out", f"Given to {names[self.hero]} alone: {what}{stop}", self.hero)
        else:
            play.announce("handed_out", f"Given to everyone: {what}{stop}")
        return replace(gallery, handouts=(*gallery.handouts, new))


@dataclass(frozen=True)
class TakeHandout(GalleryCommand):
    handout: Id

    def changed(self, gallery: Gallery, campaign: Campaign, play: Play) -> Gallery:
        play.note("handed_out", "A handout is taken back.")
        return replace(
            gallery, handouts=without(gallery.handouts, find(gallery.handouts, self.handout, "handout").id)
        )
