// The mouse, a pen, and a trackpad's pan and pinch.

import { modifiersOf } from "./keyboard.js";

/** The bits of `buttons`, in the order of the editor's left, right and middle. */
const buttonBits = [1, 2, 4];
const pixelsPerNotch = 100;
const linesPerNotch = 3;
/** Wheel events that are closer than this many milliseconds come from one device. */
const gesturePause = 250;

export function pointAt(core, { clientX, clientY }) {
  core.point(clientX * devicePixelRatio, clientY * devicePixelRatio);
}

/** Browsers do not say. A wheel turns about one axis, by lines or by whole notches of 120. */
function looksLikeWheel(event) {
  if (event.deltaMode !== WheelEvent.DOM_DELTA_PIXEL) return true;
  const isNotched = (turn) => turn !== 0 && (turn % 120 === 0 || Math.round(turn * devicePixelRatio) % 120 === 0);
  return event.deltaX === 0 && isNotched(event.wheelDeltaY);
}

function listenToWheel(canvas, core) {
  let lastSwipe = -Infinity;
  canvas.addEventListener("wheel", (event) => {
    event.preventDefault();
    pointAt(core, event);
    const { deltaMode, deltaX, deltaY } = event; // Firefox gives lines only if the mode is read first.
    const isPixels = deltaMode === WheelEvent.DOM_DELTA_PIXEL;
    const isSwiping = event.timeStamp - lastSwipe < gesturePause;
    // A pinch comes as the wheel with Ctrl, in small steps.
    if (event.ctrlKey && isPixels && Math.abs(deltaY) < pixelsPerNotch / 2) {
      core.swipe(0, 0, Math.exp(-deltaY / 100));
    } else if (event.ctrlKey || (!isSwiping && looksLikeWheel(event))) {
      const notch = isPixels ? Math.min(pixelsPerNotch, Math.abs(deltaY) || Infinity) : linesPerNotch;
      core.scroll(-deltaX / notch, -deltaY / notch);
    } else {
      lastSwipe = event.timeStamp;
      core.swipe(-deltaX * devicePixelRatio, -deltaY * devicePixelRatio, 1);
    }
  }, { passive: false });

  // Safari has events of its own for a trackpad's pinch.
  let scale = 1;
  for (const type of ["gesturestart", "gesturechange"]) {
    canvas.addEventListener(type, (event) => {
      event.preventDefault();
      if (type === "gesturechange" && navigator.maxTouchPoints === 0) core.swipe(0, 0, event.scale / scale);
      scale = event.scale;
    });
  }
}

export function listenToMouse(canvas, core) {
  let held = 0;
  const follow = (event) => {
    if (event.pointerType === "touch") return;
    if (event.type === "pointerdown") canvas.setPointerCapture(event.pointerId);
    core.hold(modifiersOf(event));
    const trail = held ? event.getCoalescedEvents?.() ?? [] : [];
    for (const step of trail.length > 0 ? trail : [event]) pointAt(core, step);
    // A second button has no event of its own, so every event is searched for changes.
    buttonBits.forEach((bit, button) => {
      if ((held ^ event.buttons) & bit) core.button(button, (event.buttons & bit) !== 0);
    });
    held = event.buttons;
  };
  for (const type of ["pointerdown", "pointermove", "pointerup", "pointercancel"]) {
    canvas.addEventListener(type, follow);
  }
  canvas.addEventListener("pointerleave", (event) => event.pointerType !== "touch" && !held && core.leave());
  // The browser is not to open its menu, scroll, or take the focus from a field.
  for (const type of ["contextmenu", "mousedown"]) {
    canvas.addEventListener(type, (event) => event.preventDefault());
  }
  canvas.addEventListener("pointerdown", () => window.focus());
  listenToWheel(canvas, core);
}
