"""Players' phones, seated at a GM's real page."""

from playwright.sync_api import expect

from tests.browser.phone import Phone


class SeatPhone(Phone):
    """Its screen changes only once the GM's device has answered, so `sees` is how to wait for that."""

    def wait_until_ready(self):
        return self.is_("live")

    def is_(self, *states):
        self.page.wait_for_selector(", ".join(f"html[data-seat={one}]" for one in states), state="attached")
        return self

    def ask_for(self, hero):
        """At the door. Return the word that it is given."""
        self.page.goto(self.url)
        return self.tap(hero).page.locator(".word b").inner_text()

    def face(self, *faces):
        """The pad may still be on its way, so it is waited for and never asked for."""
        for face in faces:
            self.press(self.die_face(face))
        return self

    def sees(self, *texts):
        shown = self.page.locator(
            "#sheet:visible, #book:visible, body:not(:has(#dialog[open])) > :is(#top, #main, #dock):visible"
        )
        for text in texts:
            expect(shown.filter(has_text=text).first).to_be_attached()
        return self


def invitation(gm, row):
    """From the table, and back to it. `row` is a hero's name, "A display" or "A new hero"."""
    gm.tap("Menu", "Invite players", row)
    link = gm.sheet.locator("a[href*='#join=1']").get_attribute("href")
    gm.tap("Close", "Close")
    return link


def group_link(gm):
    link = gm.tap("Menu", "Invite players").sheet.locator("a[href*='#join=']").get_attribute("href")
    gm.tap("Close")
    return link
