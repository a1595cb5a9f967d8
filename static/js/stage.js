// Fits the display to its screen by measuring, and moves faces from where they were.
const [LARGEST, SMALLEST, STEPS] = [4.6, 0.7, 7];
const television = matchMedia("(min-width: 800px) and (min-height: 450px)");
const calm = matchMedia("(prefers-reduced-motion: reduce)");
/** @type {Map<string | undefined, DOMRect>} */
let places = new Map();
let fitted = "";

/** @type {(within: Element, selector: string) => HTMLElement[]} */
const all = (within, selector) => /** @type {HTMLElement[]} */ ([...within.querySelectorAll(selector)]);
/** @type {(one: DOMRect, other: DOMRect) => boolean} */
const overlap = (one, other) =>
  one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;

/** @param {HTMLElement} stage */
function fits(stage) {
  const boxes = [stage, ...all(stage, ".fits")];
  // Letters reach a little beyond their lines, into padding that is wider than this.
  const slack = Number.parseFloat(getComputedStyle(stage).fontSize) / 8;
  if (
    boxes.some(
      (box) => Math.max(box.scrollHeight - box.clientHeight, box.scrollWidth - box.clientWidth) > slack,
    )
  )
    return false;
  const pins = all(stage, ".pin").map((pin) => pin.getBoundingClientRect());
  return !pins.some((one, at) => pins.slice(0, at).some((other) => overlap(one, other)));
}

/** The page's policy allows no inline style, so figures come as data. */
function place() {
  for (const one of all(document.body, "[data-at]")) {
    const [x, y] = (one.dataset.at ?? "").split(" ").map(Number);
    one.style.setProperty("--x", `${x}`);
    one.style.setProperty("--y", `${y}`);
  }
}

export function fitStage() {
  place();
  const stage = /** @type {HTMLElement | null} */ (document.querySelector("#main > .players"));
  if (!stage || !television.matches) return stage?.style.removeProperty("font-size");
  const state = () => `${innerWidth} ${innerHeight} ${document.fonts.status} ${stage.outerHTML}`;
  if (fitted === state()) return;
  // What is in mid-animation would be measured where it is not going to stay.
  const moving = stage.getAnimations({ subtree: true }).map((one) => ({ one, time: one.currentTime }));
  for (const { one } of moving) one.currentTime = 60_000;
  let [low, high] = [SMALLEST, LARGEST];
  for (let step = 0, size = high; step < STEPS && low < high; step++, size = (low + high) / 2) {
    stage.style.fontSize = `${size}vh`;
    if (fits(stage)) low = size;
    else high = size;
  }
  stage.style.fontSize = `${low}vh`;
  const was = places;
  places = new Map(all(stage, "[data-who]").map((card) => [card.dataset.who, card.getBoundingClientRect()]));
  for (const { one, time } of moving) one.currentTime = time;
  for (const card of calm.matches ? [] : all(stage, "[data-who]")) {
    const [from, to] = [was.get(card.dataset.who), places.get(card.dataset.who)];
    const [x, y] = from && to ? [from.x - to.x, from.y - to.y] : [0, 0];
    if (Math.hypot(x, y) > 8)
      card.animate({ translate: [`${x}px ${y}px`, "0 0"] }, { duration: 600, easing: "ease-in-out" });
  }
  fitted = state();
}

addEventListener("resize", fitStage);
document.fonts.addEventListener("loadingdone", fitStage);
