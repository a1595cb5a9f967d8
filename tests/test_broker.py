"""The broker that is built into the server, and its limits."""

import json
import socket
import urllib.error
import urllib.request
from types import SimpleNamespace

import psutil
import pytest
from websockets.exceptions import ConnectionClosed, InvalidHandshake

from table_stakes import broker
from table_stakes.network import reachable_at
from table_stakes.packets import MOST_BYTES, MOST_SUBSCRIPTIONS, Packets

from .brokers import TOPIC, Client, packet, text
from .hosting import Host


@pytest.fixture
def url():
    with Host() as host:
        yield f"{host.url.replace('http', 'ws')}mqtt"


def listening():
    return {one.laddr for one in psutil.Process().net_connections() if one.status == "LISTEN"}


def test_it_carries_the_biggest_message_on_the_sites_own_port_and_opens_no_other(url):
    before = listening()
    with Client(url) as client:
        assert client.carries(b"x" * (MOST_BYTES - 2 - len(TOPIC)))
        assert listening() == before


@pytest.mark.parametrize("has_broker", [True, False])
def test_the_site_says_whether_it_has_one(has_broker):
    with Host(broker=has_broker) as host:
        with urllib.request.urlopen(f"{host.url}live.json") as answer:
            assert json.load(answer)["broker"] == has_broker
        with pytest.raises(urllib.error.HTTPError, match="426" if has_broker else "404"):
            urllib.request.urlopen(f"{host.url}mqtt")


@pytest.mark.parametrize(
    "sent",
    [
        packet(0x30, text(TOPIC) + b"x" * MOST_BYTES)[:100],
        packet(0x31, text(TOPIC) + b"retained"),
        packet(0x32, text(TOPIC) + b"\x00\x01at least once"),
        packet(0x82, b"\x00\x01" + text(TOPIC) + b"\x00") * (MOST_SUBSCRIPTIONS + 1),
        b"\x30\x80\x80\x80\x80",
        b"nonsense",
        packet(0x30, text("chat") + b"hello"),
        packet(0x82, b"\x00\x01" + text("ts1/+/+/u") + b"\x00"),
        packet(0x82, b"\x00\x01" + text(TOPIC) + b"\x00" + text("#") + b"\x00"),
    ],
    ids=[
        "too big",
        "retained",
        "QoS 1",
        "too many subscriptions",
        "endless length",
        "not MQTT",
        "another topic",
        "every table",
        "a second topic",
    ],
)
def test_a_client_that_goes_over_a_limit_is_dropped_and_the_others_play_on(url, sent):
    with Client(url) as other, Client(url) as client:
        client.socket.send(sent)
        with pytest.raises(ConnectionClosed):
            for _ in range(MOST_SUBSCRIPTIONS + 1):
                client.socket.recv(10)
        assert other.carries(b"still here")


@pytest.mark.parametrize("flags", [0x00, 0x06], ids=["a lasting session", "a will"])
def test_it_keeps_nothing_for_a_client_that_has_gone(url, flags):
    with pytest.raises(ConnectionClosed):
        Client(url, flags)


def test_it_turns_a_client_away_when_full_and_drops_one_that_is_idle(url, monkeypatch):
    monkeypatch.setattr(broker, "MOST_CLIENTS", 1)
    with Client(url) as first:
        with pytest.raises(InvalidHandshake):
            Client(url)
        monkeypatch.setattr(broker, "IDLE_SECONDS", 0.05)
        with pytest.raises(ConnectionClosed):
            first.subscribe(TOPIC)
            first.socket.recv(10)


def test_packets_are_found_however_the_bytes_are_cut():
    whole = [packet(0x30, text(TOPIC) + b"x" * size) for size in (0, 86, 87, 20_000)] + [b"\xc0\x00"]
    for size in (1, 7, 50_000):
        packets, data = Packets(), b"".join(whole)
        assert [
            one for at in range(0, len(data), size) for one in packets.feed(data[at : at + size])
        ] == whole


def test_phones_are_given_the_likeliest_address_first(monkeypatch):
    cards = {"lo": "127.0.0.1", "docker": "172.17.0.1", "wifi": "192.168.1.5", "down": "192.168.9.9"}
    addresses = {name: [SimpleNamespace(family=socket.AF_INET, address=one)] for name, one in cards.items()}
    monkeypatch.setattr(psutil, "net_if_addrs", lambda: addresses)
    monkeypatch.setattr(psutil, "net_if_stats", lambda: {n: SimpleNamespace(isup=n != "down") for n in cards})
    assert reachable_at("0.0.0.0") == ["192.168.1.5", "172.17.0.1"]
    assert (reachable_at("127.0.0.1"), reachable_at("10.0.0.2")) == ([], ["10.0.0.2"])


def test_it_takes_its_own_sites_pages_and_no_others(url):
    with Client(url, origin=url.replace("ws", "http").partition("/games")[0]) as own:
        assert own.carries(b"hello")
    with pytest.raises(InvalidHandshake):
        Client(url, origin="https://elsewhere.test")
