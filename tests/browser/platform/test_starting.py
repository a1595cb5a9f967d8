import json
from urllib.parse import urljoin

import pytest
from playwright.sync_api import expect

from table_stakes.server import SiteHandler
from tests.browser.conftest import HOME_NETWORK
from tests.browser.phone import PHONE, Phone
from tests.browser.snapshot import KEPT as SNAPSHOT_KEPT
from tests.chromium import launch
from tests.hosting import FOLDER, Host

pytestmark = pytest.mark.first_visit

SNAPSHOT_CACHE = "caches.open((await caches.keys()).find((name) => name.includes('snapshot')))"


def marks(phone):
    return phone.page.evaluate("performance.getEntriesByType('mark').map((mark) => mark.name)")


def test_after_one_visit_it_starts_with_the_server_gone(fight, host, new_phone):
    fight.wait_until_offline_ready()
    fight.tap("Menu").sees("Ready for offline use.").tap("Close", "Attack with Maren").face(4, 10)
    host.stop()
    fight.context.new_cdp_session(fight.page).send("Network.clearBrowserCache")
    fight.page.close()
    later = new_phone(beside=fight).open(f"{host.url}?from=home-screen")
    later.sees("Or doubles down").tap("Rules").sees("Doubling down")
    assert "table-stakes:ready" in marks(later)


def test_it_asks_for_nothing_outside_its_own_folder(new_phone, host):
    phone, asked = new_phone(), []
    phone.context.on("request", lambda request: asked.append(request.url))
    phone.open().tap("Try the dragon fight").wait_until_offline_ready()
    assert any(url.endswith(".wasm.xz") for url in asked)
    assert [url for url in asked if not url.startswith(host.url)] == []


@pytest.fixture
def whole_browser(playwright):
    """The headless shell installs nothing, and so would find no fault."""
    with launch(playwright) as browser:
        yield browser


def test_it_can_be_installed(whole_browser, host):
    phone = Phone(whole_browser.new_context(**PHONE), host.url).open()
    devtools = phone.context.new_cdp_session(phone.page)
    faults = {
        fault["errorId"] for fault in devtools.send("Page.getInstallabilityErrors")["installabilityErrors"]
    }
    assert faults <= {"in-incognito"}
    manifest = json.loads(devtools.send("Page.getAppManifest")["data"])
    assert manifest["display"] == "standalone"
    assert all(phone.page.request.get(urljoin(host.url, icon["src"])).ok for icon in manifest["icons"])
    assert phone.errors == []


def test_the_loading_screen_shows_real_progress(new_phone):
    phone = new_phone()
    phone.page.add_init_script(
        """window.said = new Set();
        new MutationObserver(() => said.add(document.getElementById("doing")?.textContent))
          .observe(document, { childList: true, subtree: true });"""
    )
    said = phone.open().page.evaluate("[...said].join()")
    assert " MB" in said
    assert "Starting Python" in said


def test_on_plain_http_it_works_and_says_that_offline_use_needs_https(new_phone, host):
    phone = new_phone().open(host.url.replace("127.0.0.1", HOME_NETWORK))
    assert phone.page.evaluate("isSecureContext") is False
    phone.sees("Offline use needs HTTPS").tap("Try the dragon fight", "Maren", "Share", "Copy link")
    phone.sees("Select the link and copy it").tap("Close", "Close", "Attack with Maren", "Roll")
    phone.reload().sees("Maren against Young Red Dragon")


@pytest.mark.parametrize("is_stale", [False, True])
def test_the_last_table_shows_at_once_and_its_first_tap_counts_unless_it_was_stale(new_phone, host, is_stale):
    phone = new_phone(service_workers="block").open().tap("Try the dragon fight")
    before, target = phone.saved(), phone.button("Attack with Tobin").bounding_box()
    held = []
    phone.page.route("**/*.asm.wasm.xz", lambda route: held.append(route))
    phone.page.reload(wait_until="domcontentloaded")
    expect(phone.page.get_by_role("status")).to_contain_text("Waking")
    expect(phone.page.locator("#main")).to_contain_text("Young Red Dragon")
    if is_stale:
        phone.run("document.querySelector('#main .name').append(' the Younger')")
    phone.page.touchscreen.tap(target["x"] + 20, target["y"] + 20)
    phone.page.evaluate("() => { window.early = new MouseEvent('click', { bubbles: true }); }")
    held[0].continue_()
    # A tap made while Python held the thread arrives only now.
    late = phone.wait_until_ready().page.locator("[aria-label='Pass with Young Red Dragon']")
    late.evaluate("(button) => button.dispatchEvent(early)")
    phone.run("new Promise((done) => setTimeout(done, 50))")
    expect(phone.sheet).to_be_hidden() if is_stale else expect(phone.sheet).to_contain_text("Tobin attacks")
    expect(phone.page.locator(".message")).to_have_count(0)
    assert phone.saved() == before


