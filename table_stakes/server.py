"""A small static server, for a laptop or a home network."""

import gzip
import io
import re
import socket
from contextlib import suppress
from functools import lru_cache, partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any, BinaryIO

# The folder that holds one release. It is named after its content, so it can be cached for good.
RELEASE = r"app-[0-9a-f]{12}"

# Not left to the system, whose table is often wrong on Windows.
_TYPES = {
    ".css": "text/css",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript",
    ".mjs": "text/javascript",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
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


class _Server(ThreadingHTTPServer):
    request_queue_size = 64


class _Server6(_Server):
    address_family = socket.AF_INET6


def make_server(
    site: Path, host: str, port: int, handler: type[SiteHandler] = SiteHandler
) -> ThreadingHTTPServer:
    return (_Server6 if ":" in host else _Server)((host, port), partial(handler, directory=str(site)))
