// What passes between the page and the worker that runs the lab. `src/web` of the crate has Rust's side.

/** Places are in CSS pixels from the top left of the canvas. */
export type PageEvent =
  | { type: "modifiers"; alt: boolean; ctrl: boolean; shift: boolean; meta: boolean }
  | { type: "move"; x: number; y: number }
  | { type: "button"; x: number; y: number; button: number; pressed: boolean }
  | { type: "wheel"; x: number; y: number; mode: number }
  | { type: "key"; key: string; pressed: boolean }
  | { type: "text" | "paste"; text: string }
  | { type: "leave" | "copy" | "cut" | "blur" };

export interface Input {
  /** Of the canvas, in the screen's pixels. */
  size: [number, number];
  pixelRatio: number;
  seconds: number;
  events: PageEvent[];
}

/** What files are picked for. */
export type Purpose = "open" | "sprite";

export interface Output {
  file: string;
  isEdited: boolean;
  cursor: string;
  /** The seconds until the lab wants another frame. */
  delay: number;
  isTyping: boolean;
  copied: string | null;
  pick: Purpose | null;
}

/** By their paths. */
export type Files = Map<string, Blob>;

/** With no files, `receive` opens the example. */
export type Request = { type: "receive"; files: Files; purpose: Purpose } | { type: "save" } | { type: "share" };

export type ToWorker =
  | { type: "start"; canvas: OffscreenCanvas; module: WebAssembly.Module; session: string | undefined }
  | { type: "frame"; input: Input; requests: Request[] };

export type FromWorker =
  | { type: "ready" }
  | { type: "frame"; output: Output; downloads: Map<string, Uint8Array<ArrayBuffer>>; isKept: boolean }
  | { type: "share"; text: string }
  | { type: "refused"; message: string }
  | { type: "failed" | "unsupported"; message: string };

/** What to tell the user of something that was thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
