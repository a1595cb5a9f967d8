// A seat: it shows the screen that the GM's device sends, and sends back taps. It knows no rules.
import { followStoredTheme } from "../theme.js";
import { connect, lacksLocalNetwork } from "./connection.js";
import { enter } from "./door.js";
import { keepFor, nextChange } from "./kept.js";
import { randomHex, textOf } from "./keys.js";
import { readLink } from "./link.js";
import { isPiece } from "./pieces.js";
import {
  forget,
  keep,
  keepSoon,
  lookBehindSheet,
  nudge,
  recall,
  setState,
  show,
  shownPictures,
} from "./seat-page.js";
import { seatPictures } from "./seat-pictures.js";
import { listen } from "./seat-taps.js";

/** @import { Answer, FromTheGM, Screen, Tap } from "./protocol.js" */

const TICK_MS = 250;
// A public broker is a favour, so a seat with nothing to say is quiet. The GM's device hails it when it must.
const [RESEND_MS, IDLE_MS, RESTING_MS] = [500, 25_000, 60_000];
// With a hello unanswered for this long, the GM is away. After three times as long, our own socket is suspect.
const SILENCE_MS = 4500;
const JOINING_MS = 2000;
const MOST_BYTES = 256 * 1024;
const MOST_WAITING = 20;
// One more than a box holds, so that the GM's device is the one to say no.
const MOST_TYPED = 4001;

/**
 * @param {{ address: string } & ReturnType<typeof import("./keys.js").channels>} seat
 * @param {() => void} [revoked]
 */
