import url from "../generated/hitstop_lab_bg.wasm?url";

/** Set by the build, since a server that compresses the file gives another length. */
declare const WASM_BYTES: number;

/** Downloads and compiles the lab, and reports the share that has arrived. */
export async function load(onProgress: (share: number) => void): Promise<WebAssembly.Module> {
  const response = await fetch(url);
  if (!response.ok || !response.body) throw new Error(`the server gave the status ${response.status}`);
  let bytes = 0;
  const count = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      onProgress((bytes += chunk.length) / WASM_BYTES);
      output.enqueue(chunk);
    },
  });
  const headers = { "content-type": "application/wasm" };
  return WebAssembly.compileStreaming(new Response(response.body.pipeThrough(count), { headers }));
}
