// A phone that has opened the group's link: it asks for a hero, waits to be let in, and remembers its seat.
import { connect } from "./connection.js";
import { clearDoor, showDoor, showTrouble, showUnseated } from "./door-page.js";
import { caller, newKey } from "./handshake.js";
import { isFull, read, write } from "./kept.js";
import { channels } from "./keys.js";
import { setState } from "./seat-page.js";

/** @import { AtTheDoor, DoorLink } from "./protocol.js" */

const TICK_MS = 250;
const [RESEND_MS, KNOCK_MS, REST_MS] = [750, 4000, 30_000];
// With a knock unanswered for this long, the GM is away. After a minute, the phone rests.
const [SILENCE_MS, PATIENCE_MS] = [4500, 60_000];

/** @returns {{ key?: string, hero?: number, secret?: string }} Shared by this browser's tabs. */
const kept = () => read("door") ?? {};

/**
 * @param {DoorLink} link
 * @param {(seat: { address: string } & ReturnType<typeof channels>, revoked: () => void) => void} sit
 */
export function enter(link, sit) {
  /** @param {string} secret */
  function takeSeat(secret) {
    sit({ address: link.address, ...channels(link.table, secret) }, () => {
      // Another tab may have been let in again already.
      if (kept().secret === secret) write("door", null);
      showUnseated();
    });
  }
  const { secret } = kept();
  if (secret) takeSeat(secret);
  else knock(link, takeSeat);
}

/** @type {(link: DoorLink, takeSeat: (secret: string) => void) => void} */
function knock(link, takeSeat) {
  const key = kept().key ?? newKey();
  const line = caller(link, key);
  const now = Date.now;
  /** @type {AtTheDoor | null} */
  let last = null;
  /** @type {"busy" | "changed" | null} */
  let rumour = null;
  // A ping is the time, so that no answer to an earlier visit passes for a new one.
  let [ping, answered, askedAt, sentAt] = [now(), now(), now(), 0];
  let [isConnected, isOver, wasRefused] = [false, false, false];
  /** @param {number | undefined} hero */
  const want = (hero) => write("door", { key, hero });
  const isSettled = () => last && !askedAt && !last.refused && last.hero === (kept().hero ?? null);
  want(kept().hero);

  function send() {
    [ping, sentAt] = [Math.max(ping + 1, now()), now()];
    askedAt ||= sentAt;
    const claim = { ping, challenge: last?.challenge ?? "", hero: kept().hero ?? null };
    connection.send(line.topics.up, line.seal(JSON.stringify(claim)));
  }

  /** @param {number | undefined} hero */
  function choose(hero) {
    wasRefused = false;
    want(hero);
    send();
    tell();
  }

  function tell() {
    const isSilent = askedAt && now() - askedAt > SILENCE_MS;
    if (rumour && (rumour === "changed" || !last)) showTrouble(rumour);
    else if (isSilent) isConnected ? showTrouble(rumour ?? "away") : setState("offline");
    else if (last) showDoor(last, { wanted: kept().hero, wasRefused, isFull: isFull() }, choose);
  }

  /** @param {() => void} next */
  function finish(next) {
    isOver = true;
    connection.close();
    clearDoor();
    next();
  }

  /** @type {(topic: string, bytes: Uint8Array) => void} */
  function heard(_, bytes) {
    if (isOver) return;
    const [text, toAll] = [line.open(bytes), line.overhear(bytes)];
    if (toAll?.includes("hail")) [askedAt, sentAt] = [askedAt && now() - SILENCE_MS, 0];
    else if (toAll) rumour = toAll.includes("busy") ? "busy" : "changed";
    if (!text) return;
    /** @type {AtTheDoor & { seated?: true }} */
    const answer = JSON.parse(text);
    if (answer.seated) {
      write("door", { secret: line.secret });
      return finish(() => takeSeat(line.secret));
    }
    if (answer.ping <= answered) return;
    [answered, askedAt, rumour, last] = [answer.ping, 0, null, answer];
    const { hero } = kept();
    wasRefused ||= answer.refused;
    if (answer.refused || (hero && !answer.heroes.some((one) => one.id === hero))) want(undefined);
    tell();
  }

  function tick() {
    if (isOver) return clearInterval(timer);
    if (document.hidden) return;
    const { secret } = kept();
    if (secret) return finish(() => takeSeat(secret));
    const isResting = rumour === "changed" || (askedAt && now() - askedAt > PATIENCE_MS);
    const pause = isResting ? REST_MS : rumour || last?.full || isSettled() ? KNOCK_MS : RESEND_MS;
    if (isConnected && now() - sentAt >= pause) send();
    tell();
  }

  const connection = connect(link.address, line.topics.down, {
    rests: true,
    heard,
    connected(isUp) {
      [isConnected, askedAt] = [isUp, isUp ? 0 : askedAt || now()];
      if (isUp) send();
    },
  });
  const timer = setInterval(tick, TICK_MS);
}
