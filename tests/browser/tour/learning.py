"""The tour's walk through both guides and the words. It starts and ends on the first screen."""


def learning(phone, extra=""):
    phone.tap("Learn to run a fight")
    yield "guided-table"
    phone.tap("Roll for Pia", "Acrobat")
    yield "guided-roll"
    phone.tap("Explain exhausted")
    yield "meaning"
    phone.tap("More words", "Boon")
    yield "words"
    phone.tap("Got it").face(3)
    yield "guided-choice"
    phone.tap("Stand", "Menu", "Rules").unfold("What each stat covers").unfold("Advice to the GM")
    yield "advice"
    phone.tap("Close", "Menu", "Campaigns", "Learn to run a scene check")
    yield "guided-act"
    phone.tap("Raise or wager", "Offer a raise")
    yield "guided-raise"
    phone.tap("Accept the raise", "Suggest").face(3).tap("Settle the scene")
    yield "guided-recap"
    phone.tap("Finish the guide", "Close the scene", "Menu", "Campaigns")
