// The user's files as the editor sees them. What it writes goes to the real file where the browser
// allows that, and is downloaded otherwise.

import { folderOf, nameOf } from "./disk.js";
import { listHandle } from "./folders.js";
import { ChangedOnDisk, Place } from "./place.js";

const top = "/files";
/** Milliseconds between looks at the files in use. */
const pollInterval = 500;

function download(name, bytes) {
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export class UserFiles {
  #disk;
  #core;
  #places = [];
  #queue = Promise.resolve();
  #writes = 0;

  constructor(disk, keptPlaces) {
    this.#disk = disk;
    disk.mount(top, this);
    for (const kept of keptPlaces) this.#add(kept);
  }

  connect(core) {
    this.#core = core;
    const poll = () => this.#eachPlace((place) => place.poll()).finally(() => setTimeout(poll, pollInterval));
    if ("showOpenFilePicker" in window) poll();
    addEventListener("focus", () => this.#eachPlace((place) => place.rescan()));
  }

  get isWriting() {
    return this.#writes > 0;
  }

  /** Takes files that came together, each a {name, file, handle}, and gives their paths. */
  async addFiles(listing) {
    const known = await Promise.all(listing.map(({ handle }) => this.#find(handle)));
    const companion = this.#placeOf(known.find(Boolean));
    let rest = companion?.folder ? undefined : companion;
    return listing.flatMap((item, i) => {
      const place = this.#placeOf(known[i]) ?? (rest ??= this.#addNew());
      return place.take([{ ...item, name: known[i]?.slice(place.root.length + 1) ?? item.name }]);
    });
  }

  /** Gives the folder's path. Without a `handle`, there must be a `listing`. */
  async addFolder({ name, handle, listing }) {
    listing ??= await listHandle(handle);
    let place;
    for (const other of handle ? this.#places : []) {
      if (await other.folder?.isSameEntry(handle)) place = Object.assign(other, { folder: handle });
    }
    place ??= this.#addNew(name, handle);
    place.take(listing);
    return place.root;
  }

  /** The path at which to save a file, which is downloaded if there is no `handle`. */
  async addSaved({ name, handle, folder }) {
    const path = await this.#find(handle) ?? this.#newPath(name, folder);
    if (handle) await this.#placeOf(path).reserve(path, handle);
    return path;
  }

  /** A map names its source from where it is saved. That is unknown, so it is taken to be beside it. */
  #newPath(name, folder) {
    if (!name.endsWith(".json") || !folder.startsWith(`${top}/`)) return `${this.#addNew().root}/${name}`;
    if (!this.#placeOf(folder)) this.#add({ root: folder }); // The browser has forgotten it.
    let path = `${folder}/${name}`;
    for (let number = 2; this.#disk.has(path); ++number) path = `${folder}/${name.slice(0, -5)}-${number}.json`;
    return path;
  }

  writing(path, bytes) {
    if (path.endsWith(".saving")) return; // The journal of a save of several files; it is gone at once.
    const place = this.#placeOf(path) ?? this.#add({ root: folderOf(path) });
    const isBackup = path.endsWith(".bak");
    if (isBackup && !place.isInFolder(path.slice(0, -4))) return;
    const write = place.stage(path, bytes);
    if (!place.handleFor(path)) {
      download(nameOf(path), bytes);
      return;
    }
    ++this.#writes;
    this.#inTurn(write).catch((error) => isBackup || this.#reportFailure(path, bytes, error))
      .finally(() => --this.#writes);
  }

  #reportFailure(path, bytes, error) {
    const name = nameOf(path);
    if (error instanceof ChangedOnDisk) {
      this.#core.failToSave(path, `${name} was not saved, because another program has changed it.`);
    } else {
      download(name, bytes);
      this.#core.failToSave(path, `${name} was not saved in place (${error.message}), so it was downloaded.`);
    }
  }

  async #explainStale(place, path) {
    const handle = place.handleFor(path);
    // Only just after a click or a key may a page ask.
    const ask = navigator.userActivation?.isActive ? "requestPermission" : "queryPermission";
    if (await handle?.[ask]().catch(() => "denied") === "granted") {
      this.#eachPlace((each) => each === place && place.rescan());
    } else {
      this.#core.notify(`${nameOf(path)} is the copy that the browser kept. ` +
        "Open it or its folder again if it has changed since.");
    }
  }

  /** One at a time, so that a look at a file never meets a write half done. */
  #inTurn(work) {
    const outcome = this.#queue.then(work);
    this.#queue = outcome.catch(() => {});
    return outcome;
  }

  #eachPlace(work) {
    return this.#inTurn(() => Promise.allSettled(this.#places.map(work)));
  }

  async #find(handle) {
    const foldersFirst = [...this.#places].sort((a, b) => !a.folder - !b.folder);
    for (const place of handle ? foldersFirst : []) {
      const path = await place.find(handle);
      if (path) return path;
    }
    return undefined;
  }

  #placeOf(path) {
    return this.#places.find(({ root }) => `${path}/`.startsWith(`${root}/`));
  }

  /** A page is not told where a file is, and two folders may have one name, so each gets a number. */
  #addNew(name, folder) {
    const number = crypto.getRandomValues(new Uint32Array(1))[0].toString(36);
    return this.#add({ root: [top, number, name].filter(Boolean).join("/"), folder });
  }

  #add(description) {
    const place = new Place(this.#disk, description);
    let explained = false;
    place.onStaleRead = (path) => {
      if (!explained) this.#explainStale(place, path);
      explained = true;
    };
    this.#places.push(place);
    return place;
  }
}
