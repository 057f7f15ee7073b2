// What both entry points export.

import { EventKind, Reason, Tile } from "./generated/codecs.js";

export { type ErrorCode, HitstopError } from "./error.js";
export { type Column, type ColumnName, EventTable } from "./event-table.js";
export type * from "./generated/types.js";
export type { WasmSource } from "./library.js";
export * from "./shapes.js";
export type { Snapshot } from "./snapshot.js";
export type { Amendment, Attempt, Outcome } from "./world.js";

/** The numbers in the column `kind` of an `EventTable`. */
export const EVENT_KINDS = EventKind.numbers;
/** The numbers in its column `reason`. */
export const REASONS = Reason.numbers;
/** The numbers of tiles. To that of a hazard, add its kind. */
export const TILES = Tile.numbers;
