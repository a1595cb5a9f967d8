"""The wheel and the site, built as a user's install builds them."""

import lzma
import re
import subprocess
import sys
import urllib.request
import venv
import zipfile
from zipfile import ZipFile

import pytest

from table_stakes.builder.site import PACKAGES, compile_library
from ui.window.extras import PURPOSES

from .brokers import Client
from .hosting import DIST

ROOT = DIST.parent


def run(*command, cwd):
    return subprocess.run(command, cwd=cwd, check=True, capture_output=True, text=True).stdout


def test_the_wheel_installs_a_command_and_a_library_that_work_from_any_folder(tmp_path):
    run(sys.executable, "-m", "build", "--wheel", "--no-isolation", "--outdir", tmp_path, cwd=ROOT)
    (wheel,) = tmp_path.glob("*.whl")
    with zipfile.ZipFile(wheel) as archive:
        assert {name.split("/")[0] for name in archive.namelist() if ".dist-info" not in name} == {
            "table_stakes"
        }
    venv.create(tmp_path / "env")
    programs = tmp_path / "env" / "bin"
    run(
        sys.executable,
        "-m",
        "pip",
        "--python",
        programs / "python",
        "install",
        "--no-compile",
        wheel,
        cwd=tmp_path,
    )

    run(programs / "table-stakes", "export", "out", cwd=tmp_path)
    # The build is reproducible, so an unchanged app is never offered as an update.
    assert (tmp_path / "out" / "sw.js").read_bytes() == (DIST / "sw.js").read_bytes()

    command = [programs / "table-stakes", "serve", "--port", "0"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+/", server.stdout.readline())[0]
            with urllib.request.urlopen(address) as page:
                assert page.read() == (DIST / "index.html").read_bytes()
            with Client(address.replace("http", "ws") + "mqtt") as client:
                assert client.carries(b"hello")
        finally:
            server.terminate()

    example, printed = re.findall(
        r"```(?:python|text)\n(.*?)```", (ROOT / "docs/library.md").read_text("utf-8"), re.DOTALL
    )
    assert run(programs / "python", "-X", "utf8", "-c", example, cwd=tmp_path) == printed


def test_the_build_fails_if_a_module_cannot_be_imported(tmp_path, capfd):
    (tmp_path / "broken").mkdir()
    (tmp_path / "broken" / "__init__.py").touch()
    (tmp_path / "broken" / "rarely_used.py").write_text("import no_such_module")
    with pytest.raises(SystemExit):
        compile_library(tmp_path / "library.zip", (*PACKAGES, tmp_path / "broken"))
    assert "no_such_module" in capfd.readouterr().err


def test_each_extra_is_precached_and_is_no_part_of_the_start():
    main = lzma.decompress(ZipFile(next(DIST.rglob("python-library.zip"))).read("main.xz"))
    assert {file.name for file in DIST.rglob("extra-*.xz")} == {f"extra-{name}.xz" for name in PURPOSES}
    for name in PURPOSES:
        (extra,) = DIST.rglob(f"extra-{name}.xz")
        assert f"{name}/__init__.py".encode() in lzma.decompress(extra.read_bytes())
        assert f"{name}/__init__.py".encode() not in main
        assert extra.name in (DIST / "sw.js").read_text("utf-8")


def test_every_large_file_is_packed_or_has_an_ending_that_hosts_compress():
    endings = {file.suffix for file in DIST.rglob("*") if file.stat().st_size > 100_000}
    assert endings <= {".js", ".txt", ".json", ".xz", ".zip"}


def test_the_site_credits_both_games_and_carries_its_licences():
    text = (DIST / "licenses.txt").read_text("utf-8")
    for name in (
        "Double Down",
        "OSR+",
        "Mozilla Public License",
        "PYTHON SOFTWARE FOUNDATION",
        "@pyscript/core",
    ):
        assert name in text
    for name in (
        "MarkupSafe",
        "pypdf",
        "idiomorph",
        "workbox-precaching",
        "uqr",
        "mqtt 5",
        "dompurify",
        "@noble/ciphers",
        "lucide-static",
        "SIL OPEN FONT LICENSE",
        *("Emscripten", "musl", "libffi", "expat", "mpdecimal", "zstd", "HACL*", "@jspm/core"),
        *("game-icons.net", "fflate", "xz-decompress"),
    ):
        assert name in text
    bare = [part.split()[0] for part in text.split("=" * 78 + "\n\n") if len(part) < 500]
    assert bare == ["@iconify-json/game-icons", "pyodide"]
