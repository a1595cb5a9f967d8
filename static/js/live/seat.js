// A seat: it shows the screen that the GM's device sends, and sends back taps. It knows no rules.
import { byId } from "../elements.js";
import { followStoredTheme } from "../theme.js";
import { connect } from "./connection.js";
import { randomHex } from "./keys.js";
import { readLink } from "./link.js";
import { forget, keep, keepSoon, lookBehindSheet, recall, setState, show } from "./seat-page.js";
import { listen } from "./seat-taps.js";

/** @import { Answer, FromTheGM, Screen, Tap } from "./protocol.js" */

const TICK_MS = 250;
const HELLO_MS = 2000;
const RESEND_MS = 500;
// With no answer for this long, the GM is away. After three times as long, our own socket is suspect.
const SILENCE_MS = 4500;
const JOINING_MS = 2000;
const MOST_BYTES = 256 * 1024;
const MOST_WAITING = 20;
// One more than a box holds, so that the GM's device is the one to say no.
const MOST_TYPED = 4001;

/** @param {NonNullable<ReturnType<typeof readLink>>} link */
function sit({ address, up, down }) {
  const tab = randomHex(8);
  // The clock on the wall, since a page's own stops while a phone sleeps.
  const now = Date.now;
  const startedAt = now();
  // They go one at a time, each until it is acknowledged.
  /** @type {(Tap & { rev: number, at: number, n?: number })[]} */
  const waiting = [];
  /** @type {Map<number, number>} When each recent message was sent. */
  const pings = new Map();
  let [rev, taps, ping, sentAt, answeredAt, triedAt] = [recall(down.topic), 0, 0, 0, 0, startedAt];
  let [isConnected, isOver, wasLive] = [false, false, true];
  const isLive = () => isConnected && now() - answeredAt < SILENCE_MS;

  function hello() {
    const [next] = waiting;
    if (next) next.n ??= ++taps;
    sentAt = now();
    pings.set(++ping, sentAt);
    pings.delete(ping - 20);
    const tap = next && { n: next.n, rev: next.rev, control: next.control, face: next.face, text: next.text };
    connection.send(up.topic, up.seal(JSON.stringify({ tab, ping, rev, tap })));
  }

  function tell() {
    if (isOver) return;
    if (isLive()) {
      wasLive = true;
      return setState(waiting.length && now() - waiting[0].at > 2 * RESEND_MS ? "slow" : "live");
    }
    // A new connection gets a moment to be answered before anyone is said to be away.
    const isTrying = now() - triedAt < JOINING_MS;
    if (isTrying && wasLive) return setState("joining");
    if (isTrying && !isConnected) return;
    wasLive = false;
    setState(!isConnected ? "offline" : rev ? "away" : "unanswered");
  }

  /** @param {Answer} answer */
  function acknowledged({ ping: which, ack, refused, rev: theirs }) {
    // Only an answer to something that we have just sent proves that the GM is there: a broker can replay.
    if (theirs <= rev) answeredAt = Math.max(answeredAt, pings.get(which) ?? 0);
    if (waiting[0]?.n !== ack || theirs > rev) return;
    waiting.shift();
    // What was tapped next was meant to follow the tap that failed.
    if (refused) waiting.splice(0, Infinity, ...waiting.filter((tap) => "text" in tap));
    if (waiting.length) hello();
  }

  /**
   * @param {string} _
   * @param {Uint8Array} bytes
   */
  function heard(_, bytes) {
    const text = bytes.length <= MOST_BYTES && down.open(bytes);
    if (!text || isOver) return;
    /** @type {FromTheGM} */
    const message = JSON.parse(text);
    if (message.revoked || message.deleted) return leave(message.revoked ? "revoked" : "deleted");
    if (message.away) {
      [answeredAt, wasLive] = [0, false];
      pings.clear();
    }
    const theirs = message.rev ?? 0;
    if (theirs > rev && message.regions && (message.base ?? rev) === rev) {
      rev = theirs;
      show(
        /** @type {Screen} */ (message),
        new Map(waiting.filter((tap) => "text" in tap).map((tap) => [tap.control, tap.text])),
      );
      keepSoon(down.topic);
    }
    if (message.tab === tab) acknowledged(/** @type {Answer} */ (message));
    // A screen was lost on the way.
    if (theirs > rev && now() - sentAt > TICK_MS / 5) hello();
    tell();
  }

  /** @param {"revoked" | "deleted"} why */
  function leave(why) {
    isOver = true;
    connection.close();
    forget();
    setState(why);
  }

  /** @param {Tap & { closes?: boolean }} tap */
  function tapped({ closes, ...tap }) {
    if (closes && !isLive()) return lookBehindSheet();
    const last = waiting[waiting.length - 1];
    if (tap.text !== undefined) tap.text = tap.text.slice(0, MOST_TYPED);
    else if (!isLive() || waiting.length >= MOST_WAITING) return nudge();
    if ("text" in tap && last?.control === tap.control && !last.n) waiting.pop();
    if (waiting.push({ ...tap, rev, at: now() }) === 1) hello();
  }

  function tick() {
    if (isOver) return;
    const silence = now() - Math.max(answeredAt, startedAt);
    const isEager = waiting.length ? true : !isLive() && silence < 60_000;
    if (isConnected && now() - sentAt >= (isEager ? RESEND_MS : HELLO_MS) - TICK_MS / 2) hello();
    if (isConnected && Math.min(silence, now() - triedAt) > 3 * SILENCE_MS) connection.restart();
    tell();
  }

  const connection = connect(address, down.topic, {
    heard,
    connected(isUp) {
      [isConnected, answeredAt, triedAt] = [isUp, 0, now()];
      if (isUp) hello();
      tell();
    },
  });
  listen(tapped);
  setInterval(tick, TICK_MS);
  addEventListener("pagehide", () => isOver || keep(down.topic));
  tell();
}

/** A tap that cannot be sent points at the reason. */
function nudge() {
  byId("standing").animate({ opacity: [1, 0.3, 1] }, 400);
}

followStoredTheme();
addEventListener("hashchange", () => location.reload());
const link = readLink(location.hash);
if (link) sit(link);
else setState("broken");
