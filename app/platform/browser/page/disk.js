// The file system that the editor sees. It is in memory, and a driver ties each top folder to
// something that lasts.

export const errno = { denied: 2, busy: 6, failed: 29, full: 51 };

export const folderOf = (path) => path.slice(0, path.lastIndexOf("/"));
export const nameOf = (path) => path.slice(path.lastIndexOf("/") + 1);

export class Disk {
  #fs;
  #unlink;
  #drivers = new Map();

  /** `fs` is Emscripten's. */
  constructor(fs) {
    this.#fs = fs;
    const { open, close, rename, unlink } = fs;
    this.#unlink = unlink;
    fs.open = (path, ...rest) => {
      this.#driverOf(path)?.opening?.(path);
      return open(path, ...rest);
    };
    fs.close = (stream) => {
      close(stream);
      this.#driverOf(stream.path)?.closed?.(stream.path);
    };
    // The editor writes every file under another name first.
    fs.rename = (from, to) => {
      const path = `${fs.lookupPath(folderOf(to), { follow: true }).path}/${nameOf(to)}`;
      this.#driverOf(path)?.writing?.(path, fs.readFile(from));
      rename(from, to);
    };
    fs.unlink = (path) => {
      unlink(path);
      this.#driverOf(path)?.removed?.(path);
    };
  }

  /** A driver may have `opening`, `closed`, `writing` and `removed`, and refuses with `fail`. */
  mount(folder, driver) {
    this.makeFolder(folder);
    this.#drivers.set(folder, driver);
  }

  fail(code) {
    throw new this.#fs.ErrnoError(code);
  }

  has(path) {
    return this.#fs.analyzePath(path).exists;
  }

  makeFolder(path) {
    this.#fs.mkdirTree(path);
  }

  /** Makes or replaces a file, unseen by its driver. `load` gives the bytes when they are first read. */
  put(path, { size, lastModified }, load) {
    this.remove(path);
    this.makeFolder(folderOf(path));
    const node = this.#fs.create(path, 0o666);
    const { read } = node.stream_ops;
    Object.assign(node, { usedBytes: size, mtime: lastModified });
    node.stream_ops = {
      ...node.stream_ops,
      read: (...call) => {
        node.contents ??= load();
        return read(...call);
      },
    };
  }

  remove(path) {
    if (this.has(path)) this.#unlink(path);
  }

  #driverOf(path) {
    return typeof path === "string" ? this.#drivers.get(`/${path.split("/")[1]}`) : undefined;
  }
}
