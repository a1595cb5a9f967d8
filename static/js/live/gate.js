// Drops whatever is forged, repeated, too big or too frequent, before Python hears of it.
import { nonceOf } from "./keys.js";

const MOST_BYTES = 32_000;
const [EACH_SECOND, BURST] = [40, 80];
const NONCES_KEPT = 2000;

/**
 * For one seat: a function from its sealed bytes, and the time in ms, to their text or null.
 * @param {import("./keys.js").Channel} channel
 * @returns {(bytes: Uint8Array, now: number) => string | null}
 */
export function gate(channel) {
  const nonces = new Set();
  let due = 0;
  return (bytes, now) => {
    if (bytes.length > MOST_BYTES || due >= now + (1000 * BURST) / EACH_SECOND) return null;
    const nonce = nonceOf(bytes);
    const text = nonces.has(nonce) ? null : channel.open(bytes);
    if (!text) return null;
    nonces.add(nonce);
    if (nonces.size > NONCES_KEPT) nonces.delete(nonces.values().next().value);
    // Only a new and genuine message counts, so that nobody else can use up a seat's share.
    due = Math.max(due, now) + 1000 / EACH_SECOND;
    return text;
  };
}
