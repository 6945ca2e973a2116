// The ways in which the user hands files over: the browser's pickers, and a drop. Each uses handles
// where the browser has them, since only those can be followed and written to.

import { listEntry, listInput } from "./folders.js";

/** What the picker gives; null if it was cancelled, and undefined if this page may not use it. */
async function pickHandles(picker, options) {
  try {
    return await window[picker]?.(options);
  } catch (error) {
    return error.name === "AbortError" ? null : undefined;
  }
}

/** Never settles if it is cancelled. */
function pickWithInput(attributes) {
  document.getElementById("picker")?.remove();
  const input = Object.assign(document.createElement("input"), { id: "picker", type: "file", hidden: true }, attributes);
  document.body.append(input);
  input.click();
  return new Promise((resolve) => input.addEventListener("change", () => resolve([...input.files])));
}

const typesOf = (extensions) => [{ description: extensions.join(", "), accept: { "application/x-rangelab": extensions } }];
const itemOfFile = (file) => ({ name: file.name, file });
const itemOfHandle = async (handle) => ({ name: handle.name, file: await handle.getFile(), handle });

export class Pickers {
  #files;
  #core;

  constructor(files) {
    this.#files = files;
  }

  connect(core) {
    this.#core = core;
    addEventListener("dragover", (event) => event.preventDefault());
    addEventListener("drop", (event) => {
      event.preventDefault();
      this.#report("What was dropped", () => this.#takeDrop(event.dataTransfer));
    });
  }

  /** With `several`, any file may be picked, since a level needs its tilesets. */
  chooseToOpen(extensions, several) {
    this.#report("The file", async () => {
      const filters = !several && extensions.length > 0;
      const handles = await pickHandles("showOpenFilePicker", { multiple: several, types: filters ? typesOf(extensions) : [] });
      if (handles === null) return;
      const listing = handles
        ? await Promise.all(handles.map(itemOfHandle))
        : (await pickWithInput({ multiple: several, accept: filters ? extensions.join() : "" })).map(itemOfFile);
      this.#core.receiveChoice(await this.#files.addFiles(listing));
    });
  }

  chooseToSave(extensions, name, folder) {
    this.#report(name, async () => {
      const handle = await pickHandles("showSaveFilePicker", { suggestedName: name, types: typesOf(extensions) });
      if (handle === null) return;
      this.#core.receiveChoice([await this.#files.addSaved({ name: handle?.name ?? name, handle, folder })]);
    });
  }

  chooseFolder() {
    this.#report("The folder", async () => {
      const handle = await pickHandles("showDirectoryPicker", {});
      if (handle === null) return;
      const files = handle ? [] : await pickWithInput({ webkitdirectory: true });
      const name = handle?.name ?? files[0]?.webkitRelativePath.split("/")[0];
      this.#core.openFolder(await this.#files.addFolder({ name, handle, listing: handle ? undefined : listInput(files) }));
    });
  }

  async #takeDrop({ items }) {
    // The items are good only until the first wait.
    const dropped = [...items].filter(({ kind }) => kind === "file").map((item) => ({
      file: item.getAsFile(),
      entry: item.webkitGetAsEntry(),
      promise: window.isSecureContext ? item.getAsFileSystemHandle?.().catch(() => null) : null,
    }));
    const listing = [];
    for (const { file, entry, promise } of dropped) {
      const handle = await promise ?? undefined;
      if (handle ? handle.kind === "directory" : entry?.isDirectory) {
        const inside = handle ? undefined : await listEntry(entry);
        this.#core.openFolder(await this.#files.addFolder({ name: file.name, handle, listing: inside }));
      } else {
        listing.push(handle ? await itemOfHandle(handle) : itemOfFile(file));
      }
    }
    if (listing.length > 0) this.#core.openFiles(await this.#files.addFiles(listing));
  }

  #report(subject, work) {
    work().catch((error) => this.#core.complain(`${subject} could not be used: ${error.message}`));
  }
}
