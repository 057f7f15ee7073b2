// Generated from crates/hitstop-c by `cargo run --manifest-path bindings/generate/Cargo.toml`.

import type { Snapshot } from "../snapshot.js";
import * as v from "../values.js";
import { WorldHandle } from "../world-handle.js";
import * as c from "./codecs.js";
import type * as t from "./types.js";

export class Methods extends WorldHandle {
  /** The number of steps so far. */
  tick(): number {
    const { library } = this, top = this.enter();
    try {
      const result = library.reserve(v.whole.size);
      library.check(library.exports.hs_tick(this.address, result));
      return v.whole.read(library, result);
    } finally {
      library.top = top;
    }
  }

  /** Has steps give an event, with the reason, for each miss. */
  setExplain(explain: boolean): void {
    const { library } = this, top = this.enter();
    try {
      library.check(library.exports.hs_set_explain(this.address, v.bool.pass(explain, "explain")));
    } finally {
      library.top = top;
    }
  }

  /** The most ticks by which a hitbox from code, or a query, can rewind. */
  history(): number {
    const { library } = this, top = this.enter();
    try {
      const result = library.reserve(v.u32.size);
      library.check(library.exports.hs_history(this.address, result));
      return v.u32.read(library, result);
    } finally {
      library.top = top;
    }
  }

  /** Reads an actor. */
  actorStatus(actor: t.ActorId): t.ActorStatus {
    const { library } = this, top = this.enter();
    try {
      const result = library.reserve(c.ActorStatus.size);
      library.check(library.exports.hs_actor_status(this.address, c.ActorId.pass(actor, "actor"), result, c.ActorStatus.size));
      return c.ActorStatus.read(library, result);
    } finally {
      library.top = top;
    }
  }

  /** Adds an actor at a position. Its boxes are live in the next step. */
  spawn(definition: t.ActorDefId, at: t.VecLike): t.ActorId {
    const { library } = this, top = this.enter();
    try {
      const result = library.reserve(c.ActorId.size);
      library.check(library.exports.hs_spawn(this.address, c.ActorDefId.pass(definition, "definition"), library.put(c.Vec, at, "at"), result));
      return c.ActorId.read(library, result);
    } finally {
      library.top = top;
    }
  }

  /** Adds an actor, with more said about how it starts. */
  spawnWith(definition: t.ActorDefId, spawn: t.Spawn): t.ActorId {
    const { library } = this, top = this.enter();
    try {
      const result = library.reserve(c.ActorId.size);
      library.check(library.exports.hs_spawn_with(this.address, c.ActorDefId.pass(definition, "definition"), library.put(c.Spawn, spawn, "spawn"), result));
      return c.ActorId.read(library, result);
    } finally {
      library.top = top;
    }
  }

  /** Starts a pooled actor again under the same id. */
  reset(actor: t.ActorId, spawn: t.Spawn): void {
    const { library } = this, top = this.enter();
    try {
      library.check(library.exports.hs_reset(this.address, c.ActorId.pass(actor, "actor"), library.put(c.Spawn, spawn, "spawn")));
    } finally {
      library.top = top;
    }
  }

  /** Whether the actor is in the world. */
  contains(actor: t.ActorId): boolean {
    const { library } = this, top = this.enter();
    try {
      const result = library.reserve(v.bool.size);
      library.check(library.exports.hs_contains(this.address, c.ActorId.pass(actor, "actor"), result));
      return v.bool.read(library, result);
    } finally {
      library.top = top;
    }
  }

  /** Gives the id of every actor. */
  actors(): t.ActorId[] {
    const { library } = this, top = this.enter();
    try {
      return library.list(c.ActorId, (items, capacity, count) => library.exports.hs_actors(this.address, items, capacity, count));
    } finally {
      library.top = top;
    }
  }

  /** Removes an actor, and all that is pinned to it. */
  remove(actor: t.ActorId): void {
    const { library } = this, top = this.enter();
    try {
      library.check(library.exports.hs_remove(this.address, c.ActorId.pass(actor, "actor")));
    } finally {
      library.top = top;
    }
  }

  /** Makes it another kind of actor. It keeps its pose, bones, health, team, move and logs. */
  setDefinition(actor: t.ActorId, definition: t.ActorDefId): void {
    const { library } = this, top = this.enter();
    try {
      library.check(library.exports.hs_set_definition(this.address, c.ActorId.pass(actor, "actor"), c.ActorDefId.pass(definition, "definition")));
    } finally {
      library.top = top;
    }
  }

  /** Sets the game's own number for it. */
  setData(actor: t.ActorId, data: number): void {
    const { library } = this, top = this.enter();
    try {
      library.check(library.exports.hs_set_data(this.address, c.ActorId.pass(actor, "actor"), v.whole.pass(data, "data")));
    } finally {
      library.top = top;
    }
  }

  /** Ends any move that it was playing, and starts a new attack. */
  play(actor: t.ActorId, moveId: t.MoveId): t.AttackId {
    const { library } = this, top = this.enter();
    try {
      const result = library.reserve(c.AttackId.size);
      library.check(library.exports.hs_play(this.address, c.ActorId.pass(actor, "actor"), c.MoveId.pass(moveId, "moveId"), result));
      return c.AttackId.read(library, result);
    } finally {
      library.top = top;
    }
  }

