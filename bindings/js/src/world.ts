// The calls of a world that are too irregular to generate.

import { Crowd } from "./crowd.js";
import { isList, refuse } from "./error.js";
import * as c from "./generated/codecs.js";
import type * as t from "./generated/types.js";
import { Snapshot } from "./snapshot.js";
import * as v from "./values.js";

/** Either the attack that a try started, or why it started none. */
export type Attempt = { attack: t.AttackId; refusal: undefined } | { attack: undefined; refusal: t.Reason };

/** A blow that has been resolved, and has not yet taken effect. One of the kind `"none"` is dropped. */
export type Outcome = t.HitEvent | t.BlockEvent | t.AbsorbedEvent | t.NoneEvent;

const AMENDABLE = [
  "kind",
  "reason",
  "damage",
  "knockback",
  "attackerHitstop",
  "victimHitstop",
  "hitstun",
  "blockstun",
] as const;

/** What `amend` can change. */
export type Amendment = Partial<Omit<Pick<Outcome, (typeof AMENDABLE)[number]>, "knockback"> & { knockback: t.VecLike }>;

/** A fight. The game says where things are, and each step says who hit whom. */
export class World extends Crowd {
  /** As `outcomes` last read them, but for those amended since. C can only list them all, and a game may amend each. */
  #outcomes: (Outcome | undefined)[] = [];

  /**
   * As `play`, if the actor is free to: call it when a button is pressed. A refusal is no error. With a `buffer`, a
   * try that is refused is repeated in the next step and for that many ticks more.
   */
  tryPlay(actor: t.ActorId, move: t.MoveId, buffer?: number): Attempt {
    return this.within(({ exports }) => {
      const { library, address } = this;
      const ids = [c.ActorId.pass(actor, "actor"), c.MoveId.pass(move, "move")] as const;
      const reason = library.reserve(c.Reason.size), started = library.reserve(c.AttackId.size);
      library.check(
        buffer === undefined
          ? exports.hs_try_play(address, ...ids, reason, started)
          : exports.hs_try_play_buffered(address, ...ids, v.u32.pass(buffer, "buffer"), reason, started),
      );
      const attack = c.AttackIdOrNone.read(library, started);
      return attack === undefined ? { attack, refusal: c.Reason.read(library, reason) } : { attack, refusal: undefined };
    });
  }

  /** The `refusal` that `tryPlay` would give, without trying. */
  refusal(actor: t.ActorId, move: t.MoveId): t.Reason | undefined {
    const ids = [c.ActorId.pass(actor, "actor"), c.MoveId.pass(move, "move")] as const;
    const reason = this.result(c.Reason, (result) => this.library.exports.hs_can_play(this.address, ...ids, result));
    return reason === "none" ? undefined : reason;
  }

  /** Whether `tryPlay` would start the move. */
  canPlay(actor: t.ActorId, move: t.MoveId): boolean {
    return this.refusal(actor, move) === undefined;
  }

  /** The value of each of its life's meters, by the meter's number. */
  meters(actor: t.ActorId): Map<number, number> {
    const id = c.ActorId.pass(actor, "actor");
    const meters = this.within((library) =>
      library.list(c.MeterValue, (items, ...rest) =>
        library.exports.hs_meters(this.address, id, items, c.MeterValue.size, ...rest),
      ),
    );
    return new Map(meters.map(({ meter, value }) => [meter, value]));
  }

  /** Why an attack does not hit an actor: `"none"` if it does, and with `"short"` by how much. */
  whyMissed(attack: t.AttackId, victim: t.ActorId): { reason: t.Reason; gap: number } {
    const ids = [c.AttackId.pass(attack, "attack"), c.ActorId.pass(victim, "victim")] as const;
    return this.within((library) => {
      const reason = library.reserve(c.Reason.size), gap = library.reserve(v.f32.size);
      library.check(library.exports.hs_why_missed(this.address, ...ids, reason, gap));
      return { reason: c.Reason.read(library, reason), gap: v.f32.read(library, gap) };
    });
  }

  /** Vetoes the contacts from `detect` that `keep` does not accept. It may read the world, but not change it. */
  retainContacts(keep: (contact: t.Contact) => unknown): void {
    const flags = Uint8Array.from(this.contacts(), (contact) => (keep(contact) ? 1 : 0));
    this.within((library) => {
      library.check(library.exports.hs_retain_contacts(this.address, library.putBytes(flags), flags.length));
    });
  }

