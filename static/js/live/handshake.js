// A private line from anyone who has a code to the device that made it. It knows no broker and no seats.
// The code's secret seals the outside of each message, and a secret from X25519 the inside.
import { x25519 } from "@noble/curves/ed25519.js";
import { hkdf } from "@noble/hashes/hkdf.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { concatBytes, randomBytes } from "@noble/hashes/utils.js";
import { gate } from "./gate.js";
import { channels, fromBase64, toBase64 } from "./keys.js";

// A key exchange takes milliseconds, so new callers are rationed.
const [NEW_EACH_SECOND, BURST] = [3, 15];
const MOST_CALLERS = 64;

export const newKey = () => toBase64(randomBytes(32));
/**
 * Not `getPublicKey`, which first builds tables that one use never repays.
 * @param {string} key
 */
export const publicKeyOf = (key) => toBase64(x25519.scalarMult(fromBase64(key), x25519.GuBytes));

/** @type {(table: string, code: string, key: string, theirs: string, caller: string) => { secret: string } & ReturnType<typeof channels>} */
function privateLine(table, code, key, theirs, caller) {
  const shared = x25519.getSharedSecret(fromBase64(key), fromBase64(theirs));
  const label = concatBytes(new TextEncoder().encode("ts1 handshake"), fromBase64(caller));
  const secret = toBase64(hkdf(sha256, shared, fromBase64(code), label, 16));
  return { secret, ...channels(table, secret) };
}

/**
 * The end that scanned the code. Only it and the other end can know its `secret`.
 * @param {{ table: string, code: string, publicKey: string }} scanned
 * @param {string} key
 */
export function caller({ table, code, publicKey }, key) {
  const [outer, from] = [channels(table, code), publicKeyOf(key)];
  const inner = privateLine(table, code, key, publicKey, from);
  return {
    secret: inner.secret,
    topics: { up: outer.up.topic, down: outer.down.topic },
    /** @param {string} text */
    seal: (text) => outer.up.seal(`${from}.${toBase64(inner.up.seal(text))}`),
    open: inner.down.open,
    /** What is said to all callers, which any of them could forge. */
    overhear: outer.down.open,
  };
}

/**
 * The end that made the code. Each caller is known by its secret.
 * @param {string} table
 * @param {string} code
 * @param {string} key
 */
export function answerer(table, code, key) {
  const outer = channels(table, code);
  const admit = gate(outer.up);
  /** @type {Map<string, ReturnType<typeof privateLine>>} By public key, with the last heard at the end. */
  const callers = new Map();
  let due = 0;
  return {
    topics: { up: outer.up.topic, down: outer.down.topic },
    /**
     * Null for whatever is forged, repeated or too frequent.
     * @type {(bytes: Uint8Array, now: number) => { secret: string, text: string } | "busy" | null}
     */
    open(bytes, now) {
      const [, from, inside] = /^([\w-]{43})\.([\w-]{1,2000})$/.exec(admit(bytes, now) ?? "") ?? [];
      if (!from) return null;
      if (!callers.has(from)) {
        if (due >= now + (1000 * BURST) / NEW_EACH_SECOND) return "busy";
        due = Math.max(due, now) + 1000 / NEW_EACH_SECOND;
      }
      try {
        const line = callers.get(from) ?? privateLine(table, code, key, from, from);
        callers.delete(from);
        callers.set(from, line);
        if (callers.size > MOST_CALLERS) callers.delete([...callers.keys()][0]);
        const text = line.up.open(fromBase64(inside));
        return text ? { secret: line.secret, text } : null;
      } catch {
        // A key of low order, or text that is not Base64.
        return null;
      }
    },
    /** @type {(secret: string, text: string) => Uint8Array} */
    seal: (secret, text) => channels(table, secret).down.seal(text),
    announce: outer.down.seal,
  };
}
