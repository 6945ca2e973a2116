// Starts the editor, and gives it what only a browser can. `core` is the C++ class PageEditor, and
// `page` is what that calls.

import instantiateProgram from "program"; // What Emscripten makes; the build says where.
import { Clipboard } from "./clipboard.js";
import { Disk } from "./disk.js";
import { traceGlyph } from "./glyphs.js";
import { loadKeptPlaces } from "./kept_places.js";
import { Keyboard, onMac } from "./keyboard.js";
import { listenToMouse } from "./mouse.js";
import { Pickers } from "./pickers.js";
import { Screen } from "./screen.js";
import { Storage } from "./storage.js";
import { listenToTouch } from "./touch.js";
import { UserFiles } from "./user_files.js";

const element = (id) => document.getElementById(id);
// A page cannot read its own file, so copies of it are made from the document as it came.
const untouched = document.documentElement.cloneNode(true);

function showCover(message) {
  element("message").textContent = message;
  element("cover").hidden = false;
  element("cover").querySelector("progress").hidden = true;
}

async function loadProgram() {
  const text = atob(element("program").textContent);
  const packed = new Uint8Array(text.length);
  for (let i = 0; i < text.length; ++i) packed[i] = text.charCodeAt(i);
  const unpacked = new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"));
  return instantiateProgram({ traceGlyph, wasmBinary: await new Response(unpacked).arrayBuffer() });
}

/** The map that the address carries, or else the one in this copy of the page. */
function sharedMap() {
  return location.hash.startsWith("#map=") ? location.hash.slice(1) : element("shared-map").textContent;
}

function keepWorkOnLeaving(core, files, storage) {
  addEventListener("beforeunload", (event) => {
    if (!core.keepWork() || files.isWriting) event.preventDefault();
  });
  document.addEventListener("visibilitychange", () => core.keepWork());
  addEventListener("pagehide", () => {
    core.keepWork();
    storage.releaseLocks();
    storage.openFiles = core.savedFiles();
  });
  // Another tab may have taken over the work since.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
}

async function start() {
  const canvas = element("canvas");
  if (!canvas.getContext("webgl2", { alpha: false, antialias: false, depth: false })) {
    showCover("Rangelab needs WebGL 2, which this browser does not offer. Switch on graphics " +
      "acceleration in its settings, or use a current Chrome, Edge or Firefox, or the desktop editor.");
    return;
  }
  const [program, keptPlaces] = await Promise.all([loadProgram(), loadKeptPlaces()]);
  const disk = new Disk(program.FS);
  const storage = await Storage.mount(disk);
  const files = new UserFiles(disk, keptPlaces);
  const pickers = new Pickers(files);
  const clipboard = new Clipboard();
  const screen = new Screen(canvas);

  const core = new program.PageEditor({
    onMac,
    configFolder: Storage.folder,
    address: location.href.split("#")[0],
    source: () => `<!doctype html>\n${untouched.outerHTML}\n`,
    wake: () => screen.wake(),
    readClipboard: () => clipboard.read(),
    writeClipboard: (text) => clipboard.write(text),
    chooseToOpen: (extensions, several) => pickers.chooseToOpen(extensions, several),
    chooseToSave: (extensions, name, folder) => pickers.chooseToSave(extensions, name, folder),
    chooseFolder: () => pickers.chooseFolder(),
  });
  const keyboard = new Keyboard(canvas, element("typing"));
  for (const part of [storage, files, pickers, clipboard, screen, keyboard]) part.connect(core);
  screen.afterFrame = (state) => keyboard.follow(state.caret);
  listenToMouse(canvas, core);
  listenToTouch(canvas, core);
  keepWorkOnLeaving(core, files, storage);

  const reloaded = performance.getEntriesByType("navigation")[0]?.type === "reload";
  core.resume(reloaded ? storage.openFiles.filter((path) => disk.has(path)) : []);
  if (sharedMap()) core.openShared(sharedMap(), reloaded);
  addEventListener("hashchange", () => location.hash.startsWith("#map=") && core.openShared(sharedMap(), false));
  screen.tick();
  element("cover").hidden = true;
  performance.mark("first frame");
  window.rangelab = new program.Probe(core);

  screen.onFailure = (error) => showCover(`Rangelab has stopped (${error}). ` +
    "Reload the page to get back the work that the browser has kept.");
}

start().catch((error) => {
  showCover(`Rangelab could not start (${error}). It needs a current Chrome, Edge or Firefox.`);
  throw error;
});
