"""Whether the app will start with no signal."""

from ui.kit.markup import Markup, h, join
from ui.kit.pages import View
from ui.kit.widgets.buttons import icon

OFFLINE = {
    "unavailable": (
        "wifi-off",
        "Offline use needs HTTPS and a browser window that allows it. All else works here.",
    ),
    "saving": ("download", "Saving the app for offline use…"),
    "ready": ("circle-check", "Ready for offline use."),
    "update": ("circle-check", "Ready for offline use."),
    "failed": (
        "wifi-off",
        "The app could not be saved for offline use. Reload with a connection to try again.",
    ),
}


def offline_status(view: View) -> Markup:
    picture, text = OFFLINE[view.device.offline()]
    status = h("p.status", icon(picture), h("span", text))
    if not view.device.needs_home_screen():
        return status
    advice = (
        "Safari erases a site's saves after a week without a visit, unless it is on the Home Screen. Tap "
        "Share, then Add to Home Screen. The installed app starts empty, so export your campaigns and "
        "import them there."
    )
    return join(status, h("p.status", icon("share"), h("span", advice)))
