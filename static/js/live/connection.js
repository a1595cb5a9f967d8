// One subscription to a broker, kept up through sleep, a lost network and the broker's restarts.
import mqtt from "mqtt";
import { randomHex } from "./keys.js";

const QUICK_MS = [250, 500, 1000, 2000, 4000];
// Firefox holds each failed WebSocket back half as long again as the last, so there it pays to fail seldom.
const [STEADY_MS, RESTING_MS] = [/Firefox/.test(navigator.userAgent) ? 11_000 : 7000, 30_000];
const [PROBE_MS, LONG_OUTAGE_MS] = [1000, 180_000];
const BAD_LOGIN = [4, 5];

/** The one that is built into the site's own server. */
export const ownBroker = () => new URL("mqtt", location.href).href.replace(/^http/, "ws");

/**
 * Given apart, since MQTT.js drops the brackets of an IPv6 address in a URL.
 * @param {string} address
 * @returns {mqtt.IClientOptions}
 */
function where(address) {
  const { protocol, hostname, port, pathname, search, username, password } = new URL(address);
  const isSecure = protocol === "wss:";
  return {
    protocol: isSecure ? "wss" : "ws",
    hostname,
    port: Number(port) || (isSecure ? 443 : 80),
    path: pathname + search,
    ...(username && { username: decodeURIComponent(username), password: decodeURIComponent(password) }),
  };
}

/**
 * One that `rests` does not reconnect while its page is hidden.
 * @param {string} address
 * @param {string} topic
 * @param {{ heard(topic: string, bytes: Uint8Array): void, connected(isUp: boolean): void,
 *   refused?(): void, rests?: boolean }} listeners
 */
export function connect(address, topic, { heard, connected, refused, rests }) {
  /** @type {mqtt.MqttClient | null} */
  let client = null;
  /** @type {Timer} */
  let timer;
  let [failures, lostAt, isUp, isClosed] = [0, 0, false, false];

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
    lostAt ||= Date.now();
    timer = setTimeout(retry, QUICK_MS[failures++] ?? pause(STEADY_MS));
    become(false);
  }

  /** @param {number} ms */
  const pause = (ms) => (Date.now() - lostAt > LONG_OUTAGE_MS ? Math.min(5 * ms, RESTING_MS) : ms);

  /** Our own server can be asked whether it is back, which costs no failed WebSocket. */
  async function retry() {
    if (rests && document.hidden) return;
    const asked = timer;
    const isBack =
      address !== ownBroker() ||
      (await fetch("live.json", { cache: "no-store", signal: AbortSignal.timeout(3000) }).catch(() => null));
    if (isClosed || client || asked !== timer) return;
    if (isBack) start();
    else timer = setTimeout(retry, pause(PROBE_MS));
  }

  /** A socket that slept can look open until its keep-alive runs out, so it is never trusted to recover. */
  function start() {
    drop();
    become(false);
    const fresh = mqtt.connect({
      ...where(address),
      clientId: `ts-${randomHex(10)}`,
      protocolVersion: 4,
      keepalive: rests ? 60 : 20,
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
        [failures, lostAt] = [0, 0];
        become(true);
      }),
    );
    fresh.on("message", (at, bytes) => fresh === client && heard(at, bytes));
    fresh.on("close", () => lost(fresh));
    fresh.on("error", (error) => {
      if ("code" in error && BAD_LOGIN.includes(Number(error.code))) refused?.();
      lost(fresh);
    });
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
      [isUp, isClosed] = [false, true];
    },
  };
}

/** Whether Chrome is keeping this page from the local network, or has still to be given leave. */
export async function lacksLocalNetwork(/** @type {string} */ address) {
  const isLocal = (/** @type {string} */ url) =>
    /^(localhost|127\.|10\.|192\.168\.|172\.(1[6-9]|2\d|3[01])\.|\[(::1|f[cde]))|\.local$/.test(
      new URL(url).hostname,
    );
  if (!isLocal(address) || isLocal(location.href)) return false;
  const name = /** @type {PermissionName} */ ("local-network-access");
  const permission = await navigator.permissions?.query({ name }).catch(() => null);
  return Boolean(permission) && permission?.state !== "granted";
}
