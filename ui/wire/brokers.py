"""Which broker a table uses, and at what address its players find the site."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple
from urllib.parse import quote, unquote

from engine.core.refusal import Refusal
from engine.formats.codec import decode
from engine.formats.text import read_json
from ui.kit.background import Work
from ui.kit.pages import View
from ui.platform.device import Device
from ui.storage.keys import SITE, store

PRESETS = {"wss://test.mosquitto.org:8081/mqtt": "The Mosquitto project's test broker"}
LONGEST_ADDRESS = 400
ASK_AGAIN_SECONDS = 5

_ADDRESS = re.compile(r"wss?://([A-Za-z0-9.-]+|\[[0-9A-Fa-f:]+\])(?::(\d{1,5}))?(/[!$-~]*)?")
_LOGIN = re.compile(r"(\w+://)([^:/@]*)(?::([^/]*))?@")
_THIS_COMPUTER = re.compile(
    r"(?i)(\w+://(?:[^/@]*@)?)(localhost|127(?:\.\d+){3}|0\.0\.0\.0|\[::1?\])(?=[:/]|$)"
)


@dataclass(frozen=True)
class Site:
    """What the server says of itself in live.json. `hosts` are its addresses on the local network."""

    broker: bool = False
    hosts: tuple[str, ...] = ()


class SiteFinder:
    """It asks the server only when the GM comes to invite someone. Meanwhile, the last answer stands."""

    def __init__(self, device: Device, heard: Callable[[], None]) -> None:
        self._device, self._heard = device, heard
        self._text: str | None = None
        self._has_asked = False

    def site(self, view: View) -> Site | None:
        if not self._has_asked:
            view.awaited(self._ask)
        if (text := self._text or self._device.storage.get(SITE) or self._text) is None:
            return None
        with suppress(Refusal):
            return decode(Site, read_json(text))
        return Site()

    def _ask(self) -> Work[None]:
        self._has_asked = True
        self._device.wire.look(self._found)
        yield None

    def _found(self, text: str) -> None:
        self._text = text or self._text or ""
        if text:
            store(self._device.storage, SITE, text)
        else:
            self._device.later(self._ask_again, ASK_AGAIN_SECONDS)
        self._heard()

    def _ask_again(self) -> None:
        self._has_asked = False


class Broker(NamedTuple):
    """It is stored, and goes in links, as one address with the login in it."""

    address: str
    user: str = ""
    password: str = ""


def read_broker(text: str) -> Broker:
    if not (found := _LOGIN.match(text)):
        return Broker(text)
    return Broker(found[1] + text[found.end() :], unquote(found[2]), unquote(found[3] or ""))


def checked_broker(typed: Broker, page: str) -> str:
    """A login that is in the address counts, unless one is given apart."""
    address, user, password = read_broker(typed.address.strip())
    user, password = (typed.user.strip(), typed.password) if any(typed[1:]) else (user, password)
    found = _ADDRESS.fullmatch(address)
    if not found or int(found[2] or 1) not in range(1, 65536):
        raise Refusal("A broker's address looks like wss://broker.example.org:8081/mqtt.", "address")
    if address.startswith("ws:") and page.startswith("https:") and not is_this_computer(address):
        raise Refusal("A browser lets an https page reach only a wss:// broker.", "address")
    if password and not user:
        raise Refusal("A password needs its user name.", "user")
    if user:
        address = address.replace("://", f"://{quote(user, safe='')}:{quote(password, safe='')}@", 1)
    if len(address) > LONGEST_ADDRESS:
        raise Refusal(f"An address and its login can be {LONGEST_ADDRESS} characters at most.", "address")
    return address


def is_this_computer(address: str) -> bool:
    return bool(_THIS_COMPUTER.match(address))


def reachable(address: str, host: str) -> str:
    """A phone that opened localhost would be asking itself."""
    return _THIS_COMPUTER.sub(lambda found: found[1] + host, address, 1) if host else address
