// One finger is the left button, a long press is the right one, and two fingers pan and pinch.

import { pointAt } from "./mouse.js";

const [left, right] = [0, 1];
/** A finger presses only once it has moved this many pixels, so that a second can still join it. */
const slop = 8;
const longPress = 550;

const distance = (a, b) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
const middle = (a, b) => ({ clientX: (a.clientX + b.clientX) / 2, clientY: (a.clientY + b.clientY) / 2 });

export function listenToTouch(canvas, core) {
  const fingers = new Map();
  let gesture = "none"; // Or "undecided", "drag" or "swipe".
  let first;
  let timer;

  const click = (button) => {
    core.button(button, true);
    core.button(button, false);
  };
  const become = (next) => {
    clearTimeout(timer);
    if (gesture === "drag" || next === "drag") core.button(left, next === "drag");
    gesture = next;
  };
  const listen = (type, handle) =>
    canvas.addEventListener(type, (event) => event.pointerType === "touch" && handle(event));

  listen("pointerdown", (event) => {
    fingers.set(event.pointerId, event);
    become(fingers.size === 1 ? "undecided" : "swipe");
    if (fingers.size === 1) {
      first = event;
      pointAt(core, event);
      timer = setTimeout(() => {
        become("none");
        click(right);
      }, longPress);
    }
  });

  listen("pointermove", (event) => {
    if (!fingers.has(event.pointerId)) return;
    const before = [...fingers.values()];
    fingers.set(event.pointerId, event);
    if (gesture === "undecided" && distance(event, first) > slop) become("drag");
    if (gesture === "drag") {
      pointAt(core, event);
    } else if (gesture === "swipe" && fingers.size === 2) {
      const after = [...fingers.values()];
      const [from, to] = [middle(...before), middle(...after)];
      pointAt(core, to);
      core.swipe((to.clientX - from.clientX) * devicePixelRatio, (to.clientY - from.clientY) * devicePixelRatio,
        Math.max(1, distance(...after)) / Math.max(1, distance(...before)));
    }
  });

  for (const type of ["pointerup", "pointercancel"]) {
    listen(type, (event) => {
      fingers.delete(event.pointerId);
      if (gesture === "undecided" && type === "pointerup") click(left);
      become("none");
    });
  }
}
