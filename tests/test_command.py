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
    (wasm,) = (path.relative_to(DIST).as_posix() for path in DIST.rglob("*.wasm"))
    with Host() as host:
        with (
            urllib.request.urlopen(host.url + "sw.js") as worker,
            urllib.request.urlopen(host.url + wasm) as python,
        ):
            assert worker.headers["Cache-Control"] == "no-cache"
            assert "immutable" in python.headers["Cache-Control"]
            assert python.headers["Content-Type"] == "application/wasm"
        with pytest.raises(urllib.error.HTTPError, match="404"):
            urllib.request.urlopen(host.url + wasm.rpartition("/")[0] + "/")
