// The page: it starts the lab in a worker, passes input to it, and does what only a page can.

import { EXAMPLES } from "./examples.ts";
import { download, dropped, picked } from "./files.ts";
import { Frames } from "./frames.ts";
import { listen } from "./input.ts";
import { fromFragment, isLink, toFragment } from "./link.ts";
import { load } from "./load.ts";
import { type Files, type FromWorker, type Purpose, type Request, type ToWorker, messageOf } from "./protocol.ts";
import { claim } from "./sessions.ts";
import { showFailure, showLab, showLoading, showWorking, tell, view } from "./view.ts";

/** The milliseconds that the worker may take before the page says that it is working. */
const PATIENCE = 1000;
const AFRESH = "#new";
const UNKEPT = "This browser cannot keep your edits, so download them before you leave.";

const worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
const frames = new Frames(view.canvas, post);
let session: string | undefined;
let impatience: number | undefined;
let purpose: Purpose = "open";
let wouldLoseEdits = false;

function post(message: ToWorker): void {
  impatience = setTimeout(showWorking, PATIENCE);
  worker.postMessage(message, message.type === "start" ? [message.canvas] : []);
}

function complain(error: unknown): void {
  tell(messageOf(error), "bad");
}

function request(what: Request): void {
  tell();
  view.stage.ariaBusy = "true";
  frames.addRequest(what);
  view.keys.focus();
}

async function receive(gather: () => Files | Promise<Files>, purpose: Purpose = "open"): Promise<void> {
  try {
    request({ type: "receive", files: await gather(), purpose });
  } catch (error) {
    complain(error);
  }
}

function pick(forWhat: Purpose): void {
  purpose = forWhat;
  view.picker.value = "";
  view.picker.click();
}

async function share(text: string): Promise<void> {
  const link = new URL(await toFragment(text), location.href).href;
  const isCopied = await navigator.clipboard.writeText(link).then(
    () => true,
    () => false,
  );
  tell(isCopied ? "Copied. The link holds the file, but no pictures." : "Copy this link:");
  view.link.value = link;
  view.link.hidden = false;
}

/** The fragment then goes, so that a reload keeps what is done with the file. */
async function followLink(): Promise<void> {
  const { hash, pathname, search } = location;
  history.replaceState({ session }, "", pathname + search);
  if (isLink(hash)) await receive(async () => new Map([["link.toml", await fromFragment(hash)]]));
}

function endFrame({ output, downloads, isKept }: FromWorker & { type: "frame" }): void {
  showLab();
  document.title = `${output.isEdited ? "*" : ""}${output.file} - Hitstop lab`;
  view.canvas.style.cursor = output.cursor;
  view.keys.inputMode = output.isTyping ? "text" : "none";
  if (output.copied !== null) navigator.clipboard.writeText(output.copied).catch(complain);
  if (output.pick) pick(output.pick);
  for (const [path, bytes] of downloads) download(path, bytes);
  const isAtRisk = output.isEdited && !isKept;
  if (isAtRisk && !wouldLoseEdits) tell(UNKEPT, "bad");
  wouldLoseEdits = isAtRisk;
  view.stage.ariaBusy = String(!frames.isDrained);
  frames.resume(output.delay);
}

function onMessage({ data }: MessageEvent<FromWorker>): void {
  if (data.type === "share") return void share(data.text).catch(complain);
  if (data.type === "refused") return tell(data.message, "bad");
  clearTimeout(impatience);
  if (data.type === "ready") frames.resume(0);
  else if (data.type === "frame") endFrame(data);
  else showFailure(data.message, data.type === "failed");
}

function connect(): void {
  worker.onmessage = onMessage;
  worker.onerror = (event) => showFailure(`The lab has stopped: ${event.message || "its worker did not load"}`, true);
  listen(view.canvas, view.keys, (event) => {
    view.stage.ariaBusy = "true";
    frames.addEvent(event);
  });

  view.examples.append(...[...EXAMPLES.keys()].map((name) => new Option(name)));
  view.examples.onchange = () => {
    const files = EXAMPLES.get(view.examples.value);
    view.examples.value = "";
    if (files) request({ type: "receive", files, purpose: "open" });
  };
  view.open.onclick = () => pick("open");
  view.save.onclick = () => request({ type: "save" });
  view.share.onclick = () => request({ type: "share" });
  view.link.onfocus = () => view.link.select();
  view.picker.onchange = () => receive(() => picked([...(view.picker.files ?? [])]), purpose);
  view.reload.onclick = () => location.reload();
  view.afresh.onclick = () => {
    history.replaceState(null, "", AFRESH);
    location.reload();
  };

  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    const { dataTransfer } = event;
    if (dataTransfer) void receive(() => dropped(dataTransfer));
  });
  addEventListener("beforeunload", (event) => wouldLoseEdits && event.preventDefault());
}

async function start(): Promise<void> {
  connect();
  if (!isSecureContext) return showFailure("The lab must be served over HTTPS, or from localhost.", false);
  if (!("OffscreenCanvas" in window)) return showFailure("This browser is too old for the lab.", false);
  const own = (history.state as { session?: string } | null)?.session;
  const isFresh = isLink(location.hash) || location.hash === AFRESH;
  // With storage turned off the lab still works, and says so at the first edit.
  const claiming = claim(own, isFresh).catch(() => undefined);
  const module = await load(showLoading);
  session = await claiming;
  await followLink();
  addEventListener("hashchange", () => void followLink());
  post({ type: "start", canvas: view.canvas.transferControlToOffscreen(), module, session });
  view.keys.focus();
}

start().catch((error: unknown) => showFailure(`The lab did not load: ${messageOf(error)}`, false));
