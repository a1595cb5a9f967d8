// A seat's topics and keys, all from the secret in its link. Not crypto.subtle, which plain HTTP lacks.
import { xchacha20poly1305 } from "@noble/ciphers/chacha.js";
import { hkdf } from "@noble/hashes/hkdf.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, concatBytes, randomBytes } from "@noble/hashes/utils.js";

/** @typedef {ReturnType<typeof channel>} Channel */

const NONCE_BYTES = 24;
/** @param {string} text */
const encode = (text) => new TextEncoder().encode(text);

/** @param {number} bytes */
export const randomHex = (bytes) => bytesToHex(randomBytes(bytes));
/** @param {Uint8Array} sealed */
export const nonceOf = (sealed) => bytesToHex(sealed.subarray(0, NONCE_BYTES));
/** @param {string} text */
export const fromBase64 = (text) =>
  Uint8Array.from(atob(text.replace(/-/g, "+").replace(/_/g, "/")), (letter) => letter.charCodeAt(0));
/** @param {Uint8Array} bytes */
export const toBase64 = (bytes) =>
  btoa(String.fromCharCode(...bytes))
    .replace(/\+/g, "-")
    .replace(/\//g, "_")
    .replace(/=/g, "");
/** @param {string} table */
export const tableTopic = (table) => `ts1/${bytesToHex(fromBase64(table))}`;

/**
 * `up` is from the seat to the GM, and `down` is back.
 * @param {string} table
 * @param {string} secret
 */
export function channels(table, secret) {
  /**
   * @param {string} label
   * @param {number} bytes
   */
  const derive = (label, bytes) =>
    hkdf(sha256, fromBase64(secret), fromBase64(table), encode(`ts1 ${label}`), bytes);
  const seat = `${tableTopic(table)}/${bytesToHex(derive("seat", 8))}`;
  return { up: channel(`${seat}/u`, derive("up", 32)), down: channel(`${seat}/d`, derive("down", 32)) };
}

/**
 * @param {string} topic
 * @param {Uint8Array} key
 */
function channel(topic, key) {
  /** @param {Uint8Array} nonce */
  const cipher = (nonce) => xchacha20poly1305(key, nonce, encode(topic));
  /**
   * Null unless it was sealed with this key, for this topic.
   * @param {Uint8Array} sealed
   */
  function unseal(sealed) {
    const bytes = new Uint8Array(sealed);
    try {
      return cipher(bytes.slice(0, NONCE_BYTES)).decrypt(bytes.slice(NONCE_BYTES));
    } catch {
      return null;
    }
  }
  return {
    topic,
    /** @param {string | Uint8Array} message */
    seal(message) {
      const nonce = randomBytes(NONCE_BYTES);
      return concatBytes(
        nonce,
        cipher(nonce).encrypt(typeof message === "string" ? encode(message) : message),
      );
    },
    unseal,
    /** @param {Uint8Array} sealed */
    open: (sealed) => textOf(unseal(sealed)),
  };
}

/** @param {Uint8Array | null} bytes */
export const textOf = (bytes) => bytes && new TextDecoder().decode(bytes);
