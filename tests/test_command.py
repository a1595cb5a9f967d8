import gzip
import socket
import urllib.error
import urllib.request

import pytest

from table_stakes.cli import main

from .hosting import DIST, Host


def names(folder):
    return sorted(path.relative_to(folder) for path in folder.rglob("*"))


def test_export_replaces_an_earlier_release_and_leaves_other_files(tmp_path):
    folder = tmp_path / "deep" / "site"
    assert main(["export", str(folder)]) == 0
    assert names(folder) == names(DIST)
    (folder / "app-0123456789ab").mkdir()
    (folder / "CNAME").write_text("example.test")
    assert main(["export", str(folder)]) == 0
    assert {path.name for path in folder.iterdir()} == {"CNAME", *(path.name for path in DIST.iterdir())}


@pytest.mark.parametrize(
    ("target", "message"), [(".", "another site's index.html"), ("index.html", "not a folder")]
)
def test_export_never_overwrites_someone_elses_page(tmp_path, capsys, target, message):
    (tmp_path / "index.html").write_text("mine")
    assert main(["export", str(tmp_path / target)]) == 1
    assert message in capsys.readouterr().err
    assert [path.read_text() for path in tmp_path.iterdir()] == ["mine"]


def test_a_port_that_is_taken_or_impossible_gets_a_message(capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        assert main(["serve", "--port", str(taken.getsockname()[1])]) == 1
    assert "Try another --port" in capsys.readouterr().err
    with pytest.raises(SystemExit):
        main(["serve", "--port", "70000"])
    assert "from 0 to 65535" in capsys.readouterr().err


def test_the_server_lets_only_a_release_be_cached_and_lists_no_folder():
    (wasm,) = (path.relative_to(DIST).as_posix() for path in DIST.rglob("*.asm.wasm.xz"))
    with Host() as host:
        with (
            urllib.request.urlopen(host.url + "sw.js") as worker,
            urllib.request.urlopen(host.url + wasm) as python,
        ):
            assert worker.headers["Cache-Control"] == "no-cache"
            assert "immutable" in python.headers["Cache-Control"]
        with pytest.raises(urllib.error.HTTPError, match="404"):
            urllib.request.urlopen(host.url + wasm.rpartition("/")[0] + "/")


@pytest.mark.parametrize(("accepted", "is_gzipped"), [("br, gzip", True), ("gzip;q=0", False), ("", False)])
def test_the_server_compresses_the_page_and_every_large_plain_file_for_a_browser_that_asks(
    accepted, is_gzipped
):
    plain = (file for file in DIST.rglob("*") if file.suffix not in (".zip", ".xz"))
    large = [file for file in plain if file.stat().st_size > 100_000]
    paths = {file.relative_to(DIST).as_posix(): file for file in large} | {"": DIST / "index.html"}
    with Host() as host:
        for path, file in paths.items():
            request = urllib.request.Request(host.url + path, headers={"Accept-Encoding": accepted})
            with urllib.request.urlopen(request) as response:
                assert (response.headers["Content-Encoding"] == "gzip") == is_gzipped, path
                body = response.read()
            assert (gzip.decompress(body) if is_gzipped else body) == file.read_bytes()
