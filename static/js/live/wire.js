// The GM's end of the line. It drops whatever is forged, repeated, too big or too frequent before Python hears of it.
import { connect, ownBroker } from "./connection.js";
import { channels, nonceOf, randomHex, tableTopic } from "./keys.js";

const MOST_BYTES = 32_000;
const [EACH_SECOND, BURST] = [40, 80];
const NONCES_KEPT = 2000;
const TEST_MS = 6000;

let line = null;

export function open(broker, table, secrets, heard, connected) {
  if (line && (line.broker !== broker || line.table !== table)) {
    close();
    connected(false);
  }
  const old = line?.seats ?? [];
  const seats = secrets.map(
    (secret) =>
      old.find((seat) => seat.secret === secret) ?? { secret, ...channels(table, secret), nonces: new Set(), due: 0 },
  );
  if (line) return void (line.seats = seats);
  line = { broker, table, seats };
  line.connection = connect(broker || ownBroker(), `${tableTopic(table)}/+/u`, {
    connected,
    heard(topic, bytes) {
      const seat = line.seats.find((one) => one.up.topic === topic);
      const text = seat && admitted(seat, bytes);
      if (text) heard(seat.secret, text);
    },
  });
}

/** Only a new and genuine message counts against the rate, so that nobody else can use up a seat's share. */
function admitted(seat, bytes) {
  const now = performance.now();
  if (bytes.length > MOST_BYTES || seat.due > now + (1000 * BURST) / EACH_SECOND) return null;
  const nonce = nonceOf(bytes);
  const text = seat.nonces.has(nonce) ? null : seat.up.open(bytes);
  if (!text) return null;
  seat.nonces.add(nonce);
  if (seat.nonces.size > NONCES_KEPT) seat.nonces.delete(seat.nonces.values().next().value);
  seat.due = Math.max(seat.due, now) + 1000 / EACH_SECOND;
  return text;
}

export function send(secret, text) {
  const seat = line?.seats.find((one) => one.secret === secret);
  if (seat) line.connection.send(seat.down.topic, seat.down.seal(text));
}

function sayGoodbye() {
  for (const { secret } of line?.seats ?? []) send(secret, '{"away":true}');
}

export function close() {
  sayGoodbye();
  line?.connection.close();
  line = null;
}

/** Whether the broker takes a message and hands it back. */
export function test(broker) {
  const topic = `ts1/${randomHex(8)}/${randomHex(8)}/u`;
  let connection;
  return new Promise((resolve) => {
    setTimeout(resolve, TEST_MS, false);
    connection = connect(broker, topic, {
      heard: () => resolve(true),
      connected: (isUp) => isUp && connection.send(topic, "test"),
    });
  })
    .catch(() => false)
    .finally(() => connection?.close());
}

addEventListener("pagehide", sayGoodbye);
