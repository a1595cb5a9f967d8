// Reads `#join=1.<table>.<secret>[.<broker>]`.
import { ownBroker } from "./connection.js";
import { channels, fromBase64 } from "./keys.js";

/**
 * Null if it is not a whole link.
 * @param {string} fragment
 */
export function readLink(fragment) {
  const [, table, secret, broker] =
    /^#join=1\.([\w-]{11})\.([\w-]{22})(?:\.([\w-]{1,300}))?$/.exec(fragment) ?? [];
  try {
    const address = broker ? new TextDecoder().decode(fromBase64(broker)) : ownBroker();
    return table && /^wss?:$/.test(new URL(address).protocol)
      ? { address, ...channels(table, secret) }
      : null;
  } catch {
    return null;
  }
}
