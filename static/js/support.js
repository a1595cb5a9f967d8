// Whether this browser can run the app.

// Features that first came with Safari 16.4, Chrome 112 and Firefox 121, in that order. A user agent's own
// version would not do: every browser on iOS is that system's Safari, whatever it calls itself.
const isRecent = () =>
  "isWellFormed" in String.prototype &&
  CSS.supports("animation-composition", "add") &&
  CSS.supports("selector(:has(a))");

/** A reason from failure.js, or undefined. */
export function obstacle() {
  if (location.protocol === "file:") return "file";
  if (!isRecent()) return "old";
  if (typeof WebAssembly !== "object") return "wasm";
}
