// Runs the real seat.js with a clock, a connection and a page that real_seat.py works, one JSON line at a time.
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";
import { runInNewContext } from "node:vm";
import { build } from "esbuild";

/** @import { Screen, Tap } from "../../../static/js/live/protocol.js" */
/** @typedef {Parameters<typeof import("../../../static/js/live/connection.js").connect>[2]} Listeners */

const [table, secret] = ["A".repeat(11), "B".repeat(22)];
/** @type {{ state: string, rev: number, regions: Screen["regions"], sent: (string | null)[] }} */
const seen = { state: "", rev: 0, regions: {}, sent: [] };
/** @type {{ tick: () => void, everyMs: number, dueAt: number }[]} */
const timers = [];
let now = 1_800_000_000_000;
/** @type {Listeners} */
let listeners;
/** @type {(tap: Tap) => void} */
let tapped;

const ignore = () => {};
const fakes = {
  "connection.js": {
    ownBroker: () => "ws://broker.test/",
    lacksLocalNetwork: async () => false,
    /** @type {(address: string, topic: string, given: Listeners) => object} */
    connect(_address, _topic, given) {
      listeners = given;
      /** @type {(topic: string, bytes: Uint8Array) => void} */
      const send = (_, bytes) => seen.sent.push(up.open(bytes));
      return { send, close: ignore, restart: () => listeners.connected(true) };
    },
  },
  "seat-page.js": {
    /** @param {Screen} screen */
    show({ rev, regions }) {
      Object.assign(seen, { rev, regions: { ...seen.regions, ...regions } });
      real.takeParts(regions);
    },
    /** @param {string} state */
    setState: (state) => Object.assign(seen, { state }),
    recall: () => 0,
    forget: ignore,
    keep: ignore,
    keepSoon: ignore,
    lookBehindSheet: ignore,
    nudge: ignore,
    shownPictures: () => [],
  },
  "seat-taps.js": {
    /** @param {typeof tapped} listener */
    listen(listener) {
      tapped = listener;
    },
  },
  "seat-pictures.js": { seatPictures: () => ({ want: ignore }) },
  "door.js": { enter: ignore },
  "theme.js": { followStoredTheme: ignore },
};

const { outputFiles } = await build({
  stdin: {
    contents: 'import "./seat.js"; export * from "./keys.js"; export * from "./kept.js";',
    resolveDir: fileURLToPath(new URL("../../../static/js/live", import.meta.url)),
  },
  bundle: true,
  write: false,
  globalName: "real",
  plugins: [
    {
      name: "fakes",
      setup(bundler) {
        for (const [file, exported] of Object.entries(fakes)) {
          const contents = `export const { ${Object.keys(exported)} } = fakes["${file}"];`;
          bundler.onLoad({ filter: new RegExp(`js.(live.)?${file}$`) }, () => ({ contents }));
        }
      },
    },
  ],
});

/** @type {typeof import("../../../static/js/live/keys.js") & typeof import("../../../static/js/live/kept.js")} */
const real = runInNewContext(`${outputFiles[0].text}; real`, {
  ...{ fakes, atob, crypto, TextDecoder, TextEncoder, Uint8Array, URL },
  Date: { now: () => now },
  /** @type {(tick: () => void, everyMs: number) => void} */
  setInterval: (tick, everyMs) => timers.push({ tick, everyMs, dueAt: now + everyMs }),
  location: { hash: `#join=1.${table}.${secret}` },
  addEventListener: ignore,
  document: { addEventListener: ignore },
});
const { up, down } = real.channels(table, secret);

/** @param {number} ms */
function wait(ms) {
  now += ms;
  for (const timer of timers.filter(({ dueAt }) => dueAt <= now)) {
    timer.dueAt += timer.everyMs;
    timer.tick();
  }
}

/** @param {{ connected?: boolean, ms?: number, hear?: string[], tap?: Tap, note?: string }} step */
function take({ connected, ms = 0, hear = [], tap, note }) {
  if (connected !== undefined) listeners.connected(connected);
  wait(ms);
  for (const text of hear) listeners.heard(down.topic, down.seal(text));
  if (tap) tapped(tap);
  if (note) real.queue({ heading: "own", text: note });
}

for await (const line of createInterface(process.stdin)) {
  take(JSON.parse(line));
  console.log(JSON.stringify({ ...seen, waiting: real.all("change").length }));
  // Each is told only once.
  Object.assign(seen, { regions: {}, sent: [] });
}