  /** Ends any move that it is playing, with no `next`. */
  stop(actor: t.ActorId): void {
    const { library } = this, top = this.enter();
    try {
      library.check(library.exports.hs_stop(this.address, c.ActorId.pass(actor, "actor")));
    } finally {
      library.top = top;
    }
  }

  /**
   * Has the next step play another frame. The hitboxes of frames that are skipped still strike, and their cues
   * fire.
   */
  setFrame(actor: t.ActorId, frame: number): void {
    const { library } = this, top = this.enter();
    try {
      library.check(library.exports.hs_set_frame(this.address, c.ActorId.pass(actor, "actor"), v.u32.pass(frame, "frame")));
    } finally {
      library.top = top;
    }
  }

  /** Starts the attack of its own hitboxes afresh. */
  restartOwnAttack(actor: t.ActorId): t.AttackId {
    const { library } = this, top = this.enter();
    try {
      const result = library.reserve(c.AttackId.size);
      library.check(library.exports.hs_restart_own_attack(this.address, c.ActorId.pass(actor, "actor"), result));
      return c.AttackId.read(library, result);
    } finally {
      library.top = top;
    }
  }

  /** Takes away the hitboxes that were added to an attack from code. Its log stays. */
  clearHitboxes(attack: t.AttackId): void {
    const { library } = this, top = this.enter();
    try {
      library.check(library.exports.hs_clear_hitboxes(this.address, c.AttackId.pass(attack, "attack")));
    } finally {
      library.top = top;
    }
  }

  /** Has an attack forget whom it has struck. */
  clearLog(attack: t.AttackId): void {
    const { library } = this, top = this.enter();
    try {
      library.check(library.exports.hs_clear_log(this.address, c.AttackId.pass(attack, "attack")));
    } finally {
      library.top = top;
    }
  }

  /** Whether an attack has not yet ended. */
  isRunning(attack: t.AttackId): boolean {
    const { library } = this, top = this.enter();
    try {
      const result = library.reserve(v.bool.size);
      library.check(library.exports.hs_is_running(this.address, c.AttackId.pass(attack, "attack"), result));
      return v.bool.read(library, result);
    } finally {
      library.top = top;
    }
  }

  /** Ends an attack now. */
  endAttack(attack: t.AttackId): void {
    const { library } = this, top = this.enter();
    try {
      library.check(library.exports.hs_end_attack(this.address, c.AttackId.pass(attack, "attack")));
    } finally {
      library.top = top;
    }
  }

  /**
   * Starts an attack of one hitbox, in the actor's space, for `ticks` steps. Those steps are the hitbox's frames,
   * counted from 1.
   */
  startAttack(actor: t.ActorId, ticks: number, hitbox: t.Hitbox): t.AttackId {
    const { library } = this, top = this.enter();
    try {
      const result = library.reserve(c.AttackId.size);
      library.check(library.exports.hs_start_attack(this.address, c.ActorId.pass(actor, "actor"), v.u32.pass(ticks, "ticks"), library.put(c.Hitbox, hitbox, "hitbox"), result));
      return c.AttackId.read(library, result);
    } finally {
      library.top = top;
    }
  }

  /**
   * Makes a contact with no geometry, as poison or a scripted blow needs. The next step resolves it like any
   * other, but shields and walls do not count. The hitbox needs no shape.
   */
  strike(attacker: t.ActorId, victim: t.ActorId, hitbox: t.Hitbox): t.AttackId {
    const { library } = this, top = this.enter();
    try {
      const result = library.reserve(c.AttackId.size);
      library.check(library.exports.hs_strike(this.address, c.ActorId.pass(attacker, "attacker"), c.ActorId.pass(victim, "victim"), library.put(c.Hitbox, hitbox, "hitbox"), result));
      return c.AttackId.read(library, result);
    } finally {
      library.top = top;
    }
  }

  /**
   * Adds a hitbox to a running attack. Its frames are those of the move, or the steps of an attack from code,
   * counted from its start. The attack of an actor's own hitboxes has no frames.
   */
  addHitbox(attack: t.AttackId, hitbox: t.Hitbox): void {
    const { library } = this, top = this.enter();
    try {
      library.check(library.exports.hs_add_hitbox(this.address, c.AttackId.pass(attack, "attack"), library.put(c.Hitbox, hitbox, "hitbox")));
    } finally {
      library.top = top;
    }
  }

  /** Gives a running attack its own values. */
  setOverrides(attack: t.AttackId, overrides: t.Overrides): void {
    const { library } = this, top = this.enter();
    try {
      library.check(library.exports.hs_set_overrides(this.address, c.AttackId.pass(attack, "attack"), library.put(c.Overrides, overrides, "overrides")));
    } finally {
      library.top = top;
    }
  }

  /**
   * Sets its attack speed, from 0 to 64: the frames of its moves that pass in one tick. A fast move skips no
   * hitbox, cue or root motion.
   */
  setSpeed(actor: t.ActorId, speed: number): void {
    const { library } = this, top = this.enter();
    try {
      library.check(library.exports.hs_set_speed(this.address, c.ActorId.pass(actor, "actor"), v.f32.pass(speed, "speed")));
    } finally {
      library.top = top;
    }
  }

  /** Slows or hastens its life, from 0 to 64: its moves, travel, gravity, friction and timers, but not its hitstop. */
  setTimeScale(actor: t.ActorId, timeScale: number): void {
    const { library } = this, top = this.enter();
    try {
      library.check(library.exports.hs_set_time_scale(this.address, c.ActorId.pass(actor, "actor"), v.f32.pass(timeScale, "timeScale")));
    } finally {
      library.top = top;
    }
  }

