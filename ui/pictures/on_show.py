"""For the GM's dock: what the players are being shown, and the tap that takes it down."""

from engine.campaign import Campaign
from engine.pictures.paging import pages_of
from engine.showing import ShowPicture, TurnPage
from engine.staging import ReadAloud
from ui.kit.intents import send
from ui.kit.markup import EMPTY, Markup, h, join
from ui.kit.widgets.buttons import icon, icon_button


def on_show(campaign: Campaign) -> Markup:
    gallery, pages = campaign.gallery, pages_of(campaign.read_aloud)
    if gallery.shown:
        what, down = gallery.picture(gallery.shown).image.name, send(ShowPicture(), "stay")
    elif pages:
        what, down = f"“{pages[min(gallery.page, len(pages) - 1)][:80]}”", send(ReadAloud(), "stay")
    else:
        return EMPTY

    def turn(picture: str, name: str, page: int) -> Markup:
        return icon_button(picture, name, send(TurnPage(page), "stay") if page in range(len(pages)) else None)

    turns = len(pages) > 1 and join(
        turn("chevron-left", "Page before", gallery.page - 1),
        f"{gallery.page + 1}/{len(pages)}",
        turn("chevron-right", "Next page", gallery.page + 1),
    )
    return h(
        "div.prompt.on-show",
        icon("monitor"),
        h("p", f"On show: {what}"),
        turns,
        icon_button("eye-off", "Take down what is on show", down),
    )


def backdrop_tool(campaign: Campaign) -> Markup:
    """It stays for a whole fight, so it takes no row of its own."""
    if not (backdrop := campaign.gallery.backdrop):
        return EMPTY
    name = f"On the stage: {campaign.gallery.picture(backdrop).image.name}. Take it down"
    return icon_button("map", name, send(ShowPicture(as_backdrop=True), "stay"))
