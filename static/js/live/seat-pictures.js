// A seat's pictures: fetching those that its screen shows, once each, and sending its player's portrait.
import { scale } from "../pictures/scale.js";
import { bytesOf, isHash, keep, useShelf } from "../pictures/shelf.js";
import { seatId } from "./kept.js";
import { fetcher } from "./pieces.js";

const MOST_BYTES = 8e6;
// With its Base64, it fits one message.
const PORTRAIT = { side: 512, bytes: 22_000 };
/** @type {HTMLInputElement} */
let picker;

/**
 * @param {(text: string) => void} ask
 * @param {(portrait: string) => void} sendPortrait It is Base64, or else a fault after a "!".
 */
export function seatPictures(ask, sendPortrait) {
  useShelf(`seat-pictures:${seatId()}`);
  const pieces = fetcher(
    (want, at) => ask(JSON.stringify({ want, at })),
    (file, whole) => whole && keep(file, whole.buffer, true),
    MOST_BYTES,
  );
  /** @type {string[]} */
  let latest = [];
  document.addEventListener("click", ({ target }) => {
    if (!(/** @type {Element} */ (target).closest("[data-portrait]"))) return;
    picker = Object.assign(document.createElement("input"), { type: "file", accept: "image/*" });
    picker.onchange = async () => {
      const result = await scale({ file: /** @type {FileList} */ (picker.files)[0], ...PORTRAIT });
      sendPortrait(
        "fault" in result ? `!${result.fault}` : btoa(String.fromCharCode(...new Uint8Array(result.jpeg))),
      );
    };
    picker.click();
  });
  return {
    hear: pieces.hear,
    async want(/** @type {string[]} */ files) {
      if (`${files}` === `${latest}`) return;
      latest = files;
      const missing = await Promise.all(
        files.filter(isHash).map(async (file) => ((await bytesOf(file)) ? "" : file)),
      );
      if (latest === files) pieces.want(missing.filter(Boolean));
    },
  };
}
