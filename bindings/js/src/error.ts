import type { Status } from "./generated/types.js";

/** Why a call was refused. */
export type ErrorCode = Exclude<Status, "ok" | "null" | "short_buffer">;

/** A call was refused, and has left the world as it was. */
export class HitstopError extends Error {
  override readonly name = "HitstopError";

  constructor(
    /** The kind of cause, for a program to act on. The message is for people. */
    readonly code: ErrorCode,
    message: string,
    options?: ErrorOptions,
  ) {
    super(message, options);
  }
}

/** Refuses a value. `place` is the argument, and the way from there to the value. */
export function refuse(place: string, wanted: string, value: unknown): never {
  throw new HitstopError("invalid", `\`${place}\` must be ${wanted}, not ${describe(value)}`);
}

function describe(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(value);
  if (typeof value === "bigint") return `${value}n`;
  if (typeof value === "function") return "a function";
  if (isList(value)) return `a list of ${value.length}`;
  return typeof value === "object" && value !== null ? "an object" : String(value);
}

/** Whether it is an array or a typed array. */
export function isList(value: unknown): value is ArrayLike<unknown> {
  return Array.isArray(value) || (ArrayBuffer.isView(value) && "length" in value);
}