  /** Decides which contacts land, after `detect` if that has not been called. */
  resolve(): Outcome[] {
    this.library.check(this.library.exports.hs_resolve(this.address));
    return this.outcomes();
  }

  /** The hits, blocks and absorbed hits that were resolved and have not yet taken effect. */
  outcomes(): Outcome[] {
    const outcomes = this.within((library) =>
      library.list(c.Event, (items, ...rest) => library.exports.hs_outcomes(this.address, items, c.Event.size, ...rest)),
    ) as Outcome[];
    this.#outcomes = outcomes.map((outcome) => ({ ...outcome, knockback: { ...outcome.knockback } }));
    return outcomes;
  }

  /**
   * Changes the outcome at an index of `outcomes`. If its kind changes and its damage never has, a block does the
   * hitbox's chip and a hit its full damage.
   */
  amend(index: number, changes: Amendment): void {
    const outcome = this.#outcomes[v.u32.pass(index, "index")] ?? this.outcomes()[index];
    if (!outcome) refuse("index", `below ${this.#outcomes.length}`, index);
    const given = Object.entries<unknown>(changes).filter(([, value]) => value !== undefined);
    for (const [key] of given) {
      if (!AMENDABLE.some((it) => it === key)) refuse("changes", `made of ${AMENDABLE.join(", ")}`, key);
    }
    this.#outcomes[index] = undefined;
    this.within((library) => {
      const amended = library.put(c.Event, { ...outcome, ...Object.fromEntries(given) }, "changes");
      library.check(library.exports.hs_amend(this.address, index, amended));
    });
  }

  /**
   * Adds a tile map. `tiles` has its rows one after another, top first. `at` is its corner of lowest x and y, `size`
   * the length of a tile's side, and `data` the game's own number for it.
   */
  addTileMap(tiles: ArrayLike<t.Tile | number>, columns: number, at: t.VecLike, size: number, data = 0): t.TileMapId {
    const rows = isList(tiles) ? tiles.length / v.u32.pass(columns, "columns") : NaN;
    if (!Number.isInteger(rows)) refuse("tiles", `whole rows of ${columns}`, tiles);
    const { library } = this;
    return this.result(c.TileMapId, (result) => {
      const first = library.putList(c.tile, tiles, "tiles"), corner = library.put(c.Vec, at, "at");
      const rest = [v.f32.pass(size, "size"), v.whole.pass(data, "data"), result] as const;
      return library.exports.hs_add_tile_map(this.address, first, columns, rows, corner, ...rest);
    });
  }

  /** The points around a 2D shape, for drawing it, with about `segments` to a full circle. A ray has two. */
  outline(shape: t.ShapeLike, segments = 32): t.Vec[] {
    return this.within((library) => {
      const given = [library.put(c.Shape, shape, "shape"), v.u16.pass(segments, "segments")] as const;
      return library.list(c.Vec, (...buffer) => library.exports.hs_outline(...given, ...buffer));
    });
  }

  /** Copies all state into a snapshot, and gives that. Saving into one from before does not allocate. */
  save(snapshot = new Snapshot(this.library)): Snapshot {
    this.library.check(this.library.exports.hs_save(this.address, snapshot.addressIn(this.library)));
    return snapshot;
  }

  /** Puts the world as it was when these bytes were saved. Any bytes are safe to give. */
  restoreBytes(bytes: Uint8Array): void {
    if (!(bytes instanceof Uint8Array)) refuse("bytes", "a Uint8Array", bytes);
    this.within((library) => {
      library.check(library.exports.hs_restore_bytes(this.address, library.putBytes(bytes), bytes.length));
    });
  }

  /** What has been recorded since `record`, as the bytes of a `.hitrec` file for the `hitstop` program and the lab. */
  recording(): Uint8Array<ArrayBuffer> {
    return this.within((library) => {
      const first = library.fill(1, (...buffer) => library.exports.hs_recording(this.address, ...buffer));
      return library.bytes.slice(first, first + library.filled);
    });
  }

  /** A hash of all state, in 16 hexadecimal digits, for peers to compare between steps. */
  checksum(): string {
    return hexadecimal(this.result(v.mask, (result) => this.library.exports.hs_checksum(this.address, result)));
  }

  /** A hash of the settings and definitions, for peers to compare once. */
  definitionsHash(): string {
    return hexadecimal(this.result(v.mask, (result) => this.library.exports.hs_definitions_hash(this.address, result)));
  }
}

function hexadecimal(bits: bigint): string {
  return bits.toString(16).padStart(16, "0");
}
