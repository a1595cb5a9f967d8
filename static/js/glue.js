// What ui/platform/browser.py calls, as `window.tableStakes`.
import { renderSVG } from "uqr";
import * as handing from "./handing.js";
import { hold, painted as keepPicture } from "./holding.js";
import { applyUpdate, goOffline, offlineState } from "./offline.js";
import { announce, paint, settle } from "./painting.js";

function ready() {
  const readyAt = performance.now();
  // A tap made while Python held the thread is delivered late, and was aimed at the picture.
  for (const type of ["click", "keydown"]) {
    addEventListener(type, (event) => event.timeStamp < readyAt && event.stopImmediatePropagation(), true);
  }
  document.documentElement.dataset.state = "ready";
  performance.mark("table-stakes:ready");
  goOffline();
}

Object.assign(tableStakes, handing, {
  ready,
  paint,
  painted(title) {
    settle(title);
    keepPicture();
  },
  announce,
  hold,
  offlineState,
  applyUpdate,
  qrCode: (text) => renderSVG(text, { border: 4 }),
});