  /** Slows or hastens every life, and hitstop too, from 0 to 64. At 0.5, data made for 60 Hz plays at 120 Hz. */
  setWorldTimeScale(timeScale: number): void {
    const { library } = this, top = this.enter();
    try {
      library.check(library.exports.hs_set_world_time_scale(this.address, v.f32.pass(timeScale, "timeScale")));
    } finally {
      library.top = top;
    }
  }

  /** The ticks that pass in one step. */
  worldTimeScale(): number {
    const { library } = this, top = this.enter();
    try {
      const result = library.reserve(v.f32.size);
      library.check(library.exports.hs_world_time_scale(this.address, result));
      return v.f32.read(library, result);
    } finally {
      library.top = top;
    }
  }

  /** Checks a kind of actor, and keeps it for as long as the world lasts. */
  defineActor(definition: t.ActorDef): t.ActorDefId {
    const { library } = this, top = this.enter();
    try {
      const result = library.reserve(c.ActorDefId.size);
      library.check(library.exports.hs_define_actor(this.address, library.put(c.ActorDef, definition, "definition"), result));
      return c.ActorDefId.read(library, result);
    } finally {
      library.top = top;
    }
  }

  /** Checks a move, and keeps it for as long as the world lasts. */
  defineMove(definition: t.Move): t.MoveId {
    const { library } = this, top = this.enter();
    try {
      const result = library.reserve(c.MoveId.size);
      library.check(library.exports.hs_define_move(this.address, library.put(c.Move, definition, "definition"), result));
      return c.MoveId.read(library, result);
    } finally {
      library.top = top;
    }
  }

  /**
   * Gives the id of a move that `redefineMove` will define, so that definitions can refer to each other in
   * circles, as moves that cancel into each other do. Until then it is an empty move of one frame.
   */
  reserveMove(): t.MoveId {
    const { library } = this, top = this.enter();
    try {
      const result = library.reserve(c.MoveId.size);
      library.check(library.exports.hs_reserve_move(this.address, result));
      return c.MoveId.read(library, result);
    } finally {
      library.top = top;
    }
  }

  /** Replaces a kind of actor during play: hot reload. Its actors change as with `setDefinition`. */
  redefineActor(id: t.ActorDefId, definition: t.ActorDef): void {
    const { library } = this, top = this.enter();
    try {
      library.check(library.exports.hs_redefine_actor(this.address, c.ActorDefId.pass(id, "id"), library.put(c.ActorDef, definition, "definition")));
    } finally {
      library.top = top;
    }
  }

  /**
   * Replaces a move during play: hot reload. Whoever is playing it goes on from the same frame, and does not hit
   * the same victims again.
   */
  redefineMove(id: t.MoveId, definition: t.Move): void {
    const { library } = this, top = this.enter();
    try {
      library.check(library.exports.hs_redefine_move(this.address, c.MoveId.pass(id, "id"), library.put(c.Move, definition, "definition")));
    } finally {
      library.top = top;
    }
  }

  /** Gives every box of every actor. */
  boxes(): t.PlacedBox[] {
    const { library } = this, top = this.enter();
    try {
      return library.list(c.PlacedBox, (items, capacity, count) => library.exports.hs_boxes(this.address, items, c.PlacedBox.size, capacity, count));
    } finally {
      library.top = top;
    }
  }

  /**
   * Gives the terrain and the tiles. Hazards have the role of hitboxes, and each triangle of a mesh is a flat
   * hull.
   */
  levelShapes(): t.PlacedBox[] {
    const { library } = this, top = this.enter();
    try {
      return library.list(c.PlacedBox, (items, capacity, count) => library.exports.hs_level_shapes(this.address, items, c.PlacedBox.size, capacity, count));
    } finally {
      library.top = top;
    }
  }

  /** The actor that holds its life, if one does. */
  holder(actor: t.ActorId): t.ActorId | undefined {
    const { library } = this, top = this.enter();
    try {
      const result = library.reserve(c.ActorIdOrNone.size);
      library.check(library.exports.hs_holder(this.address, c.ActorId.pass(actor, "actor"), result));
      return c.ActorIdOrNone.read(library, result);
    } finally {
      library.top = top;
    }
  }

  /** The actor that it holds, if there is one. */
  holding(actor: t.ActorId): t.ActorId | undefined {
    const { library } = this, top = this.enter();
    try {
      const result = library.reserve(c.ActorIdOrNone.size);
      library.check(library.exports.hs_holding(this.address, c.ActorId.pass(actor, "actor"), result));
      return c.ActorIdOrNone.read(library, result);
    } finally {
      library.top = top;
    }
  }

  /**
   * Has it let go of any actor that it holds, with a velocity in its own space: a throw. The hold ends in the next
   * step, before anything moves.
   */
  release(actor: t.ActorId, velocity: t.VecLike): void {
    const { library } = this, top = this.enter();
    try {
      library.check(library.exports.hs_release(this.address, c.ActorId.pass(actor, "actor"), library.put(c.Vec, velocity, "velocity")));
    } finally {
      library.top = top;
    }
  }

