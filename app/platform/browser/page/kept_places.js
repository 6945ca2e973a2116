// Remembers in IndexedDB the files that the editor used, so that recent files and a recovered map's
// source are there after a reload. Nothing here is the only copy of anything, so failures pass.

const mostPlaces = 24;
/** Milliseconds for which a database that hangs may hold up the start. */
const patience = 5000;

function outcomeOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

let database;

async function store(mode) {
  database ??= outcomeOf(Object.assign(indexedDB.open("rangelab"), {
    onupgradeneeded: ({ target }) => target.result.createObjectStore("places", { keyPath: "root" }),
  }));
  return (await database).transaction("places", mode).objectStore("places");
}

async function newestPlaces() {
  const places = await store("readwrite");
  const all = (await outcomeOf(places.getAll())).sort((a, b) => b.used - a.used);
  for (const { root } of all.slice(mostPlaces)) places.delete(root);
  return all.slice(0, mostPlaces);
}

export function loadKeptPlaces() {
  return Promise.race([
    newestPlaces().catch(() => []),
    new Promise((resolve) => setTimeout(resolve, patience, [])),
  ]);
}

/** `place` has a `root`, which is its key. */
export function keepPlace(place) {
  store("readwrite").then((places) => outcomeOf(places.put({ ...place, used: Date.now() }))).catch(() => {});
}
