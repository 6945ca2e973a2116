// Keys by the names that the editor's shortcuts use, and typed text from any input method.

export const onMac = /Mac|iPhone|iPad/.test(navigator.platform);

const namedKeys = new Map(Object.entries({
  Escape: "Esc", Enter: "Enter", Tab: "Tab", Backspace: "Backspace", Delete: "Delete",
  ArrowLeft: "Left", ArrowRight: "Right", ArrowUp: "Up", ArrowDown: "Down",
  PageUp: "PageUp", PageDown: "PageDown", Home: "Home", End: "End", " ": "Space",
}));
const functionKey = /^F([1-9]|1[0-2])$/;
/** With Ctrl, these edit the text in a field, or work the cost table. */
const fieldKey = /^([ACXYZ]|Left|Right|Up|Down|Home|End|Enter|Backspace|Delete)$/;

export function modifiersOf(event) {
  return { ctrl: event.ctrlKey || (onMac && event.metaKey), shift: event.shiftKey, alt: event.altKey };
}

/** Whether Alt is down to reach a character, as AltGr or a Mac's Option key. */
const altTypes = (event) => event.getModifierState("AltGraph") || (onMac && event.altKey);

/** The key's name, and the modifiers but for those that it took to type it. */
function shortcutOf(event) {
  const { key, code } = event;
  const modifiers = modifiersOf(event);
  const digit = /^Digit(\d)$/.exec(code)?.[1];
  // A French keyboard has signs on the digit row, where digits are wanted.
  const isSign = /^[[\]/=+\-.,]$/.test(key) && (!digit || modifiers.ctrl || altTypes(event) || key === "/");
  if (isSign) {
    const plain = altTypes(event) ? { ctrl: onMac && event.metaKey, alt: false } : {};
    return { name: key === "+" ? "=" : key, modifiers: { ...modifiers, ...plain, shift: false } };
  }
  if (!onMac && altTypes(event)) return { modifiers: { ...modifiers, ctrl: false, alt: false } };
  if (/^[a-z0-9]$/i.test(key) || functionKey.test(key)) return { name: key.toUpperCase(), modifiers };
  // Where the layout types no Latin letter, the key's place decides.
  const place = /^[!-~]$/.test(key) ? undefined : /^Key([A-Z])$/.exec(code)?.[1];
  return { name: namedKeys.get(key) ?? digit ?? place, modifiers };
}

export class Keyboard {
  #canvas;
  #field;
  #core;
  #down = new Map(); // Names by the key's place, since a modifier may change them on the way up.

  /** `field` is a text area, which input methods and on-screen keyboards need. */
  constructor(canvas, field) {
    this.#canvas = canvas;
    this.#field = field;
  }

  connect(core) {
    this.#core = core;
    addEventListener("keydown", (event) => this.#press(event));
    addEventListener("keyup", (event) => {
      this.#release(event.code);
      core.hold(modifiersOf(event));
    });
    addEventListener("blur", () => {
      for (const code of [...this.#down.keys()]) this.#release(code);
      core.hold({ ctrl: false, shift: false, alt: false });
    });
    const field = this.#field;
    const takeText = (event) => {
      field.classList.toggle("composing", !!event.isComposing);
      if (event.isComposing) return;
      core.type(field.value);
      field.value = "";
    };
    field.addEventListener("input", takeText);
    field.addEventListener("compositionend", takeText);
    this.#canvas.focus();
  }

  /** `caret` is where text is being typed, in the canvas's pixels, if it is. */
  follow(caret) {
    if (caret) {
      this.#field.style.left = `${caret.x / devicePixelRatio}px`;
      this.#field.style.top = `${caret.y / devicePixelRatio}px`;
    }
    if (!!caret !== this.#isTyping) (caret ? this.#field : this.#canvas).focus({ preventScroll: true });
  }

  get #isTyping() {
    return document.activeElement === this.#field;
  }

  #press(event) {
    const composes = event.isComposing || event.keyCode === 229 || event.key === "Dead";
    if ((composes && this.#isTyping) || (event.metaKey && !onMac)) return;
    const { name, modifiers } = shortcutOf(event);
    // This comes back as a paste event, which brings the text.
    if (name === "V" && modifiers.ctrl && !modifiers.shift && !modifiers.alt) return;
    const isChord = modifiers.ctrl || modifiers.alt || functionKey.test(name);
    const types = [...event.key].length === 1 && !event.metaKey && (!isChord || altTypes(event));
    const isOurs = name && (!isChord || this.#core.isShortcut(name, modifiers) ||
      (this.#isTyping && fieldKey.test(name)));
    this.#core.hold(modifiers);
    if (isOurs) {
      this.#down.set(event.code, name);
      this.#core.key(name, true);
    }
    if (types) this.#core.type(event.key);
    if (isOurs || types) event.preventDefault();
    // A Mac reports no release while Cmd is down.
    if (event.metaKey) this.#release(event.code);
  }

  #release(code) {
    if (this.#down.has(code)) this.#core.key(this.#down.get(code), false);
    this.#down.delete(code);
  }
}
