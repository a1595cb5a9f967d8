// The GM's other device: meeting it once by a code, and then sending it campaigns. ui/devices/ decides.
import { connect, ownBroker } from "./connection.js";
import { answerer, caller, newKey } from "./handshake.js";
import { channels, textOf } from "./keys.js";
import { fetcher, hashOf, isPiece, pieceOf } from "./pieces.js";

/** @typedef {(news: object, parcel?: Blob) => void} Heard */

const [KNOCK_MS, OFFER_MS, MOST_OFFER_MS] = [1000, 2000, 30_000];
const MOST_BYTES = 300e6;

/** @type {{ confirm(): void, close(): void } | null} */
let meeting = null;
/** @type {{ say(message: object): void, offer(parcel: Uint8Array | null): void, close(): void } | null} */
let line = null;

/**
 * The end that made the code has its `key`, and talks only to the first device that comes.
 * @type {(code: { broker: string, table: string, code: string, key?: string, publicKey: string } | null, heard: Heard) => void}
 */
export function meet(code, heard) {
  meeting?.close();
  meeting = null;
  if (!code) return;
  const host = code.key ? answerer(code.table, code.code, code.key) : null;
  const guest = host ? null : caller(code, newKey());
  const { up, down } = (host ?? /** @type {NonNullable<typeof guest>} */ (guest)).topics;
  let [secret, isSure, told] = [guest?.secret ?? "", false, ""];
  /** @param {object} news */
  function tell(news) {
    if (told !== JSON.stringify(news)) heard(news);
    told = JSON.stringify(news);
  }
  const knock = () => guest && connection.send(up, guest.seal(JSON.stringify({ isSure })));
  const connection = connect(code.broker || ownBroker(), host ? up : down, {
    connected: (isUp) => isUp && knock(),
    heard(_, bytes) {
      if (host) {
        const said = host.open(bytes, performance.now());
        if (!said || said === "busy") return;
        secret ||= said.secret;
        if (said.secret !== secret) return connection.send(down, host.seal(said.secret, '{"isUsed":true}'));
        const isPaired = isSure && JSON.parse(said.text).isSure === true;
        connection.send(down, host.seal(secret, JSON.stringify({ isPaired })));
        tell({ [isPaired ? "paired" : "met"]: secret });
      } else {
        const answer = JSON.parse(guest?.open(bytes) ?? "null");
        if (answer)
          tell(answer.isUsed ? { used: true } : { [answer.isPaired && isSure ? "paired" : "met"]: secret });
      }
    },
  });
  const timer = setInterval(knock, KNOCK_MS);
  meeting = {
    confirm() {
      isSure = true;
      knock();
    },
    close() {
      clearInterval(timer);
      connection.close();
    },
  };
}

export const confirm = () => meeting?.confirm();

/** @type {(partner: { broker: string, table: string, secret: string, is_first: boolean } | null, heard: Heard) => void} */
export function join(partner, heard) {
  line?.close();
  line = null;
  if (!partner) return;
  const { up, down } = channels(partner.table, partner.secret);
  const [ours, theirs] = partner.is_first ? [down, up] : [up, down];
  /** @type {{ hash: string, parcel: Uint8Array } | null} */
  let out = null;
  /** @type {Map<string, object | null>} What has come, and our answer once there is one. */
  const answers = new Map();
  /** @type {Timer} */
  let timer;
  /** @param {object} message */
  const say = (message) => connection.send(ours.topic, ours.seal(JSON.stringify(message)));
  function offer(pause = OFFER_MS) {
    clearTimeout(timer);
    if (!out) return;
    say({ offer: out.hash });
    timer = setTimeout(offer, pause, Math.min(1.5 * pause, MOST_OFFER_MS));
  }
  const pieces = fetcher(
    (want, at) => say({ want, at }),
    (hash, whole) => {
      answers.set(hash, null);
      if (whole) heard({ arrived: hash }, new Blob([whole]));
      else heard({ damaged: hash });
    },
    MOST_BYTES,
  );
  const connection = connect(partner.broker || ownBroker(), theirs.topic, {
    rests: true,
    connected(isUp) {
      if (!isUp) return;
      say({ hello: true });
      offer();
      pieces.resume();
    },
    heard(_, sealed) {
      const bytes = theirs.unseal(sealed);
      if (!bytes) return;
      if (isPiece(bytes)) return pieces.hear(bytes);
      const message = JSON.parse(textOf(bytes) ?? "");
      if (message.hello) offer();
      if (message.unpaired) heard({ unpaired: true });
      if (message.offer && !answers.has(message.offer)) pieces.want([message.offer]);
      else if (message.offer) say(answers.get(message.offer) ?? { about: message.offer, answer: "waiting" });
      if (out && message.want === out.hash)
        connection.send(ours.topic, ours.seal(pieceOf(out.hash, out.parcel, message.at)));
      if (!out || message.about !== out.hash) return;
      if (message.answer !== "waiting") out = null;
      heard({ answer: message.answer });
    },
  });
  line = {
    say(/** @type {{ about?: string, answer?: string }} */ message) {
      // One that came damaged is fetched afresh if it is offered again.
      if (message.answer === "damaged") answers.delete(message.about ?? "");
      else if (message.about) answers.set(message.about, message);
      say(message);
    },
    offer(parcel) {
      out = parcel && { hash: hashOf(parcel), parcel };
      offer();
    },
    close() {
      clearTimeout(timer);
      pieces.want([]);
      connection.close();
    },
  };
}

/** @param {object} message */
export const say = (message) => line?.say(message);
/** @param {Uint8Array | null} parcel */
export const offer = (parcel) => line?.offer(parcel);
