import { download } from "../download.js";
import { HitstopError, refuse } from "../error.js";
import { Handle } from "../handle.js";
import { withCallback } from "./callback.js";
import { loader } from "./loader.js";

/** The whole of a file. */
export type Content = string | Uint8Array | ArrayBuffer;

/** Gives the file at a path, or `undefined` if there is none. Paths have `/` between their folders. */
export type Read = (path: string) => Content | undefined;

/** A file in any format that Hitstop reads, with all that it uses, checked. It can be loaded into many worlds. */
export class CombatFile extends Handle {
  /** Reads one file that needs no other. `path` is what messages call it, and its extension gives the format. */
  static parse(content: Content, path = "file.toml"): CombatFile {
    // It is asked for first, but under its plainest name.
    let own: string | undefined;
    return new CombatFile(path, (wanted) => ((own ??= wanted) === wanted ? content : undefined));
  }

  /** Reads a file, and those that it uses or names, from an archive or a cache. */
  static read(path: string, read: Read): CombatFile {
    return new CombatFile(path, read);
  }

  /** Fetches a file, and those that it uses or names, whose paths are relative to its URL. Node also takes `file:`. */
  static async fetch(url: URL | string): Promise<CombatFile> {
    const { document, location } = globalThis as Partial<typeof globalThis>;
    const base = new URL(url, document?.baseURI ?? location?.href);
    const name = decodeURIComponent(base.pathname.slice(base.pathname.lastIndexOf("/") + 1));
    const fetched = new Map<string, Uint8Array | undefined>();
    const fetchOne = async (path: string): Promise<void> => {
      const from = path === name ? base : new URL(`./${path.split("/").map(encodeURIComponent).join("/")}`, base);
      try {
        fetched.set(path, await download(from));
      } catch (cause) {
        throw new HitstopError("file", `cannot fetch ${from.href}: ${String(cause)}`, { cause });
      }
    };

    // Reading cannot wait for the network, so it starts again until it has all that it asks for.
    for (;;) {
      const wanted = new Set<string>();
      const read: Read = (path) => {
        if (!fetched.has(path)) wanted.add(path);
        return fetched.get(path);
      };
      try {
        const file = new CombatFile(name, read);
        if (wanted.size === 0) return file;
        file.free();
      } catch (error) {
        if (wanted.size === 0) throw error;
      }
      await Promise.all([...wanted].map(fetchOne));
    }
  }

  private constructor(path: string, read: Read) {
    super(loader.library, (result) => open(path, read, result), loader.library.exports.hs_file_free);
  }

  /** What was left out of imported files, or assumed about them. */
  notes(): string[] {
    return this.#lines(this.library.exports.hs_file_notes);
  }

  /** The file and each other that was read with it: what to watch for a hot reload. */
  paths(): string[] {
    return this.#lines(this.library.exports.hs_file_paths);
  }

  #lines(call: (file: number, items: number, capacity: number, count: number) => number): string[] {
    const { library } = this, top = library.top;
    try {
      return library.text((...buffer) => call(this.address, ...buffer)).split("\n").slice(0, -1);
    } finally {
      library.top = top;
    }
  }
}

/** Gives the status. */
function open(path: string, read: Read, result: number): number {
  const { library } = loader;
  // An exception must not pass through the library, so it waits here.
  const failures: HitstopError[] = [];
  const supply = (_: number, asked: number, request: number): void => {
    const top = library.top, wanted = library.textAt(asked >>> 0);
    try {
      const content = failures.length === 0 ? read(wanted) : undefined;
      const bytes = content === undefined ? undefined : bytesOf(content);
      if (bytes) library.check(library.exports.hs_supply(request, library.putBytes(bytes), bytes.length));
    } catch (cause) {
      failures.push(new HitstopError("file", `cannot read ${wanted}: ${String(cause)}`, { cause }));
    } finally {
      library.top = top;
    }
  };
  const name = library.putText(path, "path");
  const status = withCallback(library, supply, (pointer) => library.exports.hs_file_open(name, pointer, 0, result));
  if (!failures[0]) return status;
  if (status === 0) library.exports.hs_file_free(library.view.getUint32(result, true));
  throw failures[0];
}

function bytesOf(content: unknown): Uint8Array {
  if (typeof content === "string") return new TextEncoder().encode(content);
  if (content instanceof ArrayBuffer) return new Uint8Array(content);
  return content instanceof Uint8Array ? content : refuse("content", "a string or bytes", content);
}
