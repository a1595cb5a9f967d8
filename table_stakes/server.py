"""A small server for the site and its broker, for a laptop or a home network."""

import gzip
import io
import json
import re
import socket
import threading
from contextlib import suppress
from functools import lru_cache, partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import TYPE_CHECKING, Any, BinaryIO

from .network import reachable_at

if TYPE_CHECKING:
    from .broker import BuiltInBroker

# The folder that holds one release. It is named after its content, so it can be cached for good.
RELEASE = r"app-[0-9a-f]{12}"

# Not left to the system, whose table is often wrong on Windows.
_TYPES = {
    ".css": "text/css",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}
_COMPRESSIBLE = _TYPES.keys() - {".woff2"}


@lru_cache(maxsize=64)
def _gzipped(file: Path, _modified: int) -> bytes:
    return gzip.compress(file.read_bytes(), 6)


def _takes_gzip(accepted: str) -> bool:
    return any(
        re.fullmatch(r"gzip(;q=(1|0\.0*[1-9]).*)?", one) for one in accepted.replace(" ", "").split(",")
    )


class SiteHandler(SimpleHTTPRequestHandler):
    extensions_map = _TYPES

    def handle(self) -> None:
        # A browser that reloads drops its downloads.
        with suppress(ConnectionError):
            super().handle()

    def do_GET(self) -> None:
        server = self.server
        if (
            not isinstance(server, Server)
            or not server.has_broker
            or self.path not in ("/mqtt", "/live.json")
        ):
            super().do_GET()
        elif self.path == "/live.json":
            self._describe(server)
        elif self.headers.get("Upgrade", "").lower() != "websocket":
            self.send_error(HTTPStatus.UPGRADE_REQUIRED, "This is an MQTT broker, over WebSocket")
        elif not self._is_from_this_site():
            self.send_error(HTTPStatus.FORBIDDEN, "This broker is only for this site's own pages")
        else:
            lines = [self.requestline, *(f"{name}: {value}" for name, value in self.headers.items()), "", ""]
            if not server.broker().serve(self.connection, "\r\n".join(lines).encode("latin-1")):
                self.send_error(HTTPStatus.SERVICE_UNAVAILABLE, "The broker is full")

    def _is_from_this_site(self) -> bool:
        """A browser always names its page's origin, and lets no page set these headers."""
        origin, hosts = self.headers.get("Origin"), map(self.headers.get, ("Host", "X-Forwarded-Host"))
        return origin is None or origin.partition("://")[2] in hosts

    def _describe(self, server: "Server") -> None:
        """In place of the site's own file, which says that a static host has no broker."""
        # The GM is about to invite someone, so it is started now and not while a player waits.
        threading.Thread(target=server.broker, daemon=True).start()
        body = json.dumps({"broker": True, "hosts": server.hosts}).encode()
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", _TYPES[".json"])
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def send_head(self) -> BinaryIO | None:
        path = self.translate_path(self.path)
        file = Path(path, "index.html") if path.endswith("/") else Path(path)
        wanted = file.suffix in _COMPRESSIBLE and _takes_gzip(self.headers.get("Accept-Encoding", ""))
        if not (wanted and file.is_file()):
            return super().send_head()
        body = _gzipped(file, file.stat().st_mtime_ns)
        self.send_response(HTTPStatus.OK)
        self.send_header("Content-Type", self.guess_type(file))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        return io.BytesIO(body)

    def send_response(self, code: int, message: str | None = None) -> None:
        super().send_response(code, message)
        lasting = code == HTTPStatus.OK and re.search(f"/{RELEASE}/", self.path)
        self.send_header("Cache-Control", "max-age=31536000, immutable" if lasting else "no-cache")
        self.send_header("Vary", "Accept-Encoding")

    def list_directory(self, path: object) -> None:
        self.send_error(HTTPStatus.NOT_FOUND)

    def log_message(self, format: str, *args: Any) -> None:
        """Stay quiet, so that the address remains in view."""


class Server(ThreadingHTTPServer):
    """Its broker is not started until a table wants it."""

    request_queue_size = 64
    has_broker = True

    def __init__(self, address: tuple[str, int], handler: Any) -> None:
        self._broker: BuiltInBroker | None = None
        self._starting = threading.Lock()
        super().__init__(address, handler)

    @property
    def hosts(self) -> list[str]:
        return reachable_at(str(self.server_address[0]))

    def broker(self) -> "BuiltInBroker":
        with self._starting:
            if not self._broker:
                from .broker import BuiltInBroker

                self._broker = BuiltInBroker()
            return self._broker

    def server_close(self) -> None:
        super().server_close()
        with self._starting:
            if self._broker:
                self._broker.stop()
                self._broker = None


class _Server6(Server):
    address_family = socket.AF_INET6


def make_server(site: Path, host: str, port: int, handler: type[SiteHandler] = SiteHandler) -> Server:
    return (_Server6 if ":" in host else Server)((host, port), partial(handler, directory=str(site)))
