// Bytes from a URL, in a browser or in Node.

interface NodeProcess {
  getBuiltinModule(name: "node:fs/promises"): { readFile(path: URL): Promise<Uint8Array<ArrayBuffer>> };
}

/** Gives `undefined` if nothing is there. */
export async function download(url: URL | string): Promise<Uint8Array<ArrayBuffer> | undefined> {
  const { process } = globalThis as { process?: Partial<NodeProcess> };
  // Node does not fetch files. An `import` of its module would trouble bundlers.
  if (process?.getBuiltinModule && String(url).startsWith("file:")) {
    try {
      return await process.getBuiltinModule("node:fs/promises").readFile(new URL(url));
    } catch (error) {
      if ((error as { code?: string }).code === "ENOENT") return undefined;
      throw error;
    }
  }
  const response = await fetch(url);
  // The server of a single-page app answers every unknown path with its page.
  const isPage = response.ok && response.headers.get("content-type")?.startsWith("text/html");
  if (response.status === 404 || isPage) return undefined;
  if (!response.ok) throw new Error(`${String(url)} gave the status ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}
