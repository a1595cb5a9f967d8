// Something too big for one message, in pieces. The receiver asks for each in turn, so whatever is lost is
// asked for again, and a tap never waits behind more than one.
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, concatBytes, hexToBytes } from "@noble/hashes/utils.js";

const [PIECE_BYTES, HEAD_BYTES] = [64 * 1024, 25];
const [RETRY_MS, MOST_RETRY_MS] = [1500, 30_000];

/** @param {Uint8Array} bytes */
export const hashOf = (bytes) => bytesToHex(sha256(bytes).subarray(0, 16));
/** No JSON starts with a zero. */
export const isPiece = (/** @type {Uint8Array} */ bytes) => bytes[0] === 0 && bytes.length >= HEAD_BYTES;

/** @type {(hash: string, whole: Uint8Array, at: number) => Uint8Array} */
export function pieceOf(hash, whole, at) {
  const numbers = new Uint8Array(new Uint32Array([at, whole.length]).buffer);
  return concatBytes(new Uint8Array(1), hexToBytes(hash), numbers, whole.subarray(at, at + PIECE_BYTES));
}

/**
 * It fetches one thing at a time. `arrived` is given null for one that is damaged or over `mostBytes`.
 * @param {(hash: string, at: number) => void} ask
 * @param {(hash: string, whole: Uint8Array<ArrayBuffer> | null) => void} arrived
 * @param {number} mostBytes
 */
export function fetcher(ask, arrived, mostBytes) {
  /** @type {{ hash: string, whole: Uint8Array<ArrayBuffer>, at: number }[]} */
  let wanted = [];
  /** @type {Timer} */
  let timer;

  function askAgain(patience = RETRY_MS) {
    clearTimeout(timer);
    if (!wanted.length) return;
    // One that the other end does not have must not hold up the rest.
    if (patience > RETRY_MS) wanted = [...wanted.slice(1), wanted[0]];
    ask(wanted[0].hash, wanted[0].at);
    timer = setTimeout(askAgain, patience, Math.min(1.5 * patience, MOST_RETRY_MS));
  }

  return {
    resume: () => askAgain(),
    /** In place of those before. What has come of any that is still wanted is kept. */
    want(/** @type {string[]} */ hashes) {
      const was = wanted;
      wanted = hashes.map(
        (hash) => was.find((one) => one.hash === hash) ?? { hash, whole: new Uint8Array(), at: 0 },
      );
      if (wanted[0] !== was[0]) askAgain();
    },
    /** @param {Uint8Array} piece */
    hear(piece) {
      const [at, size] = new Uint32Array(piece.slice(17, HEAD_BYTES).buffer);
      const [hash, bytes] = [bytesToHex(piece.subarray(1, 17)), piece.subarray(HEAD_BYTES)];
      const now = wanted.find((one) => one.hash === hash && one.at === at);
      if (!now) return;
      if (!at && size <= mostBytes) now.whole = new Uint8Array(size);
      const fits = bytes.length > 0 && size === now.whole.length && at + bytes.length <= size;
      if (fits) now.whole.set(bytes, at);
      now.at += bytes.length;
      if (!fits || now.at === size) {
        wanted = wanted.filter((one) => one !== now);
        arrived(hash, fits && hashOf(now.whole) === hash ? now.whole : null);
      }
      askAgain();
    },
  };
}
