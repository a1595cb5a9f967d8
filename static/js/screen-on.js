// Keeps the screen from sleeping.
let wanted = false;
/** @type {Promise<WakeLockSentinel> | null} */
let request = null;

/** @param {boolean} next */
export function keepScreenOn(next) {
  wanted = next;
  update();
}

function update() {
  const isOn = wanted && !document.hidden;
  if (isOn && !request) ask();
  if (!isOn && request) {
    request.then((lock) => lock.release()).catch(() => {});
    request = null;
  }
}

function ask() {
  const asked = navigator.wakeLock?.request("screen");
  request = asked;
  const lost = () => {
    if (request === asked) request = null;
  };
  asked?.then((lock) => (lock.onrelease = lost), lost);
}

document.addEventListener("visibilitychange", update);
// iOS grants the lock only during a tap, so one that was refused or taken back is asked for at the next.
addEventListener("click", update);
