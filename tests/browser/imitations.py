"""Scripts that make a desktop browser do what phones are documented to do. None was seen on a real phone."""

# The app's dice draw one byte each from the browser, so a test can queue the faces.
LOADED_DICE = """{
const bytes = [];
window.loadDice = (sides, faces) =>
  bytes.push(...faces.map((face) => (face - 1) << (Math.clz32(sides) - 24)));
const draw = crypto.getRandomValues.bind(crypto);
crypto.getRandomValues = (array) =>
  array.length === 1 && bytes.length ? array.fill(bytes.shift()) : draw(array);
}"""

# Not a phone but its owner, who leaves more than a double tap's time before tapping one spot again.
DELIBERATE = """{
let last = null;
addEventListener("click", (event) => event.detail && (last = event), true);
window.pauseBefore = async (control) => {
  // As the click is about to.
  control.scrollIntoViewIfNeeded?.();
  const box = control.getBoundingClientRect();
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  // One that is covered will be scrolled again, to who knows where.
  const staysPut = control.contains(document.elementFromPoint(x, y));
  if (!last || (staysPut && Math.hypot(x - last.clientX, y - last.clientY) > 50)) return;
  const left = last.timeStamp + 320 - performance.now();
  if (left > 0) await new Promise((resolve) => setTimeout(resolve, left));
};
}"""


def _navigator(**facts):
    return "".join(
        f"Object.defineProperty(navigator, '{name}', {{ value: {value} }});" for name, value in facts.items()
    )


IPHONE = _navigator(userAgent="'Mozilla/5.0 (iPhone; CPU iPhone OS 18_3 like Mac OS X)'", platform="'iPhone'")
IPAD = _navigator(
    userAgent="'Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)'", platform="'MacIntel'", maxTouchPoints=5
)

# Counts the modules that would crash iOS 18. Pyodide's two are known by a name that each exports.
GC_MODULES = """{
window.gcModules = [];
const note = (bytes) =>
  gcModules.push(...(new TextDecoder().decode(bytes).match(/Jsv_GetError_import|trampoline_call/) ?? []));
for (const name of ["compile", "validate", "Module"]) {
  WebAssembly[name] = new Proxy(WebAssembly[name], {
    apply: (plain, self, args) => (note(args[0]), plain(...args)),
    construct: (Plain, args) => (note(args[0]), new Plain(...args)),
  });
}
}"""

OUT_OF_MEMORY = "WebAssembly.compileStreaming = async () => { throw new RangeError('Out of memory'); };"

# A refused share() uses up the tap, and canShare() says yes to anything. `refusal` names an error to throw.
ANDROID_SHARE_SHEET = """{
Object.assign(window, { shared: [], refusal: "" });
let hasTap = false;
addEventListener("click", () => (hasTap = true), true);
navigator.canShare = () => true;
navigator.share = async ({ files: [file] }) => {
  const isAllowed = hasTap && file.name.endsWith(".txt") && file.type === "text/plain";
  hasTap = false;
  if (!isAllowed || refusal) throw new DOMException("Not shared", refusal || "NotAllowedError");
  shared.push({ name: file.name, text: await file.text() });
};
}"""

# Its share sheet is no stricter than Android's, and its downloads go nowhere.
INSTALLED_ON_IOS = (
    _navigator(standalone="true") + ANDROID_SHARE_SHEET + "HTMLAnchorElement.prototype.click = () => {};"
)

# Counts the history entries that Chrome on Android would skip.
SKIPPED_ENTRIES = """{
window.skippedEntries = 0;
const push = history.pushState.bind(history);
history.pushState = (...args) => {
  if (window.event?.type !== "click") skippedEntries += 1;
  push(...args);
};
}"""

WAKE_LOCK_AT_A_TAP = """{
window.lock = null;
const request = async () => {
  if (window.event?.type !== "click") throw new DOMException("No tap", "NotAllowedError");
  return (lock = { release: async () => { const lost = lock; lock = null; lost.onrelease?.(); } });
};
Object.defineProperty(navigator, "wakeLock", { value: { request } });
}"""

# The page keeps its size. Only the visual viewport shrinks, and it may slide down the page.
KEYBOARD_OVER_THE_PAGE = """{
window.keyboard = (covered, offsetTop = 0) => {
  const height = document.documentElement.clientHeight - covered;
  const event = height === visualViewport.height ? "scroll" : "resize";
  for (const [name, value] of Object.entries({ height, offsetTop })) {
    Object.defineProperty(visualViewport, name, { value, configurable: true });
  }
  visualViewport.dispatchEvent(new Event(event));
};
}"""

# What a host may add to a page: markup, and scripts that the page's policy blocks or that are missing.
INJECTED = '<meta name="host"><script>window.hosted = 1</script><script src="/stats.js"></script>'
