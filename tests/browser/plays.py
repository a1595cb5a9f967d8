"""Steps that every browser plays, by accessible names alone. `gm` is a Phone or a Window."""

# Put off, so that the script returns before its page can go.
BACK = "void setTimeout(() => history.back())"
HEADING = "(document.getElementById('sheet-title') ?? document.querySelector('h1')).textContent"


def open_a_fight(gm):
    return gm.tap("Try the dragon fight")


def open_a_pad(gm):
    """A d6's, on which each 6 explodes and so asks for another die."""
    return gm.tap("Try a scene check", "Suggest")


def open_a_form(gm):
    """It leaves a sheet open, and returns the name of its main button."""
    gm.tap("New campaign")
    return "Start the campaign"


def open_a_long_form(gm):
    return open_a_fight(gm).tap("Add", "Hero", "Choose stats")


def open_three_pages(gm):
    """From the table. Returns the heading that is in front at each depth, from the table up."""
    headings = [gm.run(HEADING)]
    for names in (("Menu", "Prep"), ("Menu", "Prep", "Enemy library"), ("Menu",)):
        headings.append(gm.tap(*names).run(HEADING))
    return headings


def open_a_refund(gm):
    """Returns the name of a button whose place the next refund takes."""
    open_a_fight(gm).tap("Tobin", "Spend experience")
    return "Refund Longbow"


def open_a_stepper(gm):
    """Returns the name of a button that can be stepped several times, each with an entry in the journal."""
    open_a_fight(gm).tap("Tobin")
    return "More stress"


def share_the_campaign(gm):
    return gm.tap("Menu", "Settings", "Share the file")


def export_the_campaign(gm):
    return gm.tap("Menu", "Settings", "Export")


def a_whole_fight(gm):
    """Both sides act, with real dice and the app's, and there is a reload in mid-roll."""
    open_a_fight(gm).tap("Attack with Tobin", "Real dice").face(2, 10).tap("Stand")
    gm.load_dice(20, 10, 2).tap("Attack with Young Red Dragon", "Ysolde", "Roll", "Stand")
    gm.tap("Attack with Maren", "Broadsword", "Real dice").face(4, 10).reload().sees("Broadsword")
    gm.tap("Double down").face(20).tap("Apply").hears("Young Red Dragon is defeated")


def a_whole_scene_check(gm):
    """Three acts, with an exploding die, a raise, the app's dice and a reload."""
    gm.tap("Try a scene check", "Suggest").face(6, 6, 2).tap("Settle act 1", "Suggest", "Raise or wager")
    gm.load_dice(6, 5).tap("Offer a raise", "Accept the raise", "Roll").reload().tap("Settle act 2")
    gm.tap("Suggest").face(3).tap("Settle act 3").hears("Recap").tap("Close the scene")
