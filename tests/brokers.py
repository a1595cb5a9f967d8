"""Brokers that a test starts on loopback, and the least of an MQTT client, to look at them from outside."""

import getpass
import re
import shutil
import socket
import subprocess
import time
from contextlib import suppress

from websockets.sync.client import connect

from tests.paths import ROOT

LOGIN = ("players", "p@ss w/é")
TOPIC = "ts1/0123456789abcdef/0123456789abcdef/u"


def manuals_mosquitto(folder, address):
    """The manual's own text, with this test's ports and files, a certificate, and the players' login."""
    (text,) = re.findall(r"```text\n(.*?)```", (ROOT / "docs" / "hosting.md").read_text("utf-8"), re.DOTALL)
    key, certificate = folder / "privkey.pem", folder / "fullchain.pem"
    request = ["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=localhost"]
    subprocess.run([*request, "-keyout", key, "-out", certificate], check=True, capture_output=True)
    subprocess.run(["mosquitto_passwd", "-c", "-b", folder / "passwords", *LOGIN], check=True)
    text = re.sub("/etc/mosquitto(/certs)?", str(folder), text).replace("1883", "{plain}")
    domain = "ipv6" if ":" in address else "ipv4"
    return f"user {getpass.getuser()}\n" + text.replace("8081", f"{{port}} {address}\nsocket_domain {domain}")


class Mosquitto:
    # Without socket_domain, its WebSocket listener ignores the address.
    PLAIN = (
        "allow_anonymous true\nset_tcp_nodelay true\nlistener {plain} 127.0.0.1\n"
        "listener {port} 127.0.0.1\nprotocol websockets\nsocket_domain ipv4\n"
    )

    def __init__(self, folder, config=PLAIN, address="127.0.0.1"):
        self._program = shutil.which("mosquitto") or shutil.which("mosquitto", path="/usr/sbin")
        if not self._program:
            raise RuntimeError("These tests need Mosquitto: apt-get install mosquitto")
        with socket.create_server(("127.0.0.1", 0)) as one, socket.create_server(("127.0.0.1", 0)) as other:
            self._address, plain = (address, one.getsockname()[1]), other.getsockname()[1]
        host, port = f"[{address}]" if ":" in address else address, self._address[1]
        self.url = f"{'wss' if 'certfile' in config else 'ws'}://{host}:{port}/mqtt"
        self._config = folder / "mosquitto.conf"
        self._config.write_text(config.format(plain=plain, port=port))
        self.start()

    def start(self):
        self._process = subprocess.Popen([self._program, "-c", self._config], stderr=subprocess.DEVNULL)
        while self._process.poll() is None:
            with suppress(OSError), socket.create_connection(self._address):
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
    def __init__(self, url, flags=0x02, origin=None):
        self.socket = connect(
            url, origin=origin, subprotocols=["mqtt"], proxy=None, max_size=None, max_queue=None
        )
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
