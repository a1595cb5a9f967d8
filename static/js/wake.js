// Runs before anything else: shows the last table while Python starts, or says why it cannot start.
// It is a classic script, because a page opened from file:// cannot load modules.
(function () {
  "use strict";
  var root = document.documentElement;
  var byId = document.getElementById.bind(document);
  var REASONS = {
    file:
      "Table Stakes cannot start from a file:// address, because browsers load Python only from a web server. " +
      "Run “make run” or “table-stakes serve” and open the address that it prints, or put the site on an HTTPS host.",
    wasm:
      "Table Stakes needs WebAssembly, which this browser lacks or has turned off. " +
      "Use a current browser, or turn off Lockdown Mode for this site.",
    download:
      "A part of the app failed to download. Check your connection and try again. Your campaigns are safe.",
    start: "Python could not start. Try again, or use a current browser. Your campaigns are safe.",
  };

  function fail(reason) {
    if (root.dataset.state === "ready" || root.dataset.state === "failed") return;
    root.dataset.state = "failed";
    byId("doing").setAttribute("role", "alert");
    byId("doing").textContent = REASONS[reason];
    byId("retry").hidden = reason === "file";
  }

  function showLastTable() {
    var picture = JSON.parse(localStorage.getItem("table-stakes:picture"));
    // The player display must never show the GM's table, even for a moment.
    if (!picture || location.hash) return;
    ["top", "main", "dock"].forEach(function (id) {
      byId(id).innerHTML = picture[id] || "";
    });
    root.dataset.state = "waking";
    byId("doing").textContent = "Waking up… taps will work in a moment.";
    performance.mark("table-stakes:waking");
  }

  window.tableStakes = { fail: fail };
  byId("retry").addEventListener("click", function () {
    location.reload();
  });
  addEventListener(
    "error",
    function (event) {
      if (event.target.tagName === "SCRIPT") fail("download");
      else if (event.target === window) fail("start");
    },
    true,
  );

  addEventListener("unhandledrejection", function (event) {
    // That is what a module that cannot be fetched is rejected with.
    fail(event.reason instanceof TypeError ? "download" : "start");
  });

  if (location.protocol === "file:") return fail("file");
  if (typeof WebAssembly !== "object") return fail("wasm");
  try {
    showLastTable();
  } catch (blockedOrDamaged) {
    // The loading screen stays.
  }
})();
