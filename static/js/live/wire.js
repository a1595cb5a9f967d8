// The GM's end of the line.
import { connect, ownBroker } from "./connection.js";
import { gate } from "./gate.js";
import { channels, randomHex, tableTopic } from "./keys.js";

const TEST_MS = 6000;

/** @type {{ broker: string, table: string, connection: ReturnType<typeof connect> } | null} */
let line = null;
/** @type {ReturnType<typeof newSeat>[]} */
let seats = [];
/** @type {ReturnType<typeof connect>[]} */
let farewells = [];

/**
 * @param {string} broker
 * @param {string} table
 * @param {string[]} secrets
 * @param {(secret: string, text: string) => void} heard
 * @param {(isUp: boolean) => void} connected
 */
export function open(broker, table, secrets, heard, connected) {
  if (line && (line.broker !== broker || line.table !== table)) {
    close();
    connected(false);
  }
  seats = secrets.map((secret) => seats.find((seat) => seat.secret === secret) ?? newSeat(table, secret));
  if (line) return;
  const connection = connect(broker || ownBroker(), `${tableTopic(table)}/+/u`, {
    connected,
    heard(topic, bytes) {
      const seat = seats.find((one) => one.up.topic === topic);
      const text = seat?.admit(bytes, performance.now());
      if (seat && text) heard(seat.secret, text);
    },
  });
  line = { broker, table, connection };
}

/**
 * @param {string} table
 * @param {string} secret
 */
function newSeat(table, secret) {
  const { up, down } = channels(table, secret);
  return { secret, up, down, admit: gate(up) };
}

/**
 * @param {string} secret
 * @param {string} text
 */
export function send(secret, text) {
  const seat = seats.find((one) => one.secret === secret);
  if (seat) line?.connection.send(seat.down.topic, seat.down.seal(text));
}

function sayGoodbye() {
  for (const { secret } of seats) send(secret, '{"away":true}');
}

export function close() {
  sayGoodbye();
  line?.connection.close();
  line = null;
  seats = [];
}

/**
 * Tell seats that are over why, whenever they say hello.
 * @param {{ broker: string, table: string, secret: string, why: string }[]} over
 */
export function turnAway(over) {
  for (const connection of farewells) connection.close();
  const tables = new Map(over.map((one) => [`${one.broker} ${one.table}`, one]));
  farewells = [...tables.values()].map(({ broker, table }) => {
    const gone = over.map(({ secret, why }) => ({ ...newSeat(table, secret), why }));
    const connection = connect(broker || ownBroker(), `${tableTopic(table)}/+/u`, {
      connected() {},
      heard(topic, bytes) {
        const seat = gone.find((one) => one.up.topic === topic);
        if (!seat?.admit(bytes, performance.now())) return;
        connection.send(seat.down.topic, seat.down.seal(JSON.stringify({ [seat.why]: true })));
      },
    });
    return connection;
  });
}

/**
 * Whether the broker takes a message and hands it back.
 * @param {string} broker
 * @returns {Promise<boolean>}
 */
export function test(broker) {
  const topic = `ts1/${randomHex(8)}/${randomHex(8)}/u`;
  /** @type {ReturnType<typeof connect>} */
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
