// The GM's end of the line.
import { bytesOf } from "../pictures/shelf.js";
import { connect, lacksLocalNetwork, ownBroker } from "./connection.js";
import { gate } from "./gate.js";
import { answerer, newKey, publicKeyOf } from "./handshake.js";
import { channels, randomHex, tableTopic } from "./keys.js";
import { pieceOf } from "./pieces.js";

/** @import { Line, Listeners } from "./protocol.js" */

export * as partner from "./partner.js";

const TEST_MS = 6000;
const [HAIL_MS, HAILS] = [2500, 4];
const BUSY_MS = 1000;

/** @type {{ broker: string, table: string, connection: ReturnType<typeof connect>, unlock(): void } | null} */
let line = null;
/** @type {ReturnType<typeof newSeat>[]} */
let seats = [];
/** @type {({ secret: string } & ReturnType<typeof answerer>) | null} */
let door = null;
/** @type {ReturnType<typeof connect>[]} */
let farewells = [];
let busyAt = -Infinity;

/** @type {(wanted: Line, listeners: Listeners) => void} */
export function open({ broker, table, secrets, door: wanted }, { heard, knocked, connected }) {
  if (line && (line.broker !== broker || line.table !== table)) {
    close();
    connected(false);
  }
  seats = secrets.map((secret) => seats.find((seat) => seat.secret === secret) ?? newSeat(table, secret));
  if (wanted?.secret !== door?.secret) {
    door = wanted && { secret: wanted.secret, ...answerer(table, wanted.secret, wanted.key) };
  }
  if (line) return;
  const connection = connect(broker || ownBroker(), `${tableTopic(table)}/+/u`, {
    connected(isUp) {
      connected(isUp);
      if (!isUp) return;
      for (const seat of seats) hail(seat, HAILS);
      if (door) connection.send(door.topics.down, door.announce('{"hail":true}'));
    },
    heard(topic, bytes) {
      const now = performance.now();
      if (door && topic === door.topics.up) {
        const knock = door.open(bytes, now);
        if (knock && knock !== "busy") knocked(knock.secret, knock.text);
        if (knock !== "busy" || now - busyAt < BUSY_MS) return;
        busyAt = now;
        return connection.send(door.topics.down, door.announce('{"busy":true}'));
      }
      const seat = seats.find((one) => one.up.topic === topic);
      const text = seat?.admit(bytes, now);
      if (!seat || !text) return;
      if (text.startsWith('{"want":')) return void sendPiece(seat, text);
      heard(seat.secret, text);
      // It asks again by itself until that is answered.
      clearTimeout(seat.timer);
    },
  });
  line = { broker, table, connection, unlock: lock() };
}

/** @type {Map<string, string[]>} By secret, the pictures that each seat's screen shows. */
const allowed = new Map();

/** @type {(secret: string, files: string[]) => void} */
export const allow = (secret, files) => void allowed.set(secret, files);

/** @type {{ file: string, bytes?: Promise<ArrayBuffer | undefined> }} Every seat asks for the same one. */
let sending = { file: "" };

/** @type {(seat: ReturnType<typeof newSeat>, text: string) => Promise<void>} */
async function sendPiece(seat, text) {
  const [, file, at] = /^\{"want":"(\w{32})","at":(\d{1,9})\}$/.exec(text) ?? [];
  if (!allowed.get(seat.secret)?.includes(file)) return;
  if (sending.file !== file) sending = { file, bytes: bytesOf(file) };
  const bytes = await sending.bytes;
  if (!bytes) sending.file = "";
  if (bytes)
    line?.connection.send(seat.down.topic, seat.down.seal(pieceOf(file, new Uint8Array(bytes), Number(at))));
}

/** Chrome does not freeze a hidden tab that holds one. */
function lock() {
  let unlock = () => {};
  const held = new Promise((done) => (unlock = () => done(null)));
  navigator.locks?.request("table-stakes:hosting", { mode: "shared" }, () => held).catch(() => {});
  return unlock;
}

/** @type {(table: string, secret: string) => { secret: string, admit: ReturnType<typeof gate>, timer?: Timer } & ReturnType<typeof channels>} */
function newSeat(table, secret) {
  const { up, down } = channels(table, secret);
  return { secret, up, down, admit: gate(up) };
}

/** @type {(seat: ReturnType<typeof newSeat>, text: string) => void} */
const publish = (seat, text) => line?.connection.send(seat.down.topic, seat.down.seal(text));

/**
 * An idle seat is quiet, so it is asked to say what it has whenever it may have missed something.
 * @type {(seat: ReturnType<typeof newSeat>, times: number) => void}
 */
function hail(seat, times) {
  clearTimeout(seat.timer);
  if (!seats.includes(seat)) return;
  publish(seat, '{"hail":true}');
  if (times > 1) seat.timer = setTimeout(hail, HAIL_MS, seat, times - 1);
}

/** @type {(secret: string, text: string) => void} */
export function send(secret, text) {
  const seat = seats.find((one) => one.secret === secret);
  if (!seat) return;
  publish(seat, text);
  clearTimeout(seat.timer);
  seat.timer = setTimeout(hail, HAIL_MS, seat, HAILS);
}

/** @type {(secret: string, text: string) => void} */
export function answerKnock(secret, text) {
  if (door) line?.connection.send(door.topics.down, door.seal(secret, text));
}

export function newKeys() {
  const key = newKey();
  return `${key} ${publicKeyOf(key)}`;
}

function sayGoodbye() {
  for (const seat of seats) publish(seat, '{"away":true}');
}

export function close() {
  sayGoodbye();
  line?.connection.close();
  line?.unlock();
  [line, door, seats] = [null, null, []];
}

/**
 * Tell seats and links that are over why, whenever they say hello.
 * @param {{ broker: string, table: string, secret: string, why: string }[]} over
 */
export function turnAway(over) {
  for (const connection of farewells) connection.close();
  const tables = new Map(over.map((one) => [`${one.broker} ${one.table}`, one]));
  farewells = [...tables.values()].map(({ broker, table }) => {
    const gone = over
      .filter((one) => one.table === table)
      .map((one) => ({ ...one, ...newSeat(table, one.secret) }));
    /** @param {(typeof gone)[0]} seat */
    const tell = (seat) =>
      connection.send(seat.down.topic, seat.down.seal(JSON.stringify({ [seat.why]: true })));
    const connection = connect(broker || ownBroker(), `${tableTopic(table)}/+/u`, {
      connected: (isUp) => isUp && gone.forEach(tell),
      heard(topic, bytes) {
        const seat = gone.find((one) => one.up.topic === topic);
        if (seat?.admit(bytes, performance.now())) tell(seat);
      },
    });
    return connection;
  });
}

/**
 * Whether the broker takes a message and hands it back, or else why not.
 * @param {string} broker
 * @returns {Promise<"works" | "login" | "permission" | "silent">}
 */
export function test(broker) {
  const topic = `ts1/${randomHex(8)}/${randomHex(8)}/u`;
  /** @type {ReturnType<typeof connect>} */
  let connection;
  return new Promise((resolve) => {
    setTimeout(async () => resolve((await lacksLocalNetwork(broker)) ? "permission" : "silent"), TEST_MS);
    connection = connect(broker, topic, {
      heard: () => resolve("works"),
      refused: () => resolve("login"),
      connected: (isUp) => isUp && connection.send(topic, "test"),
    });
  })
    .catch(() => "silent")
    .finally(() => connection?.close());
}

addEventListener("pagehide", sayGoodbye);
