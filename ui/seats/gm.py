"""How the GM's pages find the seats."""

from dataclasses import dataclass

from engine.core.refusal import Refusal
from ui.kit.pages import View

from .hosting import Live


@dataclass(frozen=True, kw_only=True)
class GmView(View):
    live: Live


def live_of(view: View) -> Live:
    if not isinstance(view, GmView) or not view.open_session:
        raise Refusal("Open a campaign first.")
    return view.live
