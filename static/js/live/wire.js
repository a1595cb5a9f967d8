// The GM's end of the line.
import { connect, ownBroker } from "./connection.js";
import { gate } from "./gate.js";
import { channels, randomHex, tableTopic } from "./keys.js";

const TEST_MS = 6000;

let line = null;

export function open(broker, table, secrets, heard, connected) {
  if (line && (line.broker !== broker || line.table !== table)) {
    close();
    connected(false);
  }
  const old = line?.seats ?? [];
  const seats = secrets.map((secret) => old.find((seat) => seat.secret === secret) ?? newSeat(table, secret));
  if (line) {
    line.seats = seats;
    return;
  }
  line = { broker, table, seats };
  line.connection = connect(broker || ownBroker(), `${tableTopic(table)}/+/u`, {
    connected,
    heard(topic, bytes) {
      const seat = line.seats.find((one) => one.up.topic === topic);
      const text = seat?.admit(bytes, performance.now());
      if (text) heard(seat.secret, text);
    },
  });
}

function newSeat(table, secret) {
  const { up, down } = channels(table, secret);
  return { secret, up, down, admit: gate(up) };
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
