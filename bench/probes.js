// Added to the page before it loads.
const endOfFrame = () =>
  new Promise((next) =>
    requestAnimationFrame(() => {
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = next;
      port2.postMessage(null);
    }),
  );

/** @param {string} selector */
function clicker(selector) {
  const button = document.querySelector(selector);
  if (!(button instanceof HTMLElement)) throw new Error(`There is no ${selector}.`);
  return () => button.click();
}

const probes = {
  // One round of play that leaves the fight as it found it.
  round: [
    '#main [aria-label="Attack with Odile Marsh"]',
    "#sheet .party.hero .group:last-child .chip",
    '#sheet [aria-keyshortcuts="r"]',
    '#sheet [aria-keyshortcuts="s"]',
    '#dock [aria-keyshortcuts="u"]',
    '#dock [aria-keyshortcuts="u"]',
    "#main .face",
    '#sheet [aria-label="More stress"]',
    '#sheet [aria-label="Close"]',
    '#dock [aria-keyshortcuts="u"]',
  ],

  // To the end of the frame that shows it: the app's work, the wait for that frame, style, layout and paint.
  // Each comes after a pause of no set length, since a finger does not keep time with the screen.
  /** @param {number} count */
  async tap(count, pause = 60) {
    const times = [];
    this.worked = [];
    for (let at = 0; at < count; at++) {
      await new Promise((next) => setTimeout(next, pause * (1 + Math.random())));
      const click = clicker(this.round[at % this.round.length]);
      const start = performance.now();
      click();
      this.worked.push(performance.now() - start);
      await endOfFrame();
      times.push(performance.now() - start);
      const refusal = document.querySelector(".refusal");
      if (refusal) throw new Error(refusal.textContent);
    }
    return times;
  },

  // The app's part alone, by when the page is patched and the save is written.
  /** @param {number} count */
  async work(count) {
    await this.tap(count, 10);
    return this.worked;
  },

  // The same as `tap`, for real input. A page's first opening is the click that first leaves it on top.
  /** @param {string} type */
  watch(type) {
    this.watched = [];
    this.watching.abort();
    this.watching = new AbortController();
    /** @param {Event} event */
    const note = async (event) => {
      // From when it happened, so that any wait behind other work counts.
      const start = event.timeStamp;
      await endOfFrame();
      const time = performance.now() - start;
      this.watched.push(time);
      const page = JSON.parse(localStorage.getItem("table-stakes:place") ?? "null")?.pages.at(-1)?.id;
      if (page) this.firstOpenings[page] ??= time;
    };
    addEventListener(type, note, { capture: true, signal: this.watching.signal });
  },

  // Where the mean tap's milliseconds go. Run it last, since its timers stay on.
  /** @param {number} count */
  async shares(count) {
    /** @type {Record<string, number>} */
    const spent = { "patching the page": 0, storage: 0 };
    /** @type {Record<string, [object, string[]]>} */
    const timed = {
      "patching the page": [tableStakes, ["paint", "arrange", "painted", "announce", "hold"]],
      storage: [Storage.prototype, ["getItem", "setItem", "removeItem"]],
    };
    for (const [kind, [owner, names]] of Object.entries(timed)) {
      for (const name of names) {
        const timer = new Proxy(Reflect.get(owner, name), {
          apply(plain, self, args) {
            const start = performance.now();
            const result = plain.apply(self, args);
            spent[kind] += (performance.now() - start) / count;
            return result;
          },
        });
        Reflect.set(owner, name, timer);
      }
    }
    /** @param {number[]} times */
    const mean = (times) => times.reduce((sum, time) => sum + time) / count;
    const [whole, work] = [mean(await this.tap(count)), mean(this.worked)];
    const python = work - spent.storage - spent["patching the page"];
    return { Python: python, ...spent, "the wait for a frame, and drawing it": whole - work };
  },

  // The whole forecast, and the longest that the page went without being able to answer.
  async forecast() {
    const start = performance.now();
    let longest = 0;
    clicker('#dock [aria-keyshortcuts="r"]')();
    const plain = window.setTimeout;
    /** @type {(callback: () => void, delay: number) => unknown} */
    const timed = (callback, delay) =>
      plain(() => {
        const begun = performance.now();
        callback();
        longest = Math.max(longest, performance.now() - begun);
      }, delay);
    Object.assign(window, { setTimeout: timed });
    while (document.querySelector("#dock progress")) await new Promise((next) => plain(next, 20));
    window.setTimeout = plain;
    return [performance.now() - start, longest];
  },

  /** @type {number[]} */
  worked: [],
  /** @type {number[]} */
  watched: [],
  watching: new AbortController(),
  /** @type {Record<string, number>} */
  firstOpenings: {},
  progress: new Set(),
  /** @type {unknown} */
  memory: null,
};
Object.assign(window, { probes });

WebAssembly.instantiate = new Proxy(WebAssembly.instantiate, {
  async apply(plain, self, args) {
    const made = await Reflect.apply(plain, self, args);
    // Python's is by far the largest.
    const memory = args[1]?.env?.memory ?? made.exports?.memory;
    if (memory?.buffer.byteLength > 1e7) probes.memory = memory;
    return made;
  },
});
addEventListener("DOMContentLoaded", () => {
  const bar = document.getElementById("progress");
  if (bar instanceof HTMLProgressElement)
    new MutationObserver(() => probes.progress.add(Math.round(bar.position * 100))).observe(bar, {
      attributes: true,
    });
});
