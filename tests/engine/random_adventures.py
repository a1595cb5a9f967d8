"""The moves of random play that write and run adventures."""

from dataclasses import replace

from engine import showing, staging
from engine.adventures import editing
from engine.adventures.adventure import Adventure, Person, PlannedAct, Scene
from engine.adventures.revising import ReviseAdventure
from engine.checks.state import Cue
from engine.devices.merging import TakePrep
from engine.doubledown.prep.encounter import Fight, Foe
from engine.formats.commands import command_data
from engine.osrplus.setting import Setting
from engine.pictures.gallery import Image, Pin
from engine.scenery.clock import PlannedClock
from engine.sharing import SharedAdventure


class AdventureMoves:
    """All that is for the GM's eyes alone holds the word `secret`."""

    def __init__(self, player, secret):
        self.player, self.secret = player, secret
        self.prep, self.kind = player.campaign.prep, player.campaign.game.kind

    def acts(self):
        return tuple(PlannedAct(one, Cue(self.secret, "Deft", self.secret)) for one in self.player.stakes())

    def fight(self):
        """Now and then for the wrong game."""
        p = self.player
        if p.chance(0.7 if self.kind == "osrplus" else 0.03):
            return Setting(p.some(p.name, 2), (PlannedClock(self.secret, secret=True, each_act=True),))
        if not p.chance(0.8 if self.kind == "doubledown" else 0.05):
            return None
        foes = p.some(lambda: Foe(p.block(), p.number(1, 2), p.chance(0.3), p.one("", "Ana")), 2)
        return Fight(foes, p.some(p.name, 2), p.some(lambda: PlannedClock(self.secret, secret=True), 1))

    def whole(self):
        scene = Scene(0, self.secret, self.secret, self.acts(), self.fight())
        return Adventure(
            0, self.secret, self.secret, (scene,), (Person(0, "Sable", self.secret, self.fight()),)
        )

    def all(self):
        p, secret, adventures = self.player, self.secret, self.prep.adventures
        scenes = [scene for one in adventures for scene in one.scenes]
        people = [person for one in adventures for person in one.people]

        def home():
            return p.one(0, p.id(adventures))

        return [
            lambda: editing.AddAdventure(self.whole()),
            lambda: SharedAdventure(self.whole(), self.kind),
            lambda: editing.WriteAdventure(secret, secret, p.maybe(home())),
            lambda: editing.DeleteAdventure(p.id(adventures), p.chance()),
            lambda: editing.WriteScene(
                secret, secret, p.maybe(self.acts()), self.fight(), p.maybe(p.id(scenes), 0.3), home()
            ),
            lambda: editing.CopyScene(p.id(scenes)),
            lambda: editing.MoveScene(p.id(scenes), home(), p.maybe(p.id(scenes))),
            lambda: editing.DeleteScene(p.id(scenes), p.chance()),
            lambda: editing.MarkScene(p.id(scenes), p.chance()),
            lambda: editing.WritePerson(
                p.name(), secret, self.fight(), p.maybe(p.id(people)), home(), p.chance()
            ),
            lambda: editing.RemovePerson(p.id(people)),
            *[
                lambda: staging.PlayScene(
                    p.id(scenes), p.one(None, None, "action", "check", "talk"), p.chance()
                )
            ]
            * 2,
            lambda: staging.PlayScene(self.prep.current or 0, p.one("action", "check", "talk")),
            lambda: staging.BringIn(p.id(scenes), p.one("action", "check")),
            *[lambda: staging.FightPerson(p.id(people))] * 2,
            *[staging.FinishScene] * 2,
            staging.PutAdventureAway,
            lambda: staging.ReadAloud(p.one("", "Fog.")),
            lambda: ReviseAdventure(replace(p.one(*adventures or [self.whole()]), notes=p.name())),
            lambda: TakePrep((command_data(editing.WriteAdventure(secret, secret)),)),
            *self.pictures(),
        ]

    def pictures(self):
        p, gallery = self.player, self.player.campaign.gallery
        heroes = list(p.campaign.rules.heroes(p.campaign.game))

        def image():
            return Image(f"{p.number(1, 9)}abc", f"{self.secret} {p.number(1, 3)}", 640, 480)

        return [
            lambda: showing.AddPictures(p.one(0, *self.prep.ids), (image(),)),
            lambda: showing.RemovePicture(p.id(gallery.pictures)),
            lambda: showing.PinPlace(p.id(gallery.pictures), Pin(p.name(), 10, 90)),
            lambda: showing.ShowPicture(p.maybe(p.id(gallery.pictures)), p.chance()),
            lambda: (
                showing.TurnPage(1 - gallery.page)
                if len(p.campaign.read_aloud) > 99
                else staging.ReadAloud("Fog.\n" * 40)
            ),
            lambda: showing.LightStage(p.chance()),
            lambda: showing.SetFace(p.name(), p.one(0, *heroes), p.one("", "monogram"), p.maybe(image())),
            lambda: showing.GiveHandout("A letter.", p.maybe(p.id(gallery.pictures)), p.one(None, *heroes)),
            lambda: showing.TakeHandout(p.id(gallery.handouts)),
        ]
