// The screen: the right way round, and measured in its own pixels.

import { canvas, element } from "./elements.js";
import { updateFocus } from "./focus.js";

/** CSS pixels across the narrowest tablet. A tablet has room to play upright, or beside another app. */
const TABLET = 600;

let insets = new Float32Array(4);

/** Left, top, right and bottom, in the canvas's pixels. It is measured only when it changes. */
export const safeArea = () => insets;

export async function takeScreen() {
  askForLandscape();
  followSafeArea();
  await checkPixels();
}

function askForLandscape() {
  const upright = matchMedia("(orientation: portrait) and (pointer: coarse)");
  const cover = () => {
    element("turn").hidden = !(upright.matches && Math.min(screen.width, screen.height) < TABLET);
    updateFocus();
  };
  upright.addEventListener("change", cover);
  cover();
}

function followSafeArea() {
  const measure = () => {
    const whole = canvas.getBoundingClientRect();
    const safe = element("safe-area").getBoundingClientRect();
    const gaps = [safe.left - whole.left, safe.top - whole.top, whole.right - safe.right, whole.bottom - safe.bottom];
    insets = Float32Array.from(gaps, (gap) => gap * devicePixelRatio);
  };
  new ResizeObserver(measure).observe(element("safe-area"));
  // A half turn moves the notch and changes no size. Some WebKits have only the older event, and some neither.
  const turned = () => requestAnimationFrame(measure);
  if (screen.orientation) screen.orientation.addEventListener("change", turned);
  else addEventListener("orientationchange", turned);
}

/**
 * When Chromium emulates a phone, it scales touches by the phone's density but the canvas by the real screen's, and
 * every shot goes wide. Without that second figure, winit works the size out from the first, as it does on Safari.
 */
async function checkPixels() {
  /** @type {ResizeObserverEntry} */
  const { contentRect, devicePixelContentBoxSize } = await new Promise((resolve) => {
    new ResizeObserver(([entry], observer) => {
      observer.disconnect();
      resolve(entry);
    }).observe(canvas);
  });
  if (Math.abs(devicePixelContentBoxSize?.[0].inlineSize - contentRect.width * devicePixelRatio) > 2) {
    Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
  }
}
