"""Brokers that a test starts on loopback, and the least of an MQTT client, to look at them from outside."""

import shutil
import socket
import subprocess
import time
from contextlib import suppress

from websockets.sync.client import connect

TOPIC = "ts1/0123456789abcdef/0123456789abcdef/u"


class Mosquitto:
    def __init__(self, folder):
        self._program = shutil.which("mosquitto") or shutil.which("mosquitto", path="/usr/sbin")
        if not self._program:
            raise RuntimeError("These tests need Mosquitto: apt-get install mosquitto")
        with socket.create_server(("127.0.0.1", 0)) as one, socket.create_server(("127.0.0.1", 0)) as other:
            self._port, plain = one.getsockname()[1], other.getsockname()[1]
        self.url, self._config = f"ws://127.0.0.1:{self._port}/mqtt", folder / "mosquitto.conf"
        # Without socket_domain, its WebSocket listener ignores the address. It wants a plain listener too.
        self._config.write_text(
            f"allow_anonymous true\nset_tcp_nodelay true\nlistener {plain} 127.0.0.1\n"
            f"listener {self._port} 127.0.0.1\nprotocol websockets\nsocket_domain ipv4\n"
        )
        self.start()

    def start(self):
        self._process = subprocess.Popen([self._program, "-c", self._config], stderr=subprocess.DEVNULL)
        while self._process.poll() is None:
            with suppress(OSError), socket.create_connection(("127.0.0.1", self._port)):
                return
            time.sleep(0.02)
        raise RuntimeError("Mosquitto did not start.")

    def stop(self):
        self._process.kill()
        self._process.wait()


def packet(kind, body):
    size, length = len(body), b""
    while size > 127:
        size, length = size >> 7, length + bytes([size & 127 | 128])
    return bytes([kind]) + length + bytes([size]) + body


def text(value):
    return len(value).to_bytes(2, "big") + value.encode()


class Client:
    def __init__(self, url, flags=0x02):
        self.socket = connect(url, subprotocols=["mqtt"], proxy=None, max_size=None, max_queue=None)
        self.socket.send(packet(0x10, text("MQTT") + bytes([4, flags, 0, 60]) + text(f"test{id(self)}")))
        assert self.socket.recv(10) == b"\x20\x02\x00\x00"

    def subscribe(self, topic):
        """Return whether it was granted."""
        self.socket.send(packet(0x82, b"\x00\x01" + text(topic) + b"\x00"))
        return self.socket.recv(10)[-1] == 0

    def publish(self, topic, payload, kind=0x30):
        self.socket.send(packet(kind, text(topic) + payload))

    def receive(self, timeout=10):
        """The next message's topic and payload."""
        data = self.socket.recv(timeout)
        start = next(at for at in range(1, 5) if data[at] < 128) + 3
        end = start + int.from_bytes(data[start - 2 : start], "big")
        return data[start:end].decode(), data[end:]

    def carries(self, payload):
        self.subscribe(TOPIC)
        self.publish(TOPIC, payload)
        return self.receive() == (TOPIC, payload)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.socket.close()
