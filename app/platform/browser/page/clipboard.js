// The system's clipboard. A paste event brings its text along; a menu has to ask for it.

import { onMac } from "./keyboard.js";

const commandKey = onMac ? "Cmd" : "Ctrl";

export class Clipboard {
  #core;
  #pasted; // Good until the user does something else.
  #isAwaited = false;

  connect(core) {
    this.#core = core;
    addEventListener("paste", (event) => {
      event.preventDefault();
      this.#pasted = event.clipboardData.getData("text/plain");
      core.receiveClipboard(this.#pasted);
      if (this.#isAwaited) {
        this.#isAwaited = false;
        return;
      }
      core.hold({ ctrl: true, shift: false, alt: false });
      core.key("V", true);
      core.key("V", false);
      core.hold({ ctrl: false, shift: false, alt: false });
    });
    for (const type of ["pointerdown", "blur"]) {
      addEventListener(type, () => {
        this.#pasted = undefined;
        this.#isAwaited = false;
      });
    }
  }

  /** Answers through `core.receiveClipboard`, at once if it can. */
  async read() {
    let text = this.#pasted;
    try {
      text ??= await navigator.clipboard.readText();
    } catch {
      this.#isAwaited = true; // The next paste event finishes what was asked for.
      this.#core.warn(`The browser did not let the page read the clipboard. Press ${commandKey}+V, ` +
        "or allow it in the site's settings.");
      return;
    }
    this.#isAwaited = false;
    this.#core.receiveClipboard(text);
  }

  async write(text) {
    this.#pasted = undefined;
    try {
      await navigator.clipboard.writeText(text);
    } catch {
      // Plain HTTP and framed pages have only the older way.
      const supply = (event) => {
        event.preventDefault();
        event.clipboardData.setData("text/plain", text);
      };
      addEventListener("copy", supply);
      if (!document.execCommand("copy")) this.#core.warn("The browser did not let the page copy.");
      removeEventListener("copy", supply);
    }
  }
}
