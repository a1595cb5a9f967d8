// Things kept up between taps: the Back button, the screen, the warning on closing, the picture to wake to.
const PICTURE = "table-stakes:picture";
const LARGEST_PICTURE = 120_000;
let wanted = {};
let wakeLock = null;
let pictureTimer = 0;

export function hold(json) {
  wanted = JSON.parse(json);
  // One spare history entry is enough: Python takes each Back, and asks for another.
  if (wanted.back && !history.state) history.pushState({ guard: true }, "");
  // A listener that stays would keep the page out of the back-forward cache.
  (wanted.unsaved ? addEventListener : removeEventListener)("beforeunload", warn);
  if (wanted.picture === false) keepPicture();
  keepAwake();
}

export function painted() {
  clearTimeout(pictureTimer);
  pictureTimer = setTimeout(keepPicture, 500);
}

function warn(event) {
  event.preventDefault();
}

function keepAwake() {
  const awake = wanted.awake && !document.hidden;
  if (awake && !wakeLock) wakeLock = navigator.wakeLock?.request("screen").catch(() => null);
  if (!awake && wakeLock) {
    wakeLock.then((lock) => lock?.release());
    wakeLock = null;
  }
}

/** The player display wants no picture, and must leave the GM's alone. */
function keepPicture() {
  if (typeof wanted.picture !== "boolean") return;
  try {
    const regions = ["top", "main", "dock"].map((id) => [id, document.getElementById(id).innerHTML]);
    const picture = JSON.stringify(Object.fromEntries(regions));
    localStorage.removeItem(PICTURE);
    if (wanted.picture && picture.length < LARGEST_PICTURE) localStorage.setItem(PICTURE, picture);
  } catch {
    // With no room, the next start shows the loading screen instead.
  }
}

document.addEventListener("visibilitychange", () => {
  keepAwake();
  if (document.hidden) keepPicture();
});
