"""The built site on a local server of the test's own, under a sub-path."""

import threading
from fnmatch import fnmatch
from pathlib import Path
from typing import Self

from table_stakes.server import SiteHandler, make_server

DIST = Path(__file__).parent.parent / "dist"
FOLDER = "/games/night/"


class Host:
    """`site` can be swapped for another release, and paths that match `broken` get a 503.

    `injected` is added to the head of the page, and `scripts` and `files` are served beside the site, by
    path. With no `broker`, it is a static host.
    """

    def __init__(
        self,
        site: Path = DIST,
        handler: type[SiteHandler] = SiteHandler,
        *,
        port: int = 0,
        broker: bool = True,
    ) -> None:
        if not (site / "index.html").exists():
            raise RuntimeError("The site has not been built. Run `make site`.")
        self.site = site
        self.broken = ""
        self.injected = ""
        self.scripts: dict[str, str] = {}
        self.files: dict[str, bytes] = {}
        self.asked: list[str] = []
        host = self

        class Handler(handler):  # type: ignore[valid-type,misc]
            path: str

            def do_GET(self) -> None:  # noqa: N802
                host.asked.append(self.path)
                if fnmatch(self.path, host.broken):
                    self.send_error(503)
                elif self.path in host.scripts:
                    self._send(host.scripts[self.path].encode(), "text/javascript")
                elif self.path in host.files:
                    self._send(host.files[self.path], "text/plain")
                elif host.injected and self.path.partition("?")[0] in (FOLDER, f"{FOLDER}index.html"):
                    page = (host.site / "index.html").read_text("utf-8")
                    self._send(page.replace("</title>", f"</title>{host.injected}").encode(), "text/html")
                elif self.path.startswith(FOLDER):
                    self.directory, self.path = str(host.site), self.path.removeprefix(FOLDER[:-1])
                    super().do_GET()
                else:
                    self.send_error(404)

            def _send(self, body: bytes, kind: str) -> None:
                self.send_response(200)
                self.send_header("Content-Type", f"{kind}; charset=utf-8")
                self.end_headers()
                self.wfile.write(body)

        self._server = make_server(site, "127.0.0.1", port, Handler)
        self._server.has_broker, self.port = broker, self._server.server_port
        self.url = f"http://127.0.0.1:{self._server.server_port}{FOLDER}"
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()

    def stop(self) -> None:
        self._server.shutdown()
        self._server.server_close()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
