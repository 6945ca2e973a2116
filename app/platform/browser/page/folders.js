// Lists the files in a folder, in each of the three forms in which a browser hands one over. A
// listing is an array of {name, file, handle}, where the name may have folders in it.

export const mostFiles = 20000;

const isHidden = (name) => name.split("/").some((part) => part.startsWith("."));

function add(listing, item) {
  if (listing.push(item) > mostFiles) {
    throw new Error(`it holds more than ${mostFiles.toLocaleString("en")} files. Choose a folder inside it.`);
  }
}

/** From a FileSystemDirectoryHandle. */
export async function listHandle(folder, prefix = "", listing = []) {
  for await (const [name, handle] of folder) {
    if (isHidden(name)) continue;
    if (handle.kind === "directory") {
      await listHandle(handle, `${prefix}${name}/`, listing);
    } else {
      const file = await handle.getFile().catch(() => undefined); // It may have gone since.
      if (file) add(listing, { name: prefix + name, file, handle });
    }
  }
  return listing;
}

/** From a dropped FileSystemDirectoryEntry. */
export async function listEntry(folder, prefix = "", listing = []) {
  const reader = folder.createReader();
  for (;;) {
    const batch = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) return listing;
    for (const entry of batch.filter(({ name }) => !isHidden(name))) {
      const name = prefix + entry.name;
      if (entry.isDirectory) {
        await listEntry(entry, `${name}/`, listing);
      } else {
        add(listing, { name, file: await new Promise((resolve, reject) => entry.file(resolve, reject)) });
      }
    }
  }
}

/** From the files of an input element that picks folders. */
export function listInput(files) {
  const listing = [];
  for (const file of files) {
    const name = file.webkitRelativePath.replace(/^[^/]*\//, "");
    if (!isHidden(name)) add(listing, { name, file });
  }
  return listing;
}
