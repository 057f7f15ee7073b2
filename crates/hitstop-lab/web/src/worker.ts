// Runs the lab, away from the page's thread.

import init, { WebLab } from "../generated/hitstop_lab.js";
import { type Files, type FromWorker, type Output, type Request, type ToWorker, messageOf } from "./protocol.ts";
import { type Kept, keep, restore } from "./sessions.ts";

const NO_WEBGL =
  "The lab needs WebGL 2, which this browser lacks or has turned off. Turn on hardware acceleration, or try another browser.";

interface Running {
  lab: WebLab;
  canvas: OffscreenCanvas;
  session: string | undefined;
  /** What has changed and is not yet in the browser's storage. */
  unkept: Partial<Kept>;
  isKept: boolean;
}

let running: Running | undefined;

function send(message: FromWorker): void {
  self.postMessage(message);
}

self.onmessage = ({ data }: MessageEvent<ToWorker>) => {
  const work = data.type === "start" ? start(data) : running && frame(running, data);
  work?.catch((error: unknown) => send({ type: "failed", message: `The lab has stopped: ${messageOf(error)}` }));
};

async function start({ canvas, module, session }: ToWorker & { type: "start" }): Promise<void> {
  const gl = canvas.getContext("webgl2", { antialias: false, depth: false });
  if (!gl) return send({ type: "unsupported", message: NO_WEBGL });
  canvas.addEventListener("webglcontextlost", () => {
    send({ type: "failed", message: "The browser has taken the graphics card away from the lab." });
  });
  await init({ module_or_path: module });
  const kept = session === undefined ? undefined : await restore(session);
  const lab = new WebLab(gl, kept?.files ?? new Map(), kept?.edits);
  running = { lab, canvas, session, unkept: {}, isKept: session !== undefined };
  send({ type: "ready" });
}

async function frame(state: Running, { input, requests }: ToWorker & { type: "frame" }): Promise<void> {
  const { lab, canvas } = state;
  for (const request of requests) await take(lab, request);
  // To set a size clears the canvas, even if it is the same.
  if (canvas.width !== input.size[0] || canvas.height !== input.size[1]) [canvas.width, canvas.height] = input.size;
  const output = JSON.parse(lab.frame(JSON.stringify(input))) as Output;
  await store(state, output.isEdited);
  send({ type: "frame", output, downloads: lab.takeDownloads() as Kept["files"], isKept: state.isKept });
}

async function take(lab: WebLab, request: Request): Promise<void> {
  if (request.type === "save") return lab.save();
  if (request.type === "share") return send({ type: "share", text: lab.textForLink() });
  const files = await read(request.files).catch((error: unknown) => {
    send({ type: "refused", message: `Cannot read the files: ${messageOf(error)}` });
  });
  if (files) lab.receive(files, request.purpose === "sprite");
}

async function read(files: Files): Promise<Kept["files"]> {
  const reads = [...files].map(async ([path, blob]) => [path, new Uint8Array(await blob.arrayBuffer())] as const);
  return new Map(await Promise.all(reads));
}

/** A frame is not over until its changes are stored, so that a later one that never ends loses nothing. */
async function store(state: Running, isEdited: boolean): Promise<void> {
  const edits = state.lab.takeEdits();
  const files = state.lab.takeFiles() as Kept["files"] | undefined;
  if (state.session === undefined || (edits === undefined && !files)) return;
  state.unkept = { ...state.unkept, ...(edits !== undefined && { edits }), ...(files && { files }) };
  state.isKept = await keep(state.session, state.unkept, isEdited).then(
    () => true,
    () => false,
  );
  if (state.isKept) state.unkept = {};
}
