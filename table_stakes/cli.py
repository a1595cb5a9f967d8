"""The command line."""

import argparse
import re
import shutil
import sys
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from .server import RELEASE, make_server

DEFAULT_PORT = 8000
_OURS = b'<meta name="generator" content="table-stakes">'


def main(argv: Sequence[str] | None = None) -> int:
    arguments = _parser().parse_args(argv)
    try:
        if arguments.command == "serve":
            _serve(_built_site(), arguments.host, arguments.port)
        else:
            _export(_built_site(), arguments.folder)
    except OSError as error:
        print(f"table-stakes: {error}", file=sys.stderr)
        return 1
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="table-stakes", description="Serve or export the Table Stakes site."
    )
    commands = parser.add_subparsers(dest="command", required=True)
    serve = commands.add_parser(
        "serve", help="serve the app and a broker for live play, and print the address"
    )
    serve.add_argument(
        "--port", type=_port, default=DEFAULT_PORT, help="default %(default)s; 0 picks a free one"
    )
    serve.add_argument(
        "--host", default="127.0.0.1", help="default %(default)s; 0.0.0.0 lets your network in"
    )
    export = commands.add_parser("export", help="write the site to a folder, for any static host")
    export.add_argument("folder", metavar="DIR", type=Path)
    return parser


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > 65535:
        raise argparse.ArgumentTypeError("a port is a number from 0 to 65535")
    return int(text)


def _built_site() -> Path:
    """The wheel's own copy or, in a checkout, the one that `make site` wrote."""
    package = Path(__file__).parent
    for site in (package / "site", package.parent / "dist"):
        if (site / "index.html").is_file():
            return site
    raise FileNotFoundError("the site has not been built. Run `make site`.")


def _serve(site: Path, host: str, port: int) -> None:
    try:
        server = make_server(site, host, port)
    except OSError as error:
        raise OSError(
            f"cannot listen on {host}:{port}: {error.strerror}. Try another --port or --host."
        ) from error
    with server, suppress(KeyboardInterrupt):
        shown = f"[{host}]" if ":" in host else host
        print(f"Table Stakes is at http://{shown}:{server.server_port}/ (Ctrl+C stops it)", flush=True)
        for other in server.hosts if host in ("0.0.0.0", "::") else ():
            print(f"Phones on your network reach it at http://{other}:{server.server_port}/", flush=True)
        server.serve_forever()


def _export(site: Path, folder: Path) -> None:
    """It replaces an earlier export, and leaves any other files alone."""
    if folder.exists() and not folder.is_dir():
        raise NotADirectoryError(f"{folder} is a file, not a folder.")
    if folder.resolve().is_relative_to(site.resolve()):
        raise FileExistsError(f"{folder} is the built site itself. Choose another folder.")
    page = folder / "index.html"
    is_ours = page.is_file() and _OURS in page.read_bytes()
    taken = [path.name for path in sorted(site.iterdir()) if (folder / path.name).is_file()]
    if taken and not is_ours:
        raise FileExistsError(f"{folder} holds another site's {taken[0]}, so nothing was written.")
    shutil.copytree(site, folder, dirs_exist_ok=True)
    for old in folder.iterdir() if is_ours else ():
        if re.fullmatch(RELEASE, old.name) and not (site / old.name).exists():
            shutil.rmtree(old)
    print(f"The site is in {folder}. Put that folder on any static HTTPS host.")
