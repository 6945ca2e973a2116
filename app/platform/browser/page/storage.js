// The config folder, with the settings and the recovery copies, kept in localStorage. That answers
// at once, so a refusal reaches the editor as a failed write, and a closing tab can still use it.

import { errno } from "./disk.js";

const filePrefix = "rangelab-file:";
const lockPrefix = "rangelab-lock:";
const openFilesKey = "rangelab-open";
/** Without Web Locks, a lock that is this many milliseconds old is taken for a crashed tab's. */
const oldestLock = 12 * 60 * 60 * 1000;

/** Holds a Web Lock for as long as this tab lives, and lists those of every tab that does. */
async function livingTabs(ownName) {
  try {
    await new Promise((granted, refused) => {
      navigator.locks.request(ownName, () => new Promise(granted)).catch(refused);
    });
    return new Set((await navigator.locks.query()).held.map((lock) => lock.name));
  } catch {
    return undefined; // As over plain HTTP.
  }
}

function storedEntries(prefix) {
  try {
    return Object.entries(localStorage).filter(([key]) => key.startsWith(prefix));
  } catch {
    return []; // The first write will tell the user.
  }
}

/** A value is a word, a space, and the rest. */
function split(value) {
  const space = value.indexOf(" ");
  return [value.slice(0, space), value.slice(space + 1)];
}

export class Storage {
  static folder = "/browser";
  #disk;
  #core;
  #tab = `rangelab-tab-${crypto.getRandomValues(new Uint32Array(2)).join("")}`;
  #locks = new Set();
  #reported = new Set();

  static async mount(disk) {
    const storage = new Storage();
    storage.#disk = disk;
    disk.mount(Storage.folder, storage);
    // Read before the roll is called: a tab that starts in between then has no lock in the list.
    const locks = storedEntries(lockPrefix);
    const living = await livingTabs(storage.#tab);
    for (const [key, value] of locks) {
      const [tab, taken] = split(value);
      if (living ? !living.has(tab) : Date.now() - taken > oldestLock) localStorage.removeItem(key);
    }
    for (const [key, value] of storedEntries(filePrefix)) storage.#mirror(key, value);
    addEventListener("storage", ({ key, newValue }) => key?.startsWith(filePrefix) && storage.#mirror(key, newValue));
    return storage;
  }

  connect(core) {
    this.#core = core;
  }

  /** A page has no flock, so to open a lock file is to lock it. */
  opening(path) {
    if (!path.endsWith(".lock")) return;
    if (this.#use(path, () => localStorage.getItem(lockPrefix + path)) !== null) this.#disk.fail(errno.busy);
    this.#locks.add(path);
    try {
      localStorage.setItem(lockPrefix + path, `${this.#tab} ${Date.now()}`);
    } catch {
      // Full storage must not keep the user from the work that fills it.
    }
  }

  closed(path) {
    if (this.#locks.delete(path)) localStorage.removeItem(lockPrefix + path);
  }

  writing(path, bytes) {
    this.#use(path, () => localStorage.setItem(filePrefix + path, `${Date.now()} ${new TextDecoder().decode(bytes)}`));
  }

  removed(path) {
    try {
      localStorage.removeItem(filePrefix + path);
    } catch {
      // Storage that is refused holds nothing.
    }
  }

  releaseLocks() {
    for (const path of [...this.#locks]) this.closed(path);
  }

  /** The paths that this tab is to open again after a reload. */
  get openFiles() {
    try {
      return JSON.parse(sessionStorage.getItem(openFilesKey)) ?? [];
    } catch {
      return [];
    }
  }

  set openFiles(paths) {
    try {
      sessionStorage.setItem(openFilesKey, JSON.stringify(paths));
    } catch {
      // They are saved, so nothing is lost.
    }
  }

  #mirror(key, value) {
    const path = key.slice(filePrefix.length);
    if (value === null) {
      this.#disk.remove(path);
      return;
    }
    const [written, text] = split(value);
    const bytes = new TextEncoder().encode(text);
    this.#disk.put(path, { size: bytes.length, lastModified: Number(written) }, () => bytes);
  }

  #use(path, access) {
    try {
      return access();
    } catch (error) {
      const isFull = error.name === "QuotaExceededError";
      const subject = path.split("/")[2]; // The settings, or the recovery copies.
      if (!this.#reported.has(subject) && this.#core) {
        this.#reported.add(subject);
        this.#core.warn(`The browser's storage is ${isFull ? "full" : "switched off for this page"}. ` +
          "Your edits are still here, but save them before you leave.");
      }
      return this.#disk.fail(isFull ? errno.full : errno.denied);
    }
  }
}
