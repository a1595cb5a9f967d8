// Prints how many of each kind of message the GM's gate lets through. tests/test_gate.py runs it in Node.
import { gate } from "../static/js/live/gate.js";
import { channels } from "../static/js/live/keys.js";

const [table, secret] = ["A".repeat(11), `${"B".repeat(21)}A`];
const { up, down } = channels(table, secret);
const admit = gate(up);
/**
 * @param {Uint8Array[]} messages
 * @param {number} now
 */
const passed = (messages, now) => messages.filter((bytes) => admit(bytes, now)).length;
/** @param {typeof up} channel */
const many = (channel) => Array.from({ length: 200 }, () => channel.seal("hello"));
const once = up.seal("hello");

console.log(
  JSON.stringify({
    repeated: passed([once, once, once], 0),
    altered: passed(
      [...once].map((_, at) => up.seal("hello").map((byte, i) => byte ^ Number(i === at))),
      10_000,
    ),
    reflected: passed(many(down), 10_000),
    "another seat's": passed(many(channels(table, `${"C".repeat(21)}A`).up), 10_000),
    "another table's": passed(many(channels(`${"B".repeat(10)}A`, secret).up), 10_000),
    oversized: passed([up.seal("x".repeat(32_000))], 10_000),
    "a flood": passed(many(up), 10_000),
    "a second later": passed(many(up), 11_000),
  }),
);
