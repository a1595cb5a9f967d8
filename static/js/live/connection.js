// One subscription to a broker, kept up through sleep, a lost network and the broker's restarts.
import mqtt from "mqtt";
import { randomHex } from "./keys.js";

// Quick at first, since most breaks are brief. Then slow, to spare a battery and someone else's broker.
const retryMs = (failures) => (failures < 40 ? 250 : failures < 100 ? 1000 : 5000);

/** The one that is built into the site's own server. */
export const ownBroker = () => new URL("mqtt", location.href).href.replace(/^http/, "ws");

export function connect(address, topic, { heard, connected }) {
  let [client, timer, failures, isUp] = [null, 0, 0, false];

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
    for (const event of ["close", "error"]) fresh.on(event, () => lost(fresh));
  }

  const wake = () => document.hidden || start();
  const listen = (method) => {
    document[method]("visibilitychange", wake);
    window[method]("online", start);
  };
  listen("addEventListener");
  start();
  return {
    restart: start,
    send: (at, bytes) => isUp && client?.publish(at, bytes),
    close() {
      listen("removeEventListener");
      drop(isUp);
      isUp = false;
    },
  };
}
