// Events as columns of numbers, which make no garbage.

import { refuse } from "./error.js";
import { EVENT_COLUMNS, Event } from "./generated/codecs.js";
import { tooLarge } from "./values.js";

const FORMS = {
  bool: { array: Uint8Array, width: 1 },
  u32: { array: Uint32Array, width: 1 },
  f32: { array: Float32Array, width: 1 },
  vec: { array: Float32Array, width: 3 },
  whole: { array: Float64Array, width: 1 },
  bits: { array: BigUint64Array, width: 1 },
} as const;

/** A field of an event. Those of its `wall` are `wallData` and so on. */
export type ColumnName = keyof typeof EVENT_COLUMNS;

/** The typed array that holds a field. */
export type Column<Name extends ColumnName> = (typeof FORMS)[(typeof EVENT_COLUMNS)[Name]["form"]]["array"]["prototype"];

/** Copies one field of `count` events, of which the first is at `first`. */
type Copy = (view: DataView, first: number, count: number) => void;

const FIRST_CAPACITY = 256;

/** The fields that a game wants of each event, for `World.stepInto` to fill. */
export class EventTable<Name extends ColumnName = ColumnName> {
  /** How many events the last step gave. What lies beyond them in a column means nothing. */
  count = 0;
  /**
   * A typed array for each field, in which a vector takes three numbers, and what an event does not have is 0. A step
   * that needs longer arrays replaces them, so read them from here after each.
   */
  readonly columns = {} as { [N in Name]: Column<N> };

  readonly #names: readonly Name[];
  #capacity = 0;
  #copies: Copy[] = [];

  constructor(...names: Name[]) {
    for (const name of names) {
      if (!Object.hasOwn(EVENT_COLUMNS, name)) refuse("names", `among ${Object.keys(EVENT_COLUMNS).join(", ")}`, name);
    }
    this.#names = names;
    this.#grow(FIRST_CAPACITY);
  }

  /** @internal */
  fill(view: DataView, first: number, count: number): void {
    if (count > this.#capacity) this.#grow(2 * count);
    for (let index = 0; index < this.#copies.length; index++) this.#copies[index]?.(view, first, count);
    this.count = count;
  }

  #grow(capacity: number): void {
    this.#capacity = capacity;
    this.#copies = this.#names.map((name) => {
      const { at, form } = EVENT_COLUMNS[name];
      const column = new FORMS[form].array(capacity * FORMS[form].width);
      Object.assign(this.columns, { [name]: column });
      if (column instanceof Uint8Array) return copyFlags(column, at);
      if (column instanceof Float64Array) return copyWholes(column, at);
      return copyWords(new Int32Array(column.buffer), column.byteLength / capacity / 4, at);
    });
  }
}

function copyFlags(column: Uint8Array, offset: number): Copy {
  return (view, first, count) => {
    for (let row = 0; row < count; row++) column[row] = view.getUint8(first + row * Event.size + offset);
  };
}

function copyWholes(column: Float64Array, offset: number): Copy {
  return (view, first, count) => {
    for (let row = 0; row < count; row++) {
      const at = first + row * Event.size + offset;
      const high = view.getUint32(at + 4, true);
      if (high >= 2 ** 21) tooLarge(view.getBigUint64(at, true));
      column[row] = view.getUint32(at, true) + high * 2 ** 32;
    }
  };
}

/** Copies the bits as they are, `width` words to a row, since to read an id as a `bigint` would allocate it. */
function copyWords(column: Int32Array, width: number, offset: number): Copy {
  return (view, first, count) => {
    for (let row = 0; row < count; row++) {
      const at = first + row * Event.size + offset;
      for (let word = 0; word < width; word++) column[row * width + word] = view.getInt32(at + 4 * word, true);
    }
  };
}
