// Reads one seat's `#join=1.<table>.<secret>[.<broker>]`, or the group's `#join=2.<table>.<broker>.<key>.<secret>`.
import { ownBroker } from "./connection.js";
import { channels, fromBase64 } from "./keys.js";

const SEAT = /^#join=1\.(?<table>[\w-]{11})\.(?<code>[\w-]{22})(?:\.(?<broker>[\w-]{1,600}))?$/;
// It ends with parts of a fixed length, so wherever it is cut off, that shows.
const GROUP =
  /^#join=2\.(?<table>[\w-]{11})\.(?<broker>[\w-]{0,600})\.(?<key>[\w-]{43})\.(?<code>[\w-]{22})$/;

/**
 * Null if it is not a whole link.
 * @param {string} fragment
 * @returns {import("./protocol.js").DoorLink | ({ address: string } & ReturnType<typeof channels>) | null}
 */
export function readLink(fragment) {
  const { table, code, broker, key } = (SEAT.exec(fragment) ?? GROUP.exec(fragment))?.groups ?? {};
  try {
    const address = broker ? new TextDecoder().decode(fromBase64(broker)) : ownBroker();
    if (!table || !/^wss?:$/.test(new URL(address).protocol)) return null;
    return key ? { address, table, code, publicKey: key } : { address, ...channels(table, code) };
  } catch {
    return null;
  }
}
