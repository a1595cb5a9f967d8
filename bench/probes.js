// Added to the page before it loads. The app answers a tap synchronously, so timing the click times it all.
window.probes = {
  // One round of play that leaves the fight as it found it.
  round: [
    '#main [aria-label="Attack with Hero 1"]',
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

  async tap(count) {
    const times = [];
    for (let at = 0; at < count; at++) {
      const button = document.querySelector(this.round[at % this.round.length]);
      const start = performance.now();
      button.click();
      const updated = performance.now();
      if (document.querySelector(".refusal")) throw new Error(document.querySelector(".refusal").textContent);
      await new Promise((next) => requestAnimationFrame(() => setTimeout(next)));
      times.push(updated - start);
      this.drawn.push(performance.now() - start);
    }
    return times;
  },

  // The shares of tap time spent patching the page and in storage. Run it last, since its timers stay on.
  async shares(count) {
    const spent = [0, 0];
    const timed = [
      [tableStakes, ["paint", "painted", "announce", "hold"]],
      [Storage.prototype, ["getItem", "setItem", "removeItem"]],
    ];
    timed.forEach(([owner, names], kind) => {
      for (const name of names) {
        const plain = owner[name];
        owner[name] = function (...args) {
          const start = performance.now();
          const result = plain.apply(this, args);
          spent[kind] += performance.now() - start;
          return result;
        };
      }
    });
    const total = (await this.tap(count)).reduce((sum, time) => sum + time);
    return spent.map((time) => time / total);
  },

  // The whole forecast, and the longest that the page went without being able to answer.
  async forecast() {
    const start = performance.now();
    let longest = 0;
    document.querySelector('#dock [aria-keyshortcuts="r"]').click();
    const plain = window.setTimeout;
    window.setTimeout = (callback, delay) =>
      plain(() => {
        const begun = performance.now();
        callback();
        longest = Math.max(longest, performance.now() - begun);
      }, delay);
    while (document.querySelector("#dock progress")) await new Promise((next) => plain(next, 20));
    window.setTimeout = plain;
    return [performance.now() - start, longest];
  },

  // From each tap to the end of the frame that shows it: the wait for that frame, style, layout and paint.
  drawn: [],
  progress: new Set(),
};

const instantiate = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = async (source, imports) => {
  const result = await instantiate(source, imports);
  probes.memory = imports.env.memory ?? result.instance.exports.memory;
  return result;
};
addEventListener("DOMContentLoaded", () => {
  const bar = document.getElementById("progress");
  if (bar) new MutationObserver(() => probes.progress.add(Math.round(bar.position * 100))).observe(bar, { attributes: true });
});
