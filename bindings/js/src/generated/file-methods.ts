// Generated from crates/hitstop-c by `cargo run --manifest-path bindings/generate/Cargo.toml`.

import type { CombatFile } from "../full/file.js";
import { World } from "../world.js";
import * as c from "./codecs.js";
import type * as t from "./types.js";

export class FileMethods extends World {
  /**
   * Defines the moves and actors of a file. With a `prefix` they are named `prefix.name`, so that two characters
   * can each have a jab.
   */
  load(file: CombatFile, prefix?: string): void {
    const { library } = this, top = this.enter();
    try {
      library.check(library.exports.hs_load_file(this.address, file.addressIn(library), prefix === undefined ? 0 : library.putText(prefix, "prefix")));
    } finally {
      library.top = top;
    }
  }

  /**
   * A hot reload: as `load`, but a move or an actor whose name is known is replaced under the same id. So those
   * that are in play change at once.
   */
  reload(file: CombatFile, prefix?: string): void {
    const { library } = this, top = this.enter();
    try {
      library.check(library.exports.hs_reload_file(this.address, file.addressIn(library), prefix === undefined ? 0 : library.putText(prefix, "prefix")));
    } finally {
      library.top = top;
    }
  }

  /**
   * Adds the terrain, tile maps and `inLevel` actors of a file, beside any that are there. If it has such actors,
   * `load` must define them first. To reload it, or to go on to the next room, give its id to `removeLevel`.
   */
  addLevel(file: CombatFile): t.LevelId {
    const { library } = this, top = this.enter();
    try {
      const result = library.reserve(c.LevelId.size);
      library.check(library.exports.hs_add_level_file(this.address, file.addressIn(library), result));
      return c.LevelId.read(library, result);
    } finally {
      library.top = top;
    }
  }

  /** Removes a level's terrain, tile maps and actors. Those that are already gone are passed over. */
  removeLevel(level: t.LevelId): void {
    const { library } = this, top = this.enter();
    try {
      library.check(library.exports.hs_remove_level(this.address, c.LevelId.pass(level, "level")));
    } finally {
      library.top = top;
    }
  }

  /**
   * Gives text that says which pieces are a level's, to store beside a snapshot's bytes in a saved game. A
   * snapshot has the pieces, but not how they are grouped.
   */
  saveLevel(level: t.LevelId): string {
    const { library } = this, top = this.enter();
    try {
      return library.text((items, capacity, count) => library.exports.hs_save_level(this.address, c.LevelId.pass(level, "level"), items, capacity, count));
    } finally {
      library.top = top;
    }
  }

  /**
   * Takes the text of `saveLevel`, and gives the id that the level had, which this world then knows. It adds no
   * piece: those come with the snapshot.
   */
  restoreLevel(text: string): t.LevelId {
    const { library } = this, top = this.enter();
    try {
      const result = library.reserve(c.LevelId.size);
      library.check(library.exports.hs_restore_level(this.address, library.putText(text, "text"), result));
      return c.LevelId.read(library, result);
    } finally {
      library.top = top;
    }
  }

  /** Finds an actor that a level spawned, by its name. */
  levelActor(level: t.LevelId, name: string): t.ActorId {
    const { library } = this, top = this.enter();
    try {
      const result = library.reserve(c.ActorId.size);
      library.check(library.exports.hs_level_actor(this.address, c.LevelId.pass(level, "level"), library.putText(name, "name"), result));
      return c.ActorId.read(library, result);
    } finally {
      library.top = top;
    }
  }
}
