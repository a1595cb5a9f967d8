"""Which broker a table uses, and at what address its players find the site."""

import re
from contextlib import suppress
from dataclasses import dataclass

from engine.core.refusal import Refusal
from engine.formats.codec import decode
from engine.formats.text import read_json

PRESETS = {"wss://test.mosquitto.org:8081/mqtt": "The Mosquitto project's test broker"}
LONGEST_ADDRESS = 200

_ADDRESS = re.compile(r"wss?://([A-Za-z0-9.-]+|\[[0-9A-Fa-f:]+\])(?::(\d{1,5}))?(/[!$-~]*)?")
_THIS_COMPUTER = re.compile(r"(\w+://)(localhost|127(?:\.\d+){3}|0\.0\.0\.0|\[::1?\])(?=[:/]|$)")


@dataclass(frozen=True)
class Site:
    """What the server says of itself in live.json. `hosts` are its addresses on the local network."""

    broker: bool = False
    hosts: tuple[str, ...] = ()


def read_site(text: str) -> Site:
    with suppress(Refusal):
        return decode(Site, read_json(text))
    return Site()


def checked_broker(typed: str, page: str) -> str:
    address = typed.strip()
    found = _ADDRESS.fullmatch(address)
    if not found or len(address) > LONGEST_ADDRESS or int(found[2] or 1) not in range(1, 65536):
        raise Refusal("A broker's address looks like wss://broker.example.org:8081/mqtt.", "address")
    if address.startswith("ws:") and page.startswith("https:") and not is_this_computer(address):
        raise Refusal("A browser lets an https page reach only a wss:// broker.", "address")
    return address


def is_this_computer(address: str) -> bool:
    return bool(_THIS_COMPUTER.match(address))


def reachable(address: str, host: str) -> str:
    """A phone that opened localhost would be asking itself."""
    return _THIS_COMPUTER.sub(lambda found: found[1] + host, address, 1) if host else address