  /** Where one of its bones is in the world: a muzzle, or the tip of a blade. */
  worldBone(actor: t.ActorId, bone: number): t.WorldPose {
    const { library } = this, top = this.enter();
    try {
      const result = library.reserve(c.WorldPose.size);
      library.check(library.exports.hs_world_bone(this.address, c.ActorId.pass(actor, "actor"), v.u32.pass(bone, "bone"), result));
      return c.WorldPose.read(library, result);
    } finally {
      library.top = top;
    }
  }

  /**
   * Where to draw it, a share `alpha` of the way from the step before the last (0) to the last (1). Spawns,
   * teleports and changes of facing are not blended.
   */
  interpolate(actor: t.ActorId, alpha: number): t.WorldPose {
    const { library } = this, top = this.enter();
    try {
      const result = library.reserve(c.WorldPose.size);
      library.check(library.exports.hs_interpolate(this.address, c.ActorId.pass(actor, "actor"), v.f32.pass(alpha, "alpha"), result));
      return c.WorldPose.read(library, result);
    } finally {
      library.top = top;
    }
  }

  /** As `interpolate`, for one of its bones. */
  interpolateBone(actor: t.ActorId, bone: number, alpha: number): t.WorldPose {
    const { library } = this, top = this.enter();
    try {
      const result = library.reserve(c.WorldPose.size);
      library.check(library.exports.hs_interpolate_bone(this.address, c.ActorId.pass(actor, "actor"), v.u32.pass(bone, "bone"), v.f32.pass(alpha, "alpha"), result));
      return c.WorldPose.read(library, result);
    } finally {
      library.top = top;
    }
  }

  /**
   * The time in the move that is shown, for an animation to follow: its frame, and the fraction toward the next.
   * With no move it is 0. `alpha` is as for `interpolate`.
   */
  moveTime(actor: t.ActorId, alpha: number): number {
    const { library } = this, top = this.enter();
    try {
      const result = library.reserve(v.f32.size);
      library.check(library.exports.hs_move_time(this.address, c.ActorId.pass(actor, "actor"), v.f32.pass(alpha, "alpha"), result));
      return v.f32.read(library, result);
    } finally {
      library.top = top;
    }
  }

  /** Gives it to another, as when a shot is reflected, or with no id to nobody. */
  setOwner(actor: t.ActorId, owner?: t.ActorId): void {
    const { library } = this, top = this.enter();
    try {
      library.check(library.exports.hs_set_owner(this.address, c.ActorId.pass(actor, "actor"), c.ActorIdOrNone.pass(owner, "owner")));
    } finally {
      library.top = top;
    }
  }

  /** Puts it on a team. With `undefined` it follows its parent's or owner's. */
  setTeam(actor: t.ActorId, team?: number): void {
    const { library } = this, top = this.enter();
    try {
      library.check(library.exports.hs_set_team(this.address, c.ActorId.pass(actor, "actor"), v.u32OrNone.pass(team, "team")));
    } finally {
      library.top = top;
    }
  }

  /** Pins it to a parent, where it stands. */
  pin(actor: t.ActorId, parent: t.ActorId, ownLife: boolean): void {
    const { library } = this, top = this.enter();
    try {
      library.check(library.exports.hs_pin(this.address, c.ActorId.pass(actor, "actor"), c.ActorId.pass(parent, "parent"), v.bool.pass(ownLife, "ownLife")));
    } finally {
      library.top = top;
    }
  }

  /** Pins it with more said about how: to a bone, or at a given pose. */
  pinWith(actor: t.ActorId, parent: t.ActorId, pin: t.Pin): void {
    const { library } = this, top = this.enter();
    try {
      library.check(library.exports.hs_pin_with(this.address, c.ActorId.pass(actor, "actor"), c.ActorId.pass(parent, "parent"), library.put(c.Pin, pin, "pin")));
    } finally {
      library.top = top;
    }
  }

  /** Frees it from any parent, where it stands. */
  unpin(actor: t.ActorId): void {
    const { library } = this, top = this.enter();
    try {
      library.check(library.exports.hs_unpin(this.address, c.ActorId.pass(actor, "actor")));
    } finally {
      library.top = top;
    }
  }

  /** Adds a wall, floor or slope, whose shape is in world space. `data` is the game's own number for it. */
  addTerrain(shape: t.ShapeLike, oneWay = false, data = 0): t.TerrainId {
    const { library } = this, top = this.enter();
    try {
      const result = library.reserve(c.TerrainId.size);
      library.check(library.exports.hs_add_terrain(this.address, library.put(c.Shape, shape, "shape"), v.bool.pass(oneWay, "oneWay"), v.whole.pass(data, "data"), result));
      return c.TerrainId.read(library, result);
    } finally {
      library.top = top;
    }
  }

  /** Removes a piece of terrain. */
  removeTerrain(id: t.TerrainId): void {
    const { library } = this, top = this.enter();
    try {
      library.check(library.exports.hs_remove_terrain(this.address, c.TerrainId.pass(id, "id")));
    } finally {
      library.top = top;
    }
  }

  /** Removes a tile map. */
  removeTileMap(id: t.TileMapId): void {
    const { library } = this, top = this.enter();
    try {
      library.check(library.exports.hs_remove_tile_map(this.address, c.TileMapId.pass(id, "id")));
    } finally {
      library.top = top;
    }
  }

  /** Changes the tile in a column from the left and a row from the top. */
  setTile(id: t.TileMapId, column: number, row: number, tile: t.Tile | number): void {
    const { library } = this, top = this.enter();
    try {
      library.check(library.exports.hs_set_tile(this.address, c.TileMapId.pass(id, "id"), v.u32.pass(column, "column"), v.u32.pass(row, "row"), c.tile.pass(tile, "tile")));
    } finally {
      library.top = top;
    }
  }

