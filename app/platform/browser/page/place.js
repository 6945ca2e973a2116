// A folder that the user gave the page, or some files that came together, as a folder on the
// editor's disk. Where there are handles, it follows the real files and writes to them.

import { errno, nameOf } from "./disk.js";
import { listHandle } from "./folders.js";
import { keepPlace } from "./kept_places.js";

const versionOf = (file) => (file ? `${file.size} ${file.lastModified}` : "gone");

/** The editor reads as from a disk, and this is the only way to read a blob without waiting. */
function readNow(blob) {
  const url = URL.createObjectURL(blob);
  try {
    const request = new XMLHttpRequest();
    request.open("GET", url, false);
    request.overrideMimeType("text/plain; charset=x-user-defined");
    request.send();
    // The leading byte keeps a byte-order mark from choosing another encoding.
    const text = request.responseText;
    const bytes = new Uint8Array(text.length - 1);
    for (let i = 0; i < bytes.length; ++i) bytes[i] = text.charCodeAt(i + 1);
    return bytes;
  } finally {
    URL.revokeObjectURL(url);
  }
}

export class ChangedOnDisk extends Error {}

export class Place {
  /** Called with a path when the editor reads a copy from an earlier visit. */
  onStaleRead = () => {};
  /**
   * By path: the `handle`, the `version` on the real disk, how many outside `changes` were seen,
   * whether it really `isElsewhere` than in the folder, and if the editor has used it, a `copy`.
   */
  #entries = new Map();
  #disk;
  #inUse = false;
  #keeping = 0;

  /** `folder` is a handle, if there is one. `files` is what `#keep` stored. */
  constructor(disk, { root, folder, files = [] }) {
    this.root = root;
    this.folder = folder;
    this.#disk = disk;
    disk.makeFolder(root);
    for (const { path, ...entry } of files) {
      this.#entries.set(path, { ...entry, changes: 0, isStale: true });
      this.#show(path, entry.copy);
    }
  }

  /** Takes a listing from folders.js, and gives the paths. */
  take(listing) {
    return listing.map(({ name, file, handle }) => {
      const path = `${this.root}/${name}`;
      const entry = this.#entry(path);
      if (this.folder && entry.isElsewhere) return path;
      Object.assign(entry, { handle, isStale: false });
      if (entry.version !== versionOf(file)) this.#change(path, file);
      return path;
    });
  }

  /** Takes a file that was picked for saving. The picker has made it, empty, if it was new. */
  async reserve(path, handle) {
    const file = await handle.getFile();
    const isElsewhere = !await this.folder?.resolve(handle);
    Object.assign(this.#entry(path), { handle, isElsewhere, isStale: false });
    this.#change(path, file);
    if (file.size === 0) this.#disk.remove(path);
  }

  /** The path of a file that is in this place, or nothing. */
  async find(handle) {
    const parts = await this.folder?.resolve(handle).catch(() => null);
    if (parts) return [this.root, ...parts].join("/");
    for (const [path, entry] of this.#entries) {
      if (!this.isInFolder(path) && await entry.handle?.isSameEntry(handle)) return path;
    }
    return undefined;
  }

  isInFolder(path) {
    return !!this.folder && !this.#entries.get(path)?.isElsewhere;
  }

  /** What grants access to the file. */
  handleFor(path) {
    return this.isInFolder(path) ? this.folder : this.#entries.get(path)?.handle;
  }

  /** Looks at the files that the editor has used, and says whether one changed. */
  async poll() {
    let changed = false;
    for (const [path, entry] of this.#inUse ? [...this.#entries] : []) {
      if (entry.copy && await entry.handle?.queryPermission() === "granted") {
        changed = await this.#refresh(path) || changed;
      }
    }
    return changed;
  }

  /** Looks for new files too, which takes longer. */
  async rescan() {
    if (this.#inUse && await this.folder?.queryPermission() === "granted") this.take(await listHandle(this.folder));
  }

  /**
   * Notes what the editor wrote, and gives a function that writes it to the real file. That throws
   * `ChangedOnDisk` rather than replace what the editor has not seen.
   */
  stage(path, bytes) {
    const entry = this.#entry(path);
    const changesSeen = entry.changes;
    entry.isStale = false;
    this.#use(path, bytes, Date.now());
    return async () => {
      if (await this.handleFor(path).requestPermission({ mode: "readwrite" }) !== "granted") {
        throw new Error("the browser was not allowed to write it");
      }
      entry.handle = await this.#create(path);
      await this.#refresh(path);
      if (entry.changes !== changesSeen) throw new ChangedOnDisk();
      const stream = await entry.handle.createWritable();
      await stream.write(bytes);
      await stream.close();
      entry.version = versionOf(await entry.handle.getFile());
      this.#keep();
    };
  }

  async #create(path) {
    if (!this.isInFolder(path)) return this.handleFor(path);
    let folder = this.folder;
    for (const name of path.slice(this.root.length + 1).split("/").slice(0, -1)) {
      folder = await folder.getDirectoryHandle(name, { create: true });
    }
    return folder.getFileHandle(nameOf(path), { create: true });
  }

  #entry(path) {
    if (!this.#entries.has(path)) this.#entries.set(path, { changes: 0, version: versionOf(undefined) });
    return this.#entries.get(path);
  }

  async #refresh(path) {
    const entry = this.#entries.get(path);
    const file = await entry.handle.getFile().catch(() => undefined);
    entry.isStale = false;
    const isUnwritten = entry.version === versionOf(undefined) && file?.size === 0;
    if (isUnwritten || entry.version === versionOf(file)) return false;
    this.#change(path, file);
    return true;
  }

  #change(path, file) {
    const entry = this.#entries.get(path);
    entry.version = versionOf(file);
    ++entry.changes;
    if (file) {
      this.#show(path, file);
    } else {
      this.#disk.remove(path);
    }
  }

  #show(path, file) {
    this.#disk.put(path, file, () => {
      let bytes;
      try {
        bytes = readNow(new Blob(["-", file]));
      } catch {
        // A browser refuses a file that has changed since it was listed.
      }
      if (bytes?.length !== file.size) this.#disk.fail(errno.failed);
      this.#use(path, bytes, file.lastModified);
      if (this.#entries.get(path).isStale) this.onStaleRead(path);
      return bytes;
    });
  }

  #use(path, bytes, lastModified) {
    this.#inUse = true;
    this.#entries.get(path).copy = new File([bytes], nameOf(path), { lastModified });
    this.#keep();
  }

  #keep() {
    this.#keeping ||= setTimeout(() => {
      this.#keeping = 0;
      const files = [...this.#entries].filter(([, entry]) => entry.copy)
        .map(([path, { handle, isElsewhere, version, copy }]) => ({ path, handle, isElsewhere, version, copy }));
      keepPlace({ root: this.root, folder: this.folder, files });
    });
  }
}
