// Sees that the loading bar is never left with no message. tools/web puts this into index.html, and it keeps to old
// syntax, so that it runs where no other script arrives or parses.
//
// It only suspects a failure, and takes its message down again if the loading goes on.

var watchdog = (function () {
  /** Seconds to wait for a sign of life. A script gives none until it is whole, nor the game until it is compiled. */
  var PATIENCE = { scripts: 45, download: 20, start: 90 };
  var NEWER = "Try again, or try a newer browser.";

  /** @type {keyof typeof PATIENCE} */
  var stage = "scripts";
  var quiet = 0;
  var watching = true;
  var broken = false;

  /** @param {string} id */
  function element(id) {
    return /** @type {HTMLElement} */ (document.getElementById(id));
  }

  /**
   * @param {string} headline
   * @param {string} detail
   */
  function show(headline, detail) {
    element("headline").textContent = headline;
    element("detail").textContent = detail;
    element("failure").hidden = false;
  }

  /** @param {keyof typeof PATIENCE} now */
  function alive(now) {
    if (!watching) return;
    stage = now;
    quiet = 0;
    broken = false;
    element("failure").hidden = true;
  }

  // Ticks are counted, and not time, since a tab that is hidden, asleep or busy has not stalled.
  var ticker = setInterval(function () {
    if (document.hidden || broken || ++quiet < PATIENCE[stage]) return;
    if (stage !== "start") show("The download has stalled", "Check your connection.");
    else show("The game has not started", "Close some other tabs or apps. " + NEWER);
  }, 1000);

  /** @param {ErrorEvent} event */
  function onError(event) {
    var missing = event.target instanceof HTMLScriptElement;
    var source = missing ? /** @type {HTMLScriptElement} */ (event.target).src : event.filename;
    // An extension's errors are no concern of the player's.
    if (!watching || broken || String(source).indexOf("{{build}}/") < 0) return;
    broken = true;
    if (missing) show("The download failed", "Check your connection.");
    else show("The game could not start", NEWER + "\n" + event.message);
  }
  addEventListener("error", onError, true);

  // Until the game's own download begins, each script that arrives is the only sign of life.
  if (window.PerformanceObserver) {
    new PerformanceObserver(function () {
      if (!broken) alive(stage);
    }).observe({ entryTypes: ["resource"] });
  }

  return {
    alive: alive,
    show: show,
    /** Takes down any message, and shows no more of its own. */
    stop: function () {
      alive(stage);
      watching = false;
      clearInterval(ticker);
    },
  };
})();
