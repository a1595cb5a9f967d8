// What a seat keeps on the phone: its last screen, what is being typed, and changes that wait for the GM.
// Each has a key of its own, so two tabs never write over each other. ui/seats/week.py adds "change:sheet".
import { randomHex } from "./keys.js";

/** @import { Change, Note, Screen } from "./protocol.js" */

const RETRY_MS = 5000;
/** @type {Map<string, unknown>} What storage had no room for. It lasts as long as the page. */
const unkept = new Map();
/** @type {Screen["regions"]} */
let parts = {};
let prefix = "";
let sent = { id: "", at: 0 };

/** @param {string} seat */
export function keepFor(seat) {
  prefix = `table-stakes-seat:${seat}:`;
}

export const seatId = () => prefix.split(":")[1];
export const isFull = () => unkept.size > 0;

/** @param {string} key */
export function read(key) {
  try {
    return unkept.get(key) ?? JSON.parse(localStorage.getItem(prefix + key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * With null, it is removed.
 * @param {string} key
 * @param {unknown} value
 */
export function write(key, value) {
  unkept.delete(key);
  try {
    if (value === null) localStorage.removeItem(prefix + key);
    else localStorage.setItem(prefix + key, JSON.stringify(value));
  } catch {
    if (value !== null) unkept.set(key, value);
  }
}

/**
 * Each with its key, oldest first.
 * @param {"change" | "answered" | "draft"} kind
 * @returns {(Change & { key: string })[]}
 */
export function all(kind) {
  const keys = new Set(unkept.keys());
  try {
    for (const key of Object.keys(localStorage))
      if (key.startsWith(prefix)) keys.add(key.slice(prefix.length));
  } catch {
    // Storage is blocked.
  }
  const found = [...keys].filter((key) => key.startsWith(`${kind}:`)).map((key) => ({ ...read(key), key }));
  return found.sort((one, other) => one.at - other.at);
}

/** @param {Pick<Change, "heading" | "text" | "replaces">} note */
export function queue({ heading, text, replaces }, id = randomHex(8)) {
  const at = Math.max(Date.now(), ...all("change").map((one) => one.at + 1));
  write(`change:${id}`, { id, at, heading, text, replaces });
}

/** @param {string} name */
export const part = (name) => String(parts[name]?.[0] ?? "");

/** @returns {Note[]} */
export const notesSent = () => JSON.parse(part("notes") || "[]");

/**
 * Takes in the book's parts. A change stops waiting only once its receipt is among them.
 * @param {Screen["regions"]} regions
 */
export function takeParts(regions) {
  const [hero, own] = [part("hero"), regions.hero ? notesSent().filter((one) => one.heading === "own") : []];
  parts = { ...parts, ...regions };
  // A player's notes go with them to their next hero. With the same id, one that is there is not doubled.
  if (hero !== part("hero")) for (const note of own) queue({ ...note, replaces: "" }, note.id);
  if (!regions.receipts) return;
  /** @type {{ id: string, refusal: string }[]} */
  const receipts = JSON.parse(part("receipts") || "[]");
  for (const { key, ...change } of all("change")) {
    const receipt = receipts.find(({ id }) => id === change.id);
    if (!receipt) continue;
    write(key, null);
    if (receipt.refusal || change.command) write(`answered:${change.id}`, { ...change, ...receipt });
  }
}

/** The seat is over. Whatever has still to be sent stays. */
export function dropParts() {
  parts = {};
}

/** The tap that carries the oldest change, unless that has only just gone. */
export function nextChange() {
  const [change] = part("hero") ? all("change") : [];
  if (!change || (change.id === sent.id && Date.now() - sent.at < RETRY_MS)) return null;
  const { id, heading, text, replaces, command } = change;
  sent = { id, at: Date.now() };
  return {
    control: "change",
    text: JSON.stringify(command ? { id, command } : { id, heading, text, replaces }),
  };
}
