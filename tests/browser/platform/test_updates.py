import shutil

import pytest
from playwright.sync_api import expect

from table_stakes.builder.site import finish
from tests.hosting import DIST

pytestmark = pytest.mark.first_visit

CHECK = "async () => { await (await navigator.serviceWorker.getRegistration()).update(); }"
SETTLED = "async () => !(await navigator.serviceWorker.getRegistration()).installing"


@pytest.fixture(scope="module")
def next_release(tmp_path_factory):
    site = shutil.copytree(DIST, tmp_path_factory.mktemp("next") / "site")
    (release,) = site.glob("app-*")
    with (release / "js" / "wake.js").open("a") as script:
        script.write("window.isNextRelease = true;")
    finish(site, release)
    return site


def releases(phone):
    """The release folders that this page's files came from."""
    urls = phone.page.evaluate("performance.getEntriesByType('resource').map((entry) => entry.name)")
    return {part for url in urls for part in url.split("/") if part.startswith("app-")}


def test_a_new_release_waits_for_a_tap_outside_the_fight_keeps_it_and_then_starts_offline(
    fight, host, new_phone, next_release
):
    fight.wait_until_offline_ready()
    old = releases(fight)
    fight.tap("Attack with Maren", "Broadsword").face(4, 10).tap("Close").page.evaluate(
        "window.samePage = true"
    )
    other = new_phone(beside=fight).open()
    host.site = next_release
    fight.page.evaluate(CHECK)
    fight.wait_for("() => tableStakes.offlineState() === 'update'")
    expect(fight.page.locator("#main")).not_to_contain_text("A new version")
    fight.tap("Menu", "Campaigns").sees("A new version is ready")
    assert fight.page.evaluate("window.samePage")
    assert releases(fight.reload().sees("A new version is ready")) == old

    with fight.page.expect_navigation():
        fight.tap("Update")
    fight.wait_until_ready().tap("The dragon fight", "Continue").sees("4 + Combat 3 + Broadsword 2")
    assert releases(fight) == {folder.name for folder in next_release.glob("app-*")} != old
    assert (
        other.tap("Menu", "Campaigns").sees("A new version is ready").page.evaluate("window.isNextRelease")
        is None
    )

    host.stop()
    assert fight.reload().sees("Or doubles down").page.evaluate("window.isNextRelease")


@pytest.mark.parametrize("fault", ["interrupted", "half uploaded"])
def test_a_release_that_does_not_arrive_whole_leaves_the_old_one_working(
    fight, host, next_release, tmp_path, fault
):
    fight.wait_until_offline_ready()
    old = releases(fight)
    host.site = shutil.copytree(next_release, tmp_path / "site")
    if fault == "interrupted":
        host.broken = "*.wasm.xz"
    else:
        shutil.copy(DIST / "index.html", host.site)
    fight.page.evaluate(CHECK)
    while not fight.page.evaluate(SETTLED):
        fight.page.wait_for_timeout(50)
    assert fight.run("tableStakes.offlineState()") == "ready"
    host.stop()
    assert releases(fight.reload().sees("Young Red Dragon")) == old