  /**
   * Lists the terrain that a level added, in the order of its text. With no level it lists all that the world has,
   * such as what came with a saved game.
   */
  levelTerrain(level?: t.LevelId): t.TerrainId[] {
    const { library } = this, top = this.enter();
    try {
      return library.list(c.TerrainId, (items, capacity, count) => library.exports.hs_level_terrain(this.address, c.LevelIdOrNone.pass(level, "level"), items, capacity, count));
    } finally {
      library.top = top;
    }
  }

  /** As `levelTerrain`, for tile maps. */
  levelTileMaps(level?: t.LevelId): t.TileMapId[] {
    const { library } = this, top = this.enter();
    try {
      return library.list(c.TileMapId, (items, capacity, count) => library.exports.hs_level_tile_maps(this.address, c.LevelIdOrNone.pass(level, "level"), items, capacity, count));
    } finally {
      library.top = top;
    }
  }

  /** Sets the health of its life. At 0 or below it is dead, and above 0 alive. */
  setHealth(actor: t.ActorId, health: number): void {
    const { library } = this, top = this.enter();
    try {
      library.check(library.exports.hs_set_health(this.address, c.ActorId.pass(actor, "actor"), v.f32.pass(health, "health")));
    } finally {
      library.top = top;
    }
  }

  /** Gives its life the health that its definition has. */
  revive(actor: t.ActorId): void {
    const { library } = this, top = this.enter();
    try {
      library.check(library.exports.hs_revive(this.address, c.ActorId.pass(actor, "actor")));
    } finally {
      library.top = top;
    }
  }

  /** Freezes its life for the next `ticks` steps. */
  setFrozen(actor: t.ActorId, ticks: number): void {
    const { library } = this, top = this.enter();
    try {
      library.check(library.exports.hs_set_frozen(this.address, c.ActorId.pass(actor, "actor"), v.u32.pass(ticks, "ticks")));
    } finally {
      library.top = top;
    }
  }

  /** Makes its life invulnerable for the next `ticks` steps. */
  setInvulnerable(actor: t.ActorId, ticks: number): void {
    const { library } = this, top = this.enter();
    try {
      library.check(library.exports.hs_set_invulnerable(this.address, c.ActorId.pass(actor, "actor"), v.u32.pass(ticks, "ticks")));
    } finally {
      library.top = top;
    }
  }

  /** Sets the ticks of mercy that its life has left. */
  setMercy(actor: t.ActorId, ticks: number): void {
    const { library } = this, top = this.enter();
    try {
      library.check(library.exports.hs_set_mercy(this.address, c.ActorId.pass(actor, "actor"), v.u32.pass(ticks, "ticks")));
    } finally {
      library.top = top;
    }
  }

  /** Sets the tags that it blocks. */
  setGuards(actor: t.ActorId, tags: bigint | number): void {
    const { library } = this, top = this.enter();
    try {
      library.check(library.exports.hs_set_guards(this.address, c.ActorId.pass(actor, "actor"), v.mask.pass(tags, "tags")));
    } finally {
      library.top = top;
    }
  }

  /** Sets the tags that pass through it. */
  setIgnores(actor: t.ActorId, tags: bigint | number): void {
    const { library } = this, top = this.enter();
    try {
      library.check(library.exports.hs_set_ignores(this.address, c.ActorId.pass(actor, "actor"), v.mask.pass(tags, "tags")));
    } finally {
      library.top = top;
    }
  }

  /** Turns on or off all its boxes that have this switch. */
  setSwitch(actor: t.ActorId, switchNumber: number, on: boolean): void {
    const { library } = this, top = this.enter();
    try {
      library.check(library.exports.hs_set_switch(this.address, c.ActorId.pass(actor, "actor"), v.u32.pass(switchNumber, "switchNumber"), v.bool.pass(on, "on")));
    } finally {
      library.top = top;
    }
  }

  /** For how many steps a sensor of `actor` has been touching the life of `other`. */
  touchingTicks(actor: t.ActorId, other: t.ActorId): number {
    const { library } = this, top = this.enter();
    try {
      const result = library.reserve(v.whole.size);
      library.check(library.exports.hs_touching_ticks(this.address, c.ActorId.pass(actor, "actor"), c.ActorId.pass(other, "other"), result));
      return v.whole.read(library, result);
    } finally {
      library.top = top;
    }
  }

  /**
   * Copies and indexes a mesh, and adds it to a 3D world. `removeTerrain` takes it out again. The bytes of a
   * snapshot do not hold its triangles, so a world that restores them must have the same mesh.
   */
  addMesh(mesh: t.TriMesh): t.TerrainId {
    const { library } = this, top = this.enter();
    try {
      const result = library.reserve(c.TerrainId.size);
      library.check(library.exports.hs_add_mesh(this.address, library.put(c.TriMesh, mesh, "mesh"), result));
      return c.TerrainId.read(library, result);
    } finally {
      library.top = top;
    }
  }

  /** The value of one of its life's meters, if the life has that one. */
  meter(actor: t.ActorId, meter: number): number | undefined {
    const { library } = this, top = this.enter();
    try {
      const result = library.reserve(v.f32.size), found = library.reserve(1);
      library.check(library.exports.hs_meter(this.address, c.ActorId.pass(actor, "actor"), v.u32.pass(meter, "meter"), result, found));
      return v.bool.read(library, found) ? v.f32.read(library, result) : undefined;
    } finally {
      library.top = top;
    }
  }