def test_later_starts_use_a_snapshot_and_dice_differ_between_them(fight):
    fight.wait_for(SNAPSHOT_KEPT)
    runs = []
    for _ in range(2):
        assert "table-stakes:from-snapshot" in marks(fight.reload())
        runs.append([])
        for _ in range(4):
            roll = fight.tap("Attack with Maren", "Roll").saved().table.roll
            runs[-1] += [roll.starter.die, roll.rival.die]
            fight.tap("Undo", "Close")
    assert runs[0] != runs[1]


def test_the_snapshot_that_other_tests_are_given_is_used_and_brings_no_state(new_phone, host, snapshot):
    phone = new_phone()
    snapshot.give(phone.context, host)
    assert "table-stakes:from-snapshot" in marks(phone.open().sees("Try the dragon fight"))


def test_the_snapshots_private_calls_still_work(new_phone):
    phone, warnings = new_phone(), []
    phone.page.on("console", lambda message: message.type == "warning" and warnings.append(message.text))
    phone.open().wait_for(f"() => ({SNAPSHOT_KEPT})() || performance.now() > 50_000")
    assert [text for text in warnings if "snapshot" in text] == []
    assert "table-stakes:from-snapshot" in marks(phone.reload())


@pytest.mark.parametrize("damage", ["bytes.slice(0, 5e6)", "bytes.fill(7)", "bytes.fill(0, 6e6)"])
def test_a_damaged_snapshot_is_thrown_away(fight, damage):
    fight.wait_for(SNAPSHOT_KEPT)
    fight.page.evaluate(
        f"""async () => {{
            const cache = await {SNAPSHOT_CACHE};
            const [key] = await cache.keys();
            const old = await cache.match(key);
            const bytes = new Uint8Array(await old.arrayBuffer());
            await cache.put(key, new Response({damage}, {{ headers: old.headers }}));
        }}"""
    )
    assert "table-stakes:from-snapshot" not in marks(fight.reload().sees("Young Red Dragon"))
    fight.wait_for(SNAPSHOT_KEPT)
    assert "table-stakes:from-snapshot" in marks(fight.reload())
    fight.errors.clear()


def test_a_chosen_theme_applies_at_once_everywhere_and_before_the_next_start_paints(new_phone):
    def shown(phone):
        return phone.run("""[
          document.documentElement.dataset.theme ?? "device",
          [...document.querySelectorAll("meta[name=theme-color]")]
            .filter((meta) => matchMedia(meta.media).matches).map((meta) => meta.dataset.scheme).join(),
        ]""")

    phone = new_phone(color_scheme="light").open()
    other = new_phone(beside=phone).open()
    phone.run("tableStakes.setTheme('dark')")
    other.wait_for("() => tableStakes.theme() === 'dark'")
    assert shown(phone) == shown(other) == ["dark", "dark"]
    phone.imitate("""new MutationObserver(() => {
      if (document.body) window.atFirst ??= document.documentElement.dataset.theme ?? "none";
    }).observe(document, { childList: true, subtree: true });""")
    assert phone.reload().run("atFirst") == "dark"
    phone.run("tableStakes.setTheme('device')")
    assert shown(phone) == shown(phone.reload()) == ["device", "light"]


def test_the_pane_is_patched_in_place_and_is_out_of_reach_under_a_sheet(fight):
    pane = fight.page.locator("#pane")
    for words in ("One", "Two"):
        fight.run(f"tableStakes.paint('pane', '<p>{words}</p><p>More</p>', false)")
    expect(pane.locator("p")).to_have_text(["Two", "More"])
    assert not pane.evaluate("(pane) => pane.inert")
    fight.tap("Attack with Maren")
    assert pane.evaluate("(pane) => pane.inert")


class GitHubPages(SiteHandler):
    """As that host answers: ten minutes of cache for everything, and no say in any of them."""

    extensions_map = SiteHandler.extensions_map | {".xz": "application/x-xz"}

    def send_header(self, name, value):
        super().send_header(name, "max-age=600" if name == "Cache-Control" else value)

    def end_headers(self):
        self.send_header("Access-Control-Allow-Origin", "*")
        super().end_headers()


def test_as_a_projects_github_pages_it_installs_works_offline_and_is_unpacked_once(new_phone):
    with Host(handler=GitHubPages, broker=False) as pages:
        phone = new_phone().open(pages.url).tap("Try the dragon fight")
        phone.wait_until_offline_ready()
        assert [path for path in pages.asked if not path.startswith(FOLDER)] == []
    asked = []
    phone.page.on("request", lambda request: asked.append(request.url))
    phone.reload().tap("Attack with Maren", "Roll").sees("Maren against")
    assert [url.rpartition("/")[2] for url in asked if ".asm." in url] == [
        "pyodide.asm.wasm",
        "pyodide.asm.js",
    ]
