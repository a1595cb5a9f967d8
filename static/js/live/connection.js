// One subscription to a broker, kept up through sleep, a lost network and the broker's restarts.
import mqtt from "mqtt";
import { randomHex } from "./keys.js";

// Quick at first, since most breaks are brief. Then slow, to spare a battery and someone else's broker.
/** @param {number} failures */
const retryMs = (failures) => (failures < 40 ? 250 : failures < 100 ? 1000 : 5000);

/** The one that is built into the site's own server. */
export const ownBroker = () => new URL("mqtt", location.href).href.replace(/^http/, "ws");

/**
 * @param {string} address
 * @param {string} topic
 * @param {{ heard(topic: string, bytes: Uint8Array): void, connected(isUp: boolean): void }} listeners
 */
export function connect(address, topic, { heard, connected }) {
  /** @type {mqtt.MqttClient | null} */
  let client = null;
  /** @type {Timer} */
  let timer;
  let [failures, isUp] = [0, false];

  /** @param {boolean} next */
  function become(next) {
    if (next === isUp) return;
    isUp = next;
    connected(isUp);
  }

  function drop(politely = false) {
    clearTimeout(timer);
    const old = client;
    client = null;
    old?.end(!politely);
  }

  /** @param {mqtt.MqttClient} which */
  function lost(which) {
    if (which !== client) return;
    drop();
    timer = setTimeout(start, retryMs(failures++));
    become(false);
  }

  /** A socket that slept can look open until its keep-alive runs out, so it is never trusted to recover. */
  function start() {
    drop();
    become(false);
    const fresh = mqtt.connect(address, {
      clientId: `ts-${randomHex(10)}`,
      protocolVersion: 4,
      keepalive: 20,
      connectTimeout: 8000,
      reconnectPeriod: 0,
      queueQoSZero: false,
      // Its default is a worker, which the content security policy refuses.
      timerVariant: "native",
    });
    client = fresh;
    fresh.on("connect", () =>
      fresh.subscribe(topic, (error) => {
        if (error || fresh !== client) return lost(fresh);
        failures = 0;
        become(true);
      }),
    );
    fresh.on("message", (at, bytes) => fresh === client && heard(at, bytes));
    fresh.on("close", () => lost(fresh));
    fresh.on("error", () => lost(fresh));
  }

  const wake = () => document.hidden || start();
  /** @param {"addEventListener" | "removeEventListener"} method */
  const listen = (method) => {
    document[method]("visibilitychange", wake);
    window[method]("online", start);
  };
  listen("addEventListener");
  start();
  return {
    restart: start,
    /** @type {(at: string, bytes: string | Uint8Array) => void} */
    send: (at, bytes) => isUp && client?.publish(at, /** @type {Buffer} */ (bytes)),
    close() {
      listen("removeEventListener");
      drop(isUp);
      isUp = false;
    },
  };
}