function sit({ address, up, down }, revoked) {
  const tab = randomHex(8);
  // The clock on the wall, since a page's own stops while a phone sleeps.
  const now = Date.now;
  // They go one at a time, each until it is acknowledged.
  /** @type {(Tap & { rev: number, at: number, n?: number })[]} */
  const waiting = [];
  /** @type {Map<number, number>} When each recent message was sent. */
  const pings = new Map();
  // `askedAt` is when the oldest hello that has no answer was sent, or 0.
  let [rev, taps, ping, sentAt, askedAt, triedAt] = [recall(down.topic), 0, 0, 0, 0, now()];
  let [isConnected, isAnswered, isOver, wasLive, hasRestarted] = [false, false, false, true, false];
  /** @type {"offline" | "login" | "permission"} */
  let trouble = "offline";
  const pictures = seatPictures(
    (text) => isLive() && connection.send(up.topic, up.seal(text)),
    (text) => waiting.push({ control: "portrait", text, rev, at: now() }) === 1 && hello(),
  );
  const silence = () => (askedAt ? now() - askedAt : 0);
  const isLive = () => isConnected && isAnswered && silence() < SILENCE_MS;

  function hello(resting = false) {
    const [next] = resting ? [] : waiting;
    if (next) next.n ??= ++taps;
    sentAt = now();
    if (!resting) askedAt ||= sentAt;
    pings.set(++ping, sentAt);
    pings.delete(ping - 20);
    const tap = next && { n: next.n, rev: next.rev, control: next.control, face: next.face, text: next.text };
    connection.send(
      up.topic,
      up.seal(JSON.stringify({ tab, ping, rev, tap, resting: resting || undefined })),
    );
  }

  function tell() {
    if (isOver) return;
    if (isLive()) {
      wasLive = true;
      pictures.want(shownPictures());
      return setState(waiting.length && now() - waiting[0].at > 2 * RESEND_MS ? "slow" : "live");
    }
    // A new connection gets a moment to be answered before anyone is said to be away.
    const isTrying = now() - triedAt < JOINING_MS;
    if (isTrying && wasLive) return setState("joining");
    if (isTrying && !isConnected) return;
    wasLive = false;
    setState(!isConnected ? trouble : rev ? "away" : "unanswered");
  }

  /** @param {Answer} answer */
  function acknowledged({ ping: which, ack, refused, rev: theirs }) {
    // Only an answer to something that we have just sent proves that the GM is there: a broker can replay.
    const at = pings.get(which) ?? 0;
    if (theirs > rev) return;
    if (askedAt && at >= askedAt && now() - at < SILENCE_MS) {
      [isAnswered, hasRestarted, askedAt] = [true, false, which === ping ? 0 : sentAt];
    }
    if (waiting[0]?.n !== ack) return;
    waiting.shift();
    // What was tapped next was meant to follow the tap that failed.
    if (refused) waiting.splice(0, Infinity, ...waiting.filter((tap) => "text" in tap));
    if (waiting.length) hello();
  }

  /** @type {(topic: string, bytes: Uint8Array) => void} */
  function heard(_, bytes) {
    const plain = bytes.length <= MOST_BYTES && down.unseal(bytes);
    if (!plain || isOver) return;
    if (isPiece(plain)) return pictures.hear(plain);
    /** @type {FromTheGM} */
    const message = JSON.parse(textOf(plain) ?? "");
    if (message.revoked || message.deleted) return leave(message.revoked ? "revoked" : "deleted");
    if (message.away) {
      [isAnswered, wasLive, askedAt, hasRestarted] = [false, false, now(), true];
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
    // The GM's device is back, or a screen was lost on the way.
    if ((message.hail || theirs > rev) && !document.hidden && now() - sentAt > TICK_MS / 5) {
      if (!isLive()) [isAnswered, askedAt] = [false, 0];
      hello();
    }
    tell();
  }

  /** @param {"revoked" | "deleted"} why */
  function leave(why) {
    isOver = true;
    connection.close();
    forget();
    setState(why);
    if (why === "revoked") revoked?.();
  }

  /** @param {Tap & { closes?: boolean }} tap */
  function tapped({ closes, ...tap }) {
    if (isOver) return;
    if (closes && !isLive()) return lookBehindSheet();
    const last = waiting[waiting.length - 1];
    if (tap.text !== undefined) tap.text = tap.text.slice(0, MOST_TYPED);
    else if (!isLive() || waiting.length >= MOST_WAITING) return nudge();
    if ("text" in tap && last?.control === tap.control && !last.n) waiting.pop();
    if (waiting.push({ ...tap, rev, at: now() }) === 1) hello();
  }

  /** The longer the GM has been away, the less often it asks. */
  function pause() {
    if (isLive()) return askedAt || waiting.length ? RESEND_MS : IDLE_MS;
    return Math.min(Math.max(RESEND_MS, (silence() - SILENCE_MS) / 4), RESTING_MS);
  }

  function tick() {
    if (isOver || document.hidden) return;
    const change = isLive() && !waiting.length && nextChange();
    if (change) waiting.push({ ...change, rev, at: now() });
    if (isConnected && (change || now() - sentAt >= pause() - TICK_MS / 2)) hello();
    if (isConnected && !hasRestarted && silence() > 3 * SILENCE_MS) {
      hasRestarted = true;
      connection.restart();
    }
    tell();
  }

  const connection = connect(address, down.topic, {
    rests: true,
    heard,
    refused: () => (trouble = "login"),
    connected(isUp) {
      [isConnected, isAnswered, askedAt, triedAt] = [isUp, false, 0, now()];
      if (isUp) {
        trouble = "offline";
        hello(document.hidden);
      }
      tell();
    },
  });
  lacksLocalNetwork(address).then((lacks) => {
    if (lacks && !isConnected) trouble = "permission";
  });
  listen(tapped);
  setInterval(tick, TICK_MS);
  document.addEventListener("visibilitychange", () => document.hidden && !isOver && hello(true));
  addEventListener("pagehide", () => {
    if (isOver) return;
    keep(down.topic);
    hello(true);
  });
  tell();
}

followStoredTheme();
addEventListener("hashchange", () => location.reload());
const link = readLink(location.hash);
// What a phone keeps goes by the GM's key if it can, so that it outlasts a change of seat or link.
if (link) keepFor("publicKey" in link ? link.publicKey : link.down.topic.split("/")[2]);
if (!link) setState("broken");
else if ("publicKey" in link) enter(link, sit);
else sit(link);
