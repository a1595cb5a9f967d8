"""Python's memory as a first visit leaves it. A profile that is given it starts in a third of the time."""

from typing import NamedTuple

from tests.hosting import Host

from .phone import Phone

KEPT = "() => performance.getEntriesByName('table-stakes:snapshot-kept').length"
_TAKE = """async () => {
    const name = (await caches.keys()).find((name) => name.includes("snapshot"));
    const cache = await caches.open(name), [key] = await cache.keys(), kept = await cache.match(key);
    const href = URL.createObjectURL(await kept.blob());
    Object.assign(document.createElement("a"), { href, download: "snapshot" }).click();
    return [name, new URL(key.url).pathname, Object.fromEntries(kept.headers)];
}"""
_GIVE = """async ([name, path, headers]) => {
    const { body } = await fetch("/snapshot");
    await (await caches.open(name)).put(path, new Response(body, { headers }));
}"""


class Snapshot(NamedTuple):
    """`entry` is its cache's name, its path there and its headers."""

    entry: list
    memory: bytes

    @classmethod
    def take(cls, browser):
        with Host() as host, browser.new_context(service_workers="block") as context:
            phone = Phone(context, host.url).open()
            phone.wait_for(KEPT)
            with phone.page.expect_download() as download:
                entry = phone.run(_TAKE)
            return cls(entry, download.value.path().read_bytes())

    def give(self, context, host):
        """From a tab of its own, so that the test's tab has no history."""
        host.files |= {"/blank": b"", "/snapshot": self.memory}
        with context.new_page() as page:
            page.goto(f"http://127.0.0.1:{host.port}/blank")
            page.evaluate(_GIVE, self.entry)