  /** Sets one of its life's meters, within that meter's range. It does not delay the regain, and gives no event. */
  setMeter(actor: t.ActorId, meter: number, value: number): void {
    const { library } = this, top = this.enter();
    try {
      library.check(library.exports.hs_set_meter(this.address, c.ActorId.pass(actor, "actor"), v.u32.pass(meter, "meter"), v.f32.pass(value, "value")));
    } finally {
      library.top = top;
    }
  }

  /** Gives one actor its own values as a mover. With `undefined`, it is no longer one. */
  setMover(actor: t.ActorId, mover?: t.Mover): void {
    const { library } = this, top = this.enter();
    try {
      library.check(library.exports.hs_set_mover(this.address, c.ActorId.pass(actor, "actor"), mover === undefined ? 0 : library.put(c.Mover, mover, "mover")));
    } finally {
      library.top = top;
    }
  }

  /** Reads what a mover touched when it last moved. */
  surfaces(actor: t.ActorId): t.Surfaces {
    const { library } = this, top = this.enter();
    try {
      const result = library.reserve(c.Surfaces.size);
      library.check(library.exports.hs_surfaces(this.address, c.ActorId.pass(actor, "actor"), result, c.Surfaces.size));
      return c.Surfaces.read(library, result);
    } finally {
      library.top = top;
    }
  }

  /** Moves a mover now, sliding along what it meets, and says what that was. */
  moveBy(actor: t.ActorId, travel: t.VecLike): t.Surfaces {
    const { library } = this, top = this.enter();
    try {
      const result = library.reserve(c.Surfaces.size);
      library.check(library.exports.hs_move_by(this.address, c.ActorId.pass(actor, "actor"), library.put(c.Vec, travel, "travel"), result, c.Surfaces.size));
      return c.Surfaces.read(library, result);
    } finally {
      library.top = top;
    }
  }

  /** Has a mover fall through any one-way platform that it stands on. */
  dropThrough(actor: t.ActorId): void {
    const { library } = this, top = this.enter();
    try {
      library.check(library.exports.hs_drop_through(this.address, c.ActorId.pass(actor, "actor")));
    } finally {
      library.top = top;
    }
  }

  /** Whether a mover would be clear of every wall if it had these values. */
  hasRoom(actor: t.ActorId, mover: t.Mover): boolean {
    const { library } = this, top = this.enter();
    try {
      const result = library.reserve(v.bool.size);
      library.check(library.exports.hs_has_room(this.address, c.ActorId.pass(actor, "actor"), library.put(c.Mover, mover, "mover"), result));
      return v.bool.read(library, result);
    } finally {
      library.top = top;
    }
  }

  /**
   * Has it travel to a position during the next step, so that sweeps cover the way. Unless `sweep` is set, a
   * change of more than twice the last tick's is a jump.
   */
  setPosition(actor: t.ActorId, position: t.VecLike): void {
    const { library } = this, top = this.enter();
    try {
      library.check(library.exports.hs_set_position(this.address, c.ActorId.pass(actor, "actor"), library.put(c.Vec, position, "position")));
    } finally {
      library.top = top;
    }
  }

  /** Has it jump to a position. Nothing sweeps across the jump. */
  teleport(actor: t.ActorId, position: t.VecLike): void {
    const { library } = this, top = this.enter();
    try {
      library.check(library.exports.hs_teleport(this.address, c.ActorId.pass(actor, "actor"), library.put(c.Vec, position, "position")));
    } finally {
      library.top = top;
    }
  }

  /** Sets what is added to its position on each tick. */
  setVelocity(actor: t.ActorId, velocity: t.VecLike): void {
    const { library } = this, top = this.enter();
    try {
      library.check(library.exports.hs_set_velocity(this.address, c.ActorId.pass(actor, "actor"), library.put(c.Vec, velocity, "velocity")));
    } finally {
      library.top = top;
    }
  }

  /** Mirrors its local x, or stops doing so. */
  setFacing(actor: t.ActorId, facing: t.Facing): void {
    const { library } = this, top = this.enter();
    try {
      library.check(library.exports.hs_set_facing(this.address, c.ActorId.pass(actor, "actor"), c.Facing.pass(facing, "facing")));
    } finally {
      library.top = top;
    }
  }

  /** Has it turn during the next step, the short way. */
  setRotation(actor: t.ActorId, rotation: t.RotationLike): void {
    const { library } = this, top = this.enter();
    try {
      library.check(library.exports.hs_set_rotation(this.address, c.ActorId.pass(actor, "actor"), library.put(c.Rotation, rotation, "rotation")));
    } finally {
      library.top = top;
    }
  }

  /** Scales its boxes, its bones and all that is pinned to it. */
  setScale(actor: t.ActorId, scale: number): void {
    const { library } = this, top = this.enter();
    try {
      library.check(library.exports.hs_set_scale(this.address, c.ActorId.pass(actor, "actor"), v.f32.pass(scale, "scale")));
    } finally {
      library.top = top;
    }
  }

  /** Poses one bone, in the actor's space. While a move that has keys for the bone plays, those overrule this pose. */
  setBone(actor: t.ActorId, bone: number, pose: t.Pose): void {
    const { library } = this, top = this.enter();
    try {
      library.check(library.exports.hs_set_bone(this.address, c.ActorId.pass(actor, "actor"), v.u32.pass(bone, "bone"), library.put(c.Pose, pose, "pose")));
    } finally {
      library.top = top;
    }
  }

