// Runs in a page before its own scripts, and logs the time, draws and triangles of each frame in `window.frameLog`.

export const PHONE = { viewport: { width: 844, height: 390 }, isMobile: true, hasTouch: true };
/** A frame with more triangles than this has the fight in it, and is no frame of loading. */
export const LOADED = 20_000;

/** Nothing is rasterised: in software, that would take the cores from the thread that is being timed. */
export function installMeter() {
  const log = (window.frameLog = []);
  let draws = 0;
  let triangles = 0;

  const count = (vertices, instances = 1) => {
    draws += 1;
    triangles += (vertices / 3) * instances;
  };
  const drop = () => {};
  Object.assign(WebGL2RenderingContext.prototype, {
    drawArrays: (_mode, _first, vertices) => count(vertices),
    drawArraysInstanced: (_mode, _first, vertices, instances) => count(vertices, instances),
    drawElements: (_mode, vertices) => count(vertices),
    drawElementsInstanced: (_mode, vertices, _type, _offset, instances) => count(vertices, instances),
    clear: drop,
    clearBufferfi: drop,
    clearBufferfv: drop,
    blitFramebuffer: drop,
  });

  const request = window.requestAnimationFrame.bind(window);
  window.requestAnimationFrame = (callback) =>
    request((now) => {
      draws = triangles = 0;
      const start = performance.now();
      callback(now);
      const ms = performance.now() - start;
      if (draws > 0) log.push({ ms, draws, triangles });
    });
}
