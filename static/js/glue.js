// What ui/platform/browser.py calls, as `window.tableStakes`.
import { renderSVG } from "uqr";
import { endStart } from "./crashes.js";
import "./double-taps.js";
import { database, persistStorage, storageIsPersistent } from "./database.js";
import "./dropping.js";
import { nowReady } from "./early-tap.js";
import { fetchExtra } from "./extras.js";
import * as files from "./files.js";
import { canHoldFiles, readHeld } from "./held-files.js";
import * as links from "./links.js";
import * as live from "./live/loader.js";
import { applyUpdate, goOffline, offlineState } from "./offline.js";
import { announce, arrange, paint, settle } from "./painting.js";
import { beforeCaret, complete } from "./paste/listening.js";
import { keepPictureSoon, wantPicture } from "./picture.js";
import * as pictures from "./pictures/loader.js";
import { keepScreenOn } from "./screen-on.js";
import { setTheme, theme } from "./theme.js";

function ready() {
  nowReady();
  document.documentElement.dataset.state = "ready";
  performance.mark("table-stakes:ready");
  endStart();
  goOffline();
}

/** @param {Event} event */
const warn = (event) => event.preventDefault();

/** @param {string} json */
function hold(json) {
  const { awake, unsaved, picture } = JSON.parse(json);
  // A listener that stays would keep the page out of the back-forward cache.
  (unsaved ? addEventListener : removeEventListener)("beforeunload", warn);
  wantPicture(picture);
  keepScreenOn(awake);
}

globalThis.tableStakes = {
  ...files,
  ...links,
  live,
  pictures,
  fetchExtra,
  canHoldFiles,
  readHeld,
  beforeCaret,
  complete,
  ready,
  paint,
  arrange,
  /** @param {string} title */
  painted(title) {
    settle(title);
    keepPictureSoon();
  },
  announce,
  hold,
  offlineState,
  applyUpdate,
  theme,
  setTheme,
  database,
  persistStorage,
  storageIsPersistent,
  /** @param {string} text */
  qrCode: (text) => renderSVG(text, { border: 4 }),
};