  /** The number of the properties of a kind of actor, or 0. */
  actorDefProps(definition: t.ActorDefId): number {
    const { library } = this, top = this.enter();
    try {
      const result = library.reserve(v.u32.size);
      library.check(library.exports.hs_actor_def_props(this.address, c.ActorDefId.pass(definition, "definition"), result));
      return v.u32.read(library, result);
    } finally {
      library.top = top;
    }
  }

  /** The number of the properties of a move, or 0. */
  moveProps(moveId: t.MoveId): number {
    const { library } = this, top = this.enter();
    try {
      const result = library.reserve(v.u32.size);
      library.check(library.exports.hs_move_props(this.address, c.MoveId.pass(moveId, "moveId"), result));
      return v.u32.read(library, result);
    } finally {
      library.top = top;
    }
  }

  /** Finds the first thing on the way from one point to another. */
  castRay(from: t.VecLike, to: t.VecLike, filter?: t.Filter): t.QueryHit | undefined {
    const { library } = this, top = this.enter();
    try {
      const result = library.reserve(c.QueryHit.size), found = library.reserve(1);
      library.check(library.exports.hs_cast_ray(this.address, library.put(c.Vec, from, "from"), library.put(c.Vec, to, "to"), filter === undefined ? 0 : library.put(c.Filter, filter, "filter"), result, c.QueryHit.size, found));
      return v.bool.read(library, found) ? c.QueryHit.read(library, result) : undefined;
    } finally {
      library.top = top;
    }
  }

  /** Gives every box on the way from one point to another, nearest first, up to any wall. */
  castRayAll(from: t.VecLike, to: t.VecLike, filter?: t.Filter): t.QueryHit[] {
    const { library } = this, top = this.enter();
    try {
      return library.list(c.QueryHit, (items, capacity, count) => library.exports.hs_cast_ray_all(this.address, library.put(c.Vec, from, "from"), library.put(c.Vec, to, "to"), filter === undefined ? 0 : library.put(c.Filter, filter, "filter"), items, c.QueryHit.size, capacity, count));
    } finally {
      library.top = top;
    }
  }

  /** Finds the first thing that a shape in world space meets as it travels. */
  castShape(shape: t.ShapeLike, travel: t.VecLike, filter?: t.Filter): t.QueryHit | undefined {
    const { library } = this, top = this.enter();
    try {
      const result = library.reserve(c.QueryHit.size), found = library.reserve(1);
      library.check(library.exports.hs_cast_shape(this.address, library.put(c.Shape, shape, "shape"), library.put(c.Vec, travel, "travel"), filter === undefined ? 0 : library.put(c.Filter, filter, "filter"), result, c.QueryHit.size, found));
      return v.bool.read(library, found) ? c.QueryHit.read(library, result) : undefined;
    } finally {
      library.top = top;
    }
  }

  /** Gives every box that a shape in world space meets as it travels, nearest first, up to any wall. */
  castShapeAll(shape: t.ShapeLike, travel: t.VecLike, filter?: t.Filter): t.QueryHit[] {
    const { library } = this, top = this.enter();
    try {
      return library.list(c.QueryHit, (items, capacity, count) => library.exports.hs_cast_shape_all(this.address, library.put(c.Shape, shape, "shape"), library.put(c.Vec, travel, "travel"), filter === undefined ? 0 : library.put(c.Filter, filter, "filter"), items, c.QueryHit.size, capacity, count));
    } finally {
      library.top = top;
    }
  }

  /** Gives what a shape in world space touches, nearest to its centre first. */
  overlap(shape: t.ShapeLike, filter?: t.Filter): t.QueryHit[] {
    const { library } = this, top = this.enter();
    try {
      return library.list(c.QueryHit, (items, capacity, count) => library.exports.hs_overlap(this.address, library.put(c.Shape, shape, "shape"), filter === undefined ? 0 : library.put(c.Filter, filter, "filter"), items, c.QueryHit.size, capacity, count));
    } finally {
      library.top = top;
    }
  }

  /** Finds the thing that is nearest to a point, if any is within a distance. */
  nearest(point: t.VecLike, within: number, filter?: t.Filter): t.QueryHit | undefined {
    const { library } = this, top = this.enter();
    try {
      const result = library.reserve(c.QueryHit.size), found = library.reserve(1);
      library.check(library.exports.hs_nearest(this.address, library.put(c.Vec, point, "point"), v.f32.pass(within, "within"), filter === undefined ? 0 : library.put(c.Filter, filter, "filter"), result, c.QueryHit.size, found));
      return v.bool.read(library, found) ? c.QueryHit.read(library, result) : undefined;
    } finally {
      library.top = top;
    }
  }

  /** Indexes the actors, so that many queries in a crowd are quick until the next step. */
  prepareQueries(): void {
    const { library } = this, top = this.enter();
    try {
      library.check(library.exports.hs_prepare_queries(this.address));
    } finally {
      library.top = top;
    }
  }

  /**
   * Has the world keep its latest ticks, in a ring of about this many bytes: at most 48 MiB. With 0 it stops, and
   * forgets them. It changes no result, but steps then allocate.
   */
  record(bytes: number): void {
    const { library } = this, top = this.enter();
    try {
      library.check(library.exports.hs_record(this.address, v.u32.pass(bytes, "bytes")));
    } finally {
      library.top = top;
    }
  }

  /** Puts the world back as it was saved. The snapshot may be of another with the same definitions. */
  restore(snapshot: Snapshot): void {
    const { library } = this, top = this.enter();
    try {
      library.check(library.exports.hs_restore(this.address, snapshot.addressIn(library)));
    } finally {
      library.top = top;
    }
  }

  /** Says in which actor and field the world first differs from a snapshot. The text is empty if in none. */
  diff(snapshot: Snapshot): string {
    const { library } = this, top = this.enter();
    try {
      return library.text((items, capacity, count) => library.exports.hs_diff(this.address, snapshot.addressIn(library), items, capacity, count));
    } finally {
      library.top = top;
    }
  }

  /** Plays one tick, or what is left of one that is under way. Its events say what happened. */
  step(): t.CombatEvent[] {
    const { library } = this, top = this.enter();
    try {
      library.check(library.exports.hs_step(this.address));
      return this.events();
    } finally {
      library.top = top;
    }
  }

  /** Gives the events of the last step. They are kept until the next. */
  events(): t.CombatEvent[] {
    const { library } = this, top = this.enter();
    try {
      return library.list(c.Event, (items, capacity, count) => library.exports.hs_events(this.address, items, c.Event.size, capacity, count));
    } finally {
      library.top = top;
    }
  }

  /** Begins a step: things move, and contacts are found. Until `step` ends it, the world cannot change. */
  detect(): t.Contact[] {
    const { library } = this, top = this.enter();
    try {
      library.check(library.exports.hs_detect(this.address));
      return this.contacts();
    } finally {
      library.top = top;
    }
  }

  /** Gives the contacts that were detected and have not yet been resolved. */
  contacts(): t.Contact[] {
    const { library } = this, top = this.enter();
    try {
      return library.list(c.Contact, (items, capacity, count) => library.exports.hs_contacts(this.address, items, c.Contact.size, capacity, count));
    } finally {
      library.top = top;
    }
  }

  /** Whether its life is in hitstun or blockstun, or is held. Its tries are then refused. */
  isStunned(actor: t.ActorId): boolean {
    const { library } = this, top = this.enter();
    try {
      const result = library.reserve(v.bool.size);
      library.check(library.exports.hs_is_stunned(this.address, c.ActorId.pass(actor, "actor"), result));
      return v.bool.read(library, result);
    } finally {
      library.top = top;
    }
  }

  /** Whether its life is stunned by a hit, a broken guard or a grab. Its guards and shields then do nothing. */
  isInHitstun(actor: t.ActorId): boolean {
    const { library } = this, top = this.enter();
    try {
      const result = library.reserve(v.bool.size);
      library.check(library.exports.hs_is_in_hitstun(this.address, c.ActorId.pass(actor, "actor"), result));
      return v.bool.read(library, result);
    } finally {
      library.top = top;
    }
  }

  /**
   * The ticks of stun that its life has left, not counting hitstop. None are found for a stun that waits for
   * something else: a landing, the end of a move or of a hold, or a revival.
   */
  stunnedTicks(actor: t.ActorId): number | undefined {
    const { library } = this, top = this.enter();
    try {
      const result = library.reserve(v.u32.size), found = library.reserve(1);
      library.check(library.exports.hs_stunned_ticks(this.address, c.ActorId.pass(actor, "actor"), result, found));
      return v.bool.read(library, found) ? v.u32.read(library, result) : undefined;
    } finally {
      library.top = top;
    }
  }

  /**
   * Puts its life in hitstun for the next `ticks`, and stops its moves: for an attacker that is parried. With 0 it
   * recovers at once, with no event: a burst. A life that is held stays as it is.
   */
  setStunned(actor: t.ActorId, ticks: number): void {
    const { library } = this, top = this.enter();
    try {
      library.check(library.exports.hs_set_stunned(this.address, c.ActorId.pass(actor, "actor"), v.u32.pass(ticks, "ticks")));
    } finally {
      library.top = top;
    }
  }

  /** The hits that its life has taken since it was last out of hitstun, if it has reactions. */
  combo(actor: t.ActorId): number {
    const { library } = this, top = this.enter();
    try {
      const result = library.reserve(v.u32.size);
      library.check(library.exports.hs_combo(this.address, c.ActorId.pass(actor, "actor"), result));
      return v.u32.read(library, result);
    } finally {
      library.top = top;
    }
  }

  /** Whether its move has a window with this `data` open, on the frame that the next step will play. */
  isOpen(actor: t.ActorId, data: number): boolean {
    const { library } = this, top = this.enter();
    try {
      const result = library.reserve(v.bool.size);
      library.check(library.exports.hs_is_open(this.address, c.ActorId.pass(actor, "actor"), v.whole.pass(data, "data"), result));
      return v.bool.read(library, result);
    } finally {
      library.top = top;
    }
  }

  /** Gives the windows of its move that are open, on the frame that the next step will play. */
  openWindows(actor: t.ActorId): t.OpenWindow[] {
    const { library } = this, top = this.enter();
    try {
      return library.list(c.OpenWindow, (items, capacity, count) => library.exports.hs_open_windows(this.address, c.ActorId.pass(actor, "actor"), items, c.OpenWindow.size, capacity, count));
    } finally {
      library.top = top;
    }
  }
}
