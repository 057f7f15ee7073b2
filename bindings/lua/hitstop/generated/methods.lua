-- Generated from crates/hitstop-c by `cargo run --manifest-path bindings/generate/Cargo.toml`.

local native = require("hitstop.native")
local results = require("hitstop.results")
local values = require("hitstop.values")

local C, check, to_c = native.C, native.check, values.to_c

---@class hitstop.World
---@field handle ffi.cdata*?
local World = {}

---The number of steps so far.
---@return integer
function World:tick()
  local result = results.u64
  check(C.hs_tick(self.handle, result.items))
  return result:one()
end

---Has steps give an event, with the reason, for each miss.
---@param explain boolean
function World:set_explain(explain)
  local c_explain = to_c.bool(explain, "explain")
  check(C.hs_set_explain(self.handle, c_explain))
end

---The most ticks by which a hitbox from code, or a query, can rewind.
---@return integer
function World:history()
  local result = results.u32
  check(C.hs_history(self.handle, result.items))
  return result:one()
end

---Reads an actor.
---@param actor hitstop.ActorId
---@param into? table # A table to fill in place of a new one.
---@return hitstop.ActorStatus
function World:actor_status(actor, into)
  local c_actor = to_c.HsActorId(actor, "actor")
  local result = results.HsActorStatus:for_one(into)
  check(C.hs_actor_status(self.handle, c_actor, result.items, result.size))
  return result:one(into)
end

---Adds an actor at a position. Its boxes are live in the next step.
---@param definition hitstop.ActorDefId
---@param at hitstop.Vec|number[]|number # A table, or its x.
---@param y? number
---@param z? number
---@return hitstop.ActorId
function World:spawn(definition, at, y, z)
  local c_definition = to_c.HsActorDefId(definition, "definition")
  local c_at = values.vector(at, y, z, "at")
  local result = results.HsActorId
  check(C.hs_spawn(self.handle, c_definition, c_at, result.items))
  return result:one()
end

---Adds an actor, with more said about how it starts.
---@param definition hitstop.ActorDefId
---@param spawn hitstop.Spawn
---@return hitstop.ActorId
function World:spawn_with(definition, spawn)
  local c_definition = to_c.HsActorDefId(definition, "definition")
  local c_spawn = to_c.HsSpawn(spawn, "spawn")
  local result = results.HsActorId
  check(C.hs_spawn_with(self.handle, c_definition, c_spawn, result.items))
  return result:one()
end

---Starts a pooled actor again under the same id.
---@param actor hitstop.ActorId
---@param spawn hitstop.Spawn
function World:reset(actor, spawn)
  local c_actor = to_c.HsActorId(actor, "actor")
  local c_spawn = to_c.HsSpawn(spawn, "spawn")
  check(C.hs_reset(self.handle, c_actor, c_spawn))
end

---Whether the actor is in the world.
---@param actor hitstop.ActorId
---@return boolean
function World:contains(actor)
  local c_actor = to_c.HsActorId(actor, "actor")
  local result = results.bool
  check(C.hs_contains(self.handle, c_actor, result.items))
  return result:one()
end

---Gives the id of every actor.
---@param into? table # A table to fill in place of a new one.
---@return hitstop.ActorId[]
function World:actors(into)
  local result = results.HsActorId:for_list(into)
  repeat until result:holds(C.hs_actors(self.handle, result.items, result.capacity, result.count))
  return result:list(into)
end

---Removes an actor, and all that is pinned to it.
---@param actor hitstop.ActorId
function World:remove(actor)
  local c_actor = to_c.HsActorId(actor, "actor")
  check(C.hs_remove(self.handle, c_actor))
end

---Makes it another kind of actor. It keeps its pose, bones, health, team, move and logs.
---@param actor hitstop.ActorId
---@param definition hitstop.ActorDefId
function World:set_definition(actor, definition)
  local c_actor = to_c.HsActorId(actor, "actor")
  local c_definition = to_c.HsActorDefId(definition, "definition")
  check(C.hs_set_definition(self.handle, c_actor, c_definition))
end

---Sets the game's own number for it.
---@param actor hitstop.ActorId
---@param data integer|ffi.cdata*
function World:set_data(actor, data)
  local c_actor = to_c.HsActorId(actor, "actor")
  local c_data = to_c.u64(data, "data")
  check(C.hs_set_data(self.handle, c_actor, c_data))
end

---Ends any move that it was playing, and starts a new attack.
---@param actor hitstop.ActorId
---@param move_id hitstop.MoveId
---@return hitstop.AttackId
function World:play(actor, move_id)
  local c_actor = to_c.HsActorId(actor, "actor")
  local c_move_id = to_c.HsMoveId(move_id, "move_id")
  local result = results.HsAttackId
  check(C.hs_play(self.handle, c_actor, c_move_id, result.items))
  return result:one()
end

---Ends any move that it is playing, with no `next`.
---@param actor hitstop.ActorId
function World:stop(actor)
  local c_actor = to_c.HsActorId(actor, "actor")
  check(C.hs_stop(self.handle, c_actor))
end

---Has the next step play another frame. The hitboxes of frames that are skipped still strike, and their cues fire.
---@param actor hitstop.ActorId
---@param frame integer
function World:set_frame(actor, frame)
  local c_actor = to_c.HsActorId(actor, "actor")
  local c_frame = to_c.u32(frame, "frame")
  check(C.hs_set_frame(self.handle, c_actor, c_frame))
end

---Starts the attack of its own hitboxes afresh.
---@param actor hitstop.ActorId
---@return hitstop.AttackId
function World:restart_own_attack(actor)
  local c_actor = to_c.HsActorId(actor, "actor")
  local result = results.HsAttackId
  check(C.hs_restart_own_attack(self.handle, c_actor, result.items))
  return result:one()
end

---Takes away the hitboxes that were added to an attack from code. Its log stays.
---@param attack hitstop.AttackId
function World:clear_hitboxes(attack)
  local c_attack = to_c.HsAttackId(attack, "attack")
  check(C.hs_clear_hitboxes(self.handle, c_attack))
end

---Has an attack forget whom it has struck.
---@param attack hitstop.AttackId
function World:clear_log(attack)
  local c_attack = to_c.HsAttackId(attack, "attack")
  check(C.hs_clear_log(self.handle, c_attack))
end

---Whether an attack has not yet ended.
---@param attack hitstop.AttackId
---@return boolean
function World:is_running(attack)
  local c_attack = to_c.HsAttackId(attack, "attack")
  local result = results.bool
  check(C.hs_is_running(self.handle, c_attack, result.items))
  return result:one()
end

---Ends an attack now.
---@param attack hitstop.AttackId
function World:end_attack(attack)
  local c_attack = to_c.HsAttackId(attack, "attack")
  check(C.hs_end_attack(self.handle, c_attack))
end

---Starts an attack of one hitbox, in the actor's space, for `ticks` steps. Those steps are the hitbox's frames, counted from 1.
---@param actor hitstop.ActorId
---@param ticks integer
---@param hitbox hitstop.Hitbox
---@return hitstop.AttackId
function World:start_attack(actor, ticks, hitbox)
  local c_actor = to_c.HsActorId(actor, "actor")
  local c_ticks = to_c.u32(ticks, "ticks")
  local c_hitbox = to_c.HsHitbox(hitbox, "hitbox")
  local result = results.HsAttackId
  check(C.hs_start_attack(self.handle, c_actor, c_ticks, c_hitbox, result.items))
  return result:one()
end

---Makes a contact with no geometry, as poison or a scripted blow needs. The next step resolves it like any other, but shields and walls do not count. The hitbox needs no shape.
---@param attacker hitstop.ActorId
---@param victim hitstop.ActorId
---@param hitbox hitstop.Hitbox
---@return hitstop.AttackId
function World:strike(attacker, victim, hitbox)
  local c_attacker = to_c.HsActorId(attacker, "attacker")
  local c_victim = to_c.HsActorId(victim, "victim")
  local c_hitbox = to_c.HsHitbox(hitbox, "hitbox")
  local result = results.HsAttackId
  check(C.hs_strike(self.handle, c_attacker, c_victim, c_hitbox, result.items))
  return result:one()
end

---Adds a hitbox to a running attack. Its frames are those of the move, or the steps of an attack from code, counted from its start. The attack of an actor's own hitboxes has no frames.
---@param attack hitstop.AttackId
---@param hitbox hitstop.Hitbox
function World:add_hitbox(attack, hitbox)
  local c_attack = to_c.HsAttackId(attack, "attack")
  local c_hitbox = to_c.HsHitbox(hitbox, "hitbox")
  check(C.hs_add_hitbox(self.handle, c_attack, c_hitbox))
end

---Gives a running attack its own values.
---@param attack hitstop.AttackId
---@param overrides hitstop.Overrides
function World:set_overrides(attack, overrides)
  local c_attack = to_c.HsAttackId(attack, "attack")
  local c_overrides = to_c.HsOverrides(overrides, "overrides")
  check(C.hs_set_overrides(self.handle, c_attack, c_overrides))
end

---Sets its attack speed, from 0 to 64: the frames of its moves that pass in one tick. A fast move skips no hitbox, cue or root motion.
---@param actor hitstop.ActorId
---@param speed number
function World:set_speed(actor, speed)
  local c_actor = to_c.HsActorId(actor, "actor")
  local c_speed = to_c.f32(speed, "speed")
  check(C.hs_set_speed(self.handle, c_actor, c_speed))
end

---Slows or hastens its life, from 0 to 64: its moves, travel, gravity, friction and timers, but not its hitstop.
---@param actor hitstop.ActorId
---@param time_scale number
function World:set_time_scale(actor, time_scale)
  local c_actor = to_c.HsActorId(actor, "actor")
  local c_time_scale = to_c.f32(time_scale, "time_scale")
  check(C.hs_set_time_scale(self.handle, c_actor, c_time_scale))
end

---Slows or hastens every life, and hitstop too, from 0 to 64. At 0.5, data made for 60 Hz plays at 120 Hz.
---@param time_scale number
function World:set_world_time_scale(time_scale)
  local c_time_scale = to_c.f32(time_scale, "time_scale")
  check(C.hs_set_world_time_scale(self.handle, c_time_scale))
end

---The ticks that pass in one step.
---@return number
function World:world_time_scale()
  local result = results.f32
  check(C.hs_world_time_scale(self.handle, result.items))
  return result:one()
end

---Checks a kind of actor, and keeps it for as long as the world lasts.
---@param definition hitstop.ActorDef
---@return hitstop.ActorDefId
function World:define_actor(definition)
  local c_definition = to_c.HsActorDef(definition, "definition")
  local result = results.HsActorDefId
  check(C.hs_define_actor(self.handle, c_definition, result.items))
  return result:one()
end

---Checks a move, and keeps it for as long as the world lasts.
---@param definition hitstop.Move
---@return hitstop.MoveId
function World:define_move(definition)
  local c_definition = to_c.HsMove(definition, "definition")
  local result = results.HsMoveId
  check(C.hs_define_move(self.handle, c_definition, result.items))
  return result:one()
end

---Gives the id of a move that `redefine_move` will define, so that definitions can refer to each other in circles, as moves that cancel into each other do. Until then it is an empty move of one frame.
---@return hitstop.MoveId
function World:reserve_move()
  local result = results.HsMoveId
  check(C.hs_reserve_move(self.handle, result.items))
  return result:one()
end

---Replaces a kind of actor during play: hot reload. Its actors change as with `set_definition`.
---@param id hitstop.ActorDefId
---@param definition hitstop.ActorDef
function World:redefine_actor(id, definition)
  local c_id = to_c.HsActorDefId(id, "id")
  local c_definition = to_c.HsActorDef(definition, "definition")
  check(C.hs_redefine_actor(self.handle, c_id, c_definition))
end

---Replaces a move during play: hot reload. Whoever is playing it goes on from the same frame, and does not hit the same victims again.
---@param id hitstop.MoveId
---@param definition hitstop.Move
function World:redefine_move(id, definition)
  local c_id = to_c.HsMoveId(id, "id")
  local c_definition = to_c.HsMove(definition, "definition")
  check(C.hs_redefine_move(self.handle, c_id, c_definition))
end

---Gives every box of every actor.
---@param into? table # A table to fill in place of a new one.
---@return hitstop.PlacedBox[]
function World:boxes(into)
  local result = results.HsPlacedBox:for_list(into)
  repeat until result:holds(C.hs_boxes(self.handle, result.items, result.size, result.capacity, result.count))
  return result:list(into)
end

---Gives the terrain and the tiles. Hazards have the role of hitboxes, and each triangle of a mesh is a flat hull.
---@param into? table # A table to fill in place of a new one.
---@return hitstop.PlacedBox[]
function World:level_shapes(into)
  local result = results.HsPlacedBox:for_list(into)
  repeat until result:holds(C.hs_level_shapes(self.handle, result.items, result.size, result.capacity, result.count))
  return result:list(into)
end

---Defines the moves and actors of a file. With a `prefix` they are named `prefix.name`, so that two characters can each have a jab.
---@param file hitstop.File
---@param prefix? string
function World:load_file(file, prefix)
  local c_prefix = prefix and to_c.c_char(prefix, "prefix")
  check(C.hs_load_file(self.handle, file.handle, c_prefix))
end

---A hot reload: as `load_file`, but a move or an actor whose name is known is replaced under the same id. So those that are in play change at once.
---@param file hitstop.File
---@param prefix? string
function World:reload_file(file, prefix)
  local c_prefix = prefix and to_c.c_char(prefix, "prefix")
  check(C.hs_reload_file(self.handle, file.handle, c_prefix))
end

---Defines the moves and actors of a TOML text. A name that was loaded before then gives the new one. Messages call it `path`, and any `use` in it is relative to that.
---@param text string
---@param path string
function World:load(text, path)
  local c_text = to_c.c_char(text, "text")
  local c_path = to_c.c_char(path, "path")
  check(C.hs_load(self.handle, c_text, c_path))
end

---As `load`, with moves and actors named `prefix.name`, so that two characters can each have a jab.
---@param text string
---@param path string
---@param prefix string
function World:load_as(text, path, prefix)
  local c_text = to_c.c_char(text, "text")
  local c_path = to_c.c_char(path, "path")
  local c_prefix = to_c.c_char(prefix, "prefix")
  check(C.hs_load_as(self.handle, c_text, c_path, c_prefix))
end

---A hot reload: as `load`, but a move or an actor whose name is known is replaced under the same id. So those that are in play change at once.
---@param text string
---@param path string
function World:reload(text, path)
  local c_text = to_c.c_char(text, "text")
  local c_path = to_c.c_char(path, "path")
  check(C.hs_reload(self.handle, c_text, c_path))
end

---As `reload`, for a text that was loaded with `load_as`.
---@param text string
---@param path string
---@param prefix string
function World:reload_as(text, path, prefix)
  local c_text = to_c.c_char(text, "text")
  local c_path = to_c.c_char(path, "path")
  local c_prefix = to_c.c_char(prefix, "prefix")
  check(C.hs_reload_as(self.handle, c_text, c_path, c_prefix))
end

---The actor that holds its life, if one does.
---@param actor hitstop.ActorId
---@return hitstop.ActorId?
function World:holder(actor)
  local c_actor = to_c.HsActorId(actor, "actor")
  local result = results.HsActorId
  check(C.hs_holder(self.handle, c_actor, result.items))
  return result:one()
end

---The actor that it holds, if there is one.
---@param actor hitstop.ActorId
---@return hitstop.ActorId?
function World:holding(actor)
  local c_actor = to_c.HsActorId(actor, "actor")
  local result = results.HsActorId
  check(C.hs_holding(self.handle, c_actor, result.items))
  return result:one()
end

---Has it let go of any actor that it holds, with a velocity in its own space: a throw. The hold ends in the next step, before anything moves.
---@param actor hitstop.ActorId
---@param velocity hitstop.Vec|number[]|number # A table, or its x.
---@param y? number
---@param z? number
function World:release(actor, velocity, y, z)
  local c_actor = to_c.HsActorId(actor, "actor")
  local c_velocity = values.vector(velocity, y, z, "velocity")
  check(C.hs_release(self.handle, c_actor, c_velocity))
end

---Where one of its bones is in the world: a muzzle, or the tip of a blade.
---@param actor hitstop.ActorId
---@param bone integer
---@param into? table # A table to fill in place of a new one.
---@return hitstop.WorldPose
function World:world_bone(actor, bone, into)
  local c_actor = to_c.HsActorId(actor, "actor")
  local c_bone = to_c.u32(bone, "bone")
  local result = results.HsWorldPose:for_one(into)
  check(C.hs_world_bone(self.handle, c_actor, c_bone, result.items))
  return result:one(into)
end

---Where to draw it, a share `alpha` of the way from the step before the last (0) to the last (1). Spawns, teleports and changes of facing are not blended.
---@param actor hitstop.ActorId
---@param alpha number
---@param into? table # A table to fill in place of a new one.
---@return hitstop.WorldPose
function World:interpolate(actor, alpha, into)
  local c_actor = to_c.HsActorId(actor, "actor")
  local c_alpha = to_c.f32(alpha, "alpha")
  local result = results.HsWorldPose:for_one(into)
  check(C.hs_interpolate(self.handle, c_actor, c_alpha, result.items))
  return result:one(into)
end

---As `interpolate`, for one of its bones.
---@param actor hitstop.ActorId
---@param bone integer
---@param alpha number
---@param into? table # A table to fill in place of a new one.
---@return hitstop.WorldPose
function World:interpolate_bone(actor, bone, alpha, into)
  local c_actor = to_c.HsActorId(actor, "actor")
  local c_bone = to_c.u32(bone, "bone")
  local c_alpha = to_c.f32(alpha, "alpha")
  local result = results.HsWorldPose:for_one(into)
  check(C.hs_interpolate_bone(self.handle, c_actor, c_bone, c_alpha, result.items))
  return result:one(into)
end

---The time in the move that is shown, for an animation to follow: its frame, and the fraction toward the next. With no move it is 0. `alpha` is as for `interpolate`.
---@param actor hitstop.ActorId
---@param alpha number
---@return number
function World:move_time(actor, alpha)
  local c_actor = to_c.HsActorId(actor, "actor")
  local c_alpha = to_c.f32(alpha, "alpha")
  local result = results.f32
  check(C.hs_move_time(self.handle, c_actor, c_alpha, result.items))
  return result:one()
end

---Gives it to another, as when a shot is reflected, or with no id to nobody.
---@param actor hitstop.ActorId
---@param owner? hitstop.ActorId
function World:set_owner(actor, owner)
  local c_actor = to_c.HsActorId(actor, "actor")
  local c_owner = to_c.HsActorId(owner, "owner")
  check(C.hs_set_owner(self.handle, c_actor, c_owner))
end

---Puts it on a team. With `hitstop.NONE` it follows its parent's or owner's.
---@param actor hitstop.ActorId
---@param team integer
function World:set_team(actor, team)
  local c_actor = to_c.HsActorId(actor, "actor")
  local c_team = to_c.u32(team, "team")
  check(C.hs_set_team(self.handle, c_actor, c_team))
end

---Pins it to a parent, where it stands.
---@param actor hitstop.ActorId
---@param parent hitstop.ActorId
---@param own_life boolean
function World:pin(actor, parent, own_life)
  local c_actor = to_c.HsActorId(actor, "actor")
  local c_parent = to_c.HsActorId(parent, "parent")
  local c_own_life = to_c.bool(own_life, "own_life")
  check(C.hs_pin(self.handle, c_actor, c_parent, c_own_life))
end

---Pins it with more said about how: to a bone, or at a given pose.
---@param actor hitstop.ActorId
---@param parent hitstop.ActorId
---@param pin hitstop.Pin
function World:pin_with(actor, parent, pin)
  local c_actor = to_c.HsActorId(actor, "actor")
  local c_parent = to_c.HsActorId(parent, "parent")
  local c_pin = to_c.HsPin(pin, "pin")
  check(C.hs_pin_with(self.handle, c_actor, c_parent, c_pin))
end

---Frees it from any parent, where it stands.
---@param actor hitstop.ActorId
function World:unpin(actor)
  local c_actor = to_c.HsActorId(actor, "actor")
  check(C.hs_unpin(self.handle, c_actor))
end

---Adds a wall, floor or slope, whose shape is in world space. `data` is the game's own number for it.
---@param shape hitstop.Shape
---@param one_way boolean
---@param data integer|ffi.cdata*
---@return hitstop.TerrainId
function World:add_terrain(shape, one_way, data)
  local c_shape = to_c.HsShape(shape, "shape")
  local c_one_way = to_c.bool(one_way, "one_way")
  local c_data = to_c.u64(data, "data")
  local result = results.HsTerrainId
  check(C.hs_add_terrain(self.handle, c_shape, c_one_way, c_data, result.items))
  return result:one()
end

---Removes a piece of terrain.
---@param id hitstop.TerrainId
function World:remove_terrain(id)
  local c_id = to_c.HsTerrainId(id, "id")
  check(C.hs_remove_terrain(self.handle, c_id))
end

---Removes a tile map.
---@param id hitstop.TileMapId
function World:remove_tile_map(id)
  local c_id = to_c.HsTileMapId(id, "id")
  check(C.hs_remove_tile_map(self.handle, c_id))
end

---Changes the tile in a column from the left and a row from the top.
---@param id hitstop.TileMapId
---@param column integer
---@param row integer
---@param tile hitstop.Tile|integer
function World:set_tile(id, column, row, tile)
  local c_id = to_c.HsTileMapId(id, "id")
  local c_column = to_c.u32(column, "column")
  local c_row = to_c.u32(row, "row")
  local c_tile = to_c.HsTile(tile, "tile")
  check(C.hs_set_tile(self.handle, c_id, c_column, c_row, c_tile))
end

---Adds the terrain, tile maps and `in_level` actors of a TOML text, beside any that are there. If it has such actors, `load` must define them first. To reload it, or to go on to the next room, give its id to `remove_level`.
---@param text string
---@param path string
---@return hitstop.LevelId
function World:add_level(text, path)
  local c_text = to_c.c_char(text, "text")
  local c_path = to_c.c_char(path, "path")
  local result = results.HsLevelId
  check(C.hs_add_level(self.handle, c_text, c_path, result.items))
  return result:one()
end

---As `add_level`, for a file. If it has `in_level` actors, `load_file` must define them first, with no prefix.
---@param file hitstop.File
---@return hitstop.LevelId
function World:add_level_file(file)
  local result = results.HsLevelId
  check(C.hs_add_level_file(self.handle, file.handle, result.items))
  return result:one()
end

---As `add_level`, for terrain and tile maps that stay. It spawns no actor.
---@param text string
---@param path string
function World:load_level(text, path)
  local c_text = to_c.c_char(text, "text")
  local c_path = to_c.c_char(path, "path")
  check(C.hs_load_level(self.handle, c_text, c_path))
end

---Removes a level's terrain, tile maps and actors. Those that are already gone are passed over.
---@param level hitstop.LevelId
function World:remove_level(level)
  local c_level = to_c.HsLevelId(level, "level")
  check(C.hs_remove_level(self.handle, c_level))
end

---Gives text that says which pieces are a level's, to store beside a snapshot's bytes in a saved game. A snapshot has the pieces, but not how they are grouped.
---@param level hitstop.LevelId
---@return string
function World:save_level(level)
  local c_level = to_c.HsLevelId(level, "level")
  local result = results.c_char
  repeat until result:holds(C.hs_save_level(self.handle, c_level, result.items, result.capacity, result.count))
  return result:text()
end

---Takes the text of `save_level`, and gives the id that the level had, which this world then knows. It adds no piece: those come with the snapshot.
---@param text string
---@return hitstop.LevelId
function World:restore_level(text)
  local c_text = to_c.c_char(text, "text")
  local result = results.HsLevelId
  check(C.hs_restore_level(self.handle, c_text, result.items))
  return result:one()
end

---Finds an actor that a level spawned, by its name.
---@param level hitstop.LevelId
---@param name string
---@return hitstop.ActorId
function World:level_actor(level, name)
  local c_level = to_c.HsLevelId(level, "level")
  local c_name = to_c.c_char(name, "name")
  local result = results.HsActorId
  check(C.hs_level_actor(self.handle, c_level, c_name, result.items))
  return result:one()
end

---Lists the terrain that a level added, in the order of its text. With no level it lists all that the world has, such as what came with a saved game.
---@param level? hitstop.LevelId
---@param into? table # A table to fill in place of a new one.
---@return hitstop.TerrainId[]
function World:level_terrain(level, into)
  local c_level = to_c.HsLevelId(level, "level")
  local result = results.HsTerrainId:for_list(into)
  repeat until result:holds(C.hs_level_terrain(self.handle, c_level, result.items, result.capacity, result.count))
  return result:list(into)
end

---As `level_terrain`, for tile maps.
---@param level? hitstop.LevelId
---@param into? table # A table to fill in place of a new one.
---@return hitstop.TileMapId[]
function World:level_tile_maps(level, into)
  local c_level = to_c.HsLevelId(level, "level")
  local result = results.HsTileMapId:for_list(into)
  repeat until result:holds(C.hs_level_tile_maps(self.handle, c_level, result.items, result.capacity, result.count))
  return result:list(into)
end

---Sets the health of its life. At 0 or below it is dead, and above 0 alive.
---@param actor hitstop.ActorId
---@param health number
function World:set_health(actor, health)
  local c_actor = to_c.HsActorId(actor, "actor")
  local c_health = to_c.f32(health, "health")
  check(C.hs_set_health(self.handle, c_actor, c_health))
end

---Gives its life the health that its definition has.
---@param actor hitstop.ActorId
function World:revive(actor)
  local c_actor = to_c.HsActorId(actor, "actor")
  check(C.hs_revive(self.handle, c_actor))
end

---Freezes its life for the next `ticks` steps.
---@param actor hitstop.ActorId
---@param ticks integer
function World:set_frozen(actor, ticks)
  local c_actor = to_c.HsActorId(actor, "actor")
  local c_ticks = to_c.u32(ticks, "ticks")
  check(C.hs_set_frozen(self.handle, c_actor, c_ticks))
end

---Makes its life invulnerable for the next `ticks` steps.
---@param actor hitstop.ActorId
---@param ticks integer
function World:set_invulnerable(actor, ticks)
  local c_actor = to_c.HsActorId(actor, "actor")
  local c_ticks = to_c.u32(ticks, "ticks")
  check(C.hs_set_invulnerable(self.handle, c_actor, c_ticks))
end

---Sets the ticks of mercy that its life has left.
---@param actor hitstop.ActorId
---@param ticks integer
function World:set_mercy(actor, ticks)
  local c_actor = to_c.HsActorId(actor, "actor")
  local c_ticks = to_c.u32(ticks, "ticks")
  check(C.hs_set_mercy(self.handle, c_actor, c_ticks))
end

---Sets the tags that it blocks.
---@param actor hitstop.ActorId
---@param tags integer|ffi.cdata*
function World:set_guards(actor, tags)
  local c_actor = to_c.HsActorId(actor, "actor")
  local c_tags = to_c.u64(tags, "tags")
  check(C.hs_set_guards(self.handle, c_actor, c_tags))
end

---Sets the tags that pass through it.
---@param actor hitstop.ActorId
---@param tags integer|ffi.cdata*
function World:set_ignores(actor, tags)
  local c_actor = to_c.HsActorId(actor, "actor")
  local c_tags = to_c.u64(tags, "tags")
  check(C.hs_set_ignores(self.handle, c_actor, c_tags))
end

---Turns on or off all its boxes that have this switch.
---@param actor hitstop.ActorId
---@param switch_number integer
---@param on boolean
function World:set_switch(actor, switch_number, on)
  local c_actor = to_c.HsActorId(actor, "actor")
  local c_switch_number = to_c.u32(switch_number, "switch_number")
  local c_on = to_c.bool(on, "on")
  check(C.hs_set_switch(self.handle, c_actor, c_switch_number, c_on))
end

---For how many steps a sensor of `actor` has been touching the life of `other`.
---@param actor hitstop.ActorId
---@param other hitstop.ActorId
---@return integer
function World:touching_ticks(actor, other)
  local c_actor = to_c.HsActorId(actor, "actor")
  local c_other = to_c.HsActorId(other, "other")
  local result = results.u64
  check(C.hs_touching_ticks(self.handle, c_actor, c_other, result.items))
  return result:one()
end

---Copies and indexes a mesh, and adds it to a 3D world. `remove_terrain` takes it out again. The bytes of a snapshot do not hold its triangles, so a world that restores them must have the same mesh.
---@param mesh hitstop.TriMesh
---@return hitstop.TerrainId
function World:add_mesh(mesh)
  local c_mesh = to_c.HsTriMesh(mesh, "mesh")
  local result = results.HsTerrainId
  check(C.hs_add_mesh(self.handle, c_mesh, result.items))
  return result:one()
end

---The value of one of its life's meters, if the life has that one.
---@param actor hitstop.ActorId
---@param meter integer
---@return number?
function World:meter(actor, meter)
  local c_actor = to_c.HsActorId(actor, "actor")
  local c_meter = to_c.u32(meter, "meter")
  local result = results.f32
  check(C.hs_meter(self.handle, c_actor, c_meter, result.items, results.bool.items))
  return results.bool:one() and result:one() or nil
end

---Sets one of its life's meters, within that meter's range. It does not delay the regain, and gives no event.
---@param actor hitstop.ActorId
---@param meter integer
---@param value number
function World:set_meter(actor, meter, value)
  local c_actor = to_c.HsActorId(actor, "actor")
  local c_meter = to_c.u32(meter, "meter")
  local c_value = to_c.f32(value, "value")
  check(C.hs_set_meter(self.handle, c_actor, c_meter, c_value))
end

---Gives one actor its own values as a mover. With nil, it is no longer one.
---@param actor hitstop.ActorId
---@param mover? hitstop.Mover
function World:set_mover(actor, mover)
  local c_actor = to_c.HsActorId(actor, "actor")
  local c_mover = mover and to_c.HsMover(mover, "mover")
  check(C.hs_set_mover(self.handle, c_actor, c_mover))
end

---Reads what a mover touched when it last moved.
---@param actor hitstop.ActorId
---@param into? table # A table to fill in place of a new one.
---@return hitstop.Surfaces
function World:surfaces(actor, into)
  local c_actor = to_c.HsActorId(actor, "actor")
  local result = results.HsSurfaces:for_one(into)
  check(C.hs_surfaces(self.handle, c_actor, result.items, result.size))
  return result:one(into)
end

---Moves a mover now, sliding along what it meets, and says what that was.
---@param actor hitstop.ActorId
---@param travel hitstop.Vec|number[]
---@param into? table # A table to fill in place of a new one.
---@return hitstop.Surfaces
function World:move_by(actor, travel, into)
  local c_actor = to_c.HsActorId(actor, "actor")
  local c_travel = to_c.HsVec(travel, "travel")
  local result = results.HsSurfaces:for_one(into)
  check(C.hs_move_by(self.handle, c_actor, c_travel, result.items, result.size))
  return result:one(into)
end

---Has a mover fall through any one-way platform that it stands on.
---@param actor hitstop.ActorId
function World:drop_through(actor)
  local c_actor = to_c.HsActorId(actor, "actor")
  check(C.hs_drop_through(self.handle, c_actor))
end

---Whether a mover would be clear of every wall if it had these values.
---@param actor hitstop.ActorId
---@param mover hitstop.Mover
---@return boolean
function World:has_room(actor, mover)
  local c_actor = to_c.HsActorId(actor, "actor")
  local c_mover = to_c.HsMover(mover, "mover")
  local result = results.bool
  check(C.hs_has_room(self.handle, c_actor, c_mover, result.items))
  return result:one()
end

---Has it travel to a position during the next step, so that sweeps cover the way. Unless `sweep` is set, a change of more than twice the last tick's is a jump.
---@param actor hitstop.ActorId
---@param position hitstop.Vec|number[]|number # A table, or its x.
---@param y? number
---@param z? number
function World:set_position(actor, position, y, z)
  local c_actor = to_c.HsActorId(actor, "actor")
  local c_position = values.vector(position, y, z, "position")
  check(C.hs_set_position(self.handle, c_actor, c_position))
end

---Has it jump to a position. Nothing sweeps across the jump.
---@param actor hitstop.ActorId
---@param position hitstop.Vec|number[]|number # A table, or its x.
---@param y? number
---@param z? number
function World:teleport(actor, position, y, z)
  local c_actor = to_c.HsActorId(actor, "actor")
  local c_position = values.vector(position, y, z, "position")
  check(C.hs_teleport(self.handle, c_actor, c_position))
end

---Sets what is added to its position on each tick.
---@param actor hitstop.ActorId
---@param velocity hitstop.Vec|number[]|number # A table, or its x.
---@param y? number
---@param z? number
function World:set_velocity(actor, velocity, y, z)
  local c_actor = to_c.HsActorId(actor, "actor")
  local c_velocity = values.vector(velocity, y, z, "velocity")
  check(C.hs_set_velocity(self.handle, c_actor, c_velocity))
end

---Mirrors its local x, or stops doing so.
---@param actor hitstop.ActorId
---@param facing hitstop.Facing
function World:set_facing(actor, facing)
  local c_actor = to_c.HsActorId(actor, "actor")
  local c_facing = to_c.HsFacing(facing, "facing")
  check(C.hs_set_facing(self.handle, c_actor, c_facing))
end

---Has it turn during the next step, the short way.
---@param actor hitstop.ActorId
---@param rotation hitstop.Rotation|number
function World:set_rotation(actor, rotation)
  local c_actor = to_c.HsActorId(actor, "actor")
  local c_rotation = to_c.HsRotation(rotation, "rotation")
  check(C.hs_set_rotation(self.handle, c_actor, c_rotation))
end

---Scales its boxes, its bones and all that is pinned to it.
---@param actor hitstop.ActorId
---@param scale number
function World:set_scale(actor, scale)
  local c_actor = to_c.HsActorId(actor, "actor")
  local c_scale = to_c.f32(scale, "scale")
  check(C.hs_set_scale(self.handle, c_actor, c_scale))
end

---Poses one bone, in the actor's space. While a move that has keys for the bone plays, those overrule this pose.
---@param actor hitstop.ActorId
---@param bone integer
---@param pose hitstop.Pose
function World:set_bone(actor, bone, pose)
  local c_actor = to_c.HsActorId(actor, "actor")
  local c_bone = to_c.u32(bone, "bone")
  local c_pose = to_c.HsPose(pose, "pose")
  check(C.hs_set_bone(self.handle, c_actor, c_bone, c_pose))
end

---The table of `props` from a file that has this number, as JSON text. It is empty if there is no such table. Numbers run from 1 with no gap, and a reload changes none, so each table needs to be read only once.
---@param props integer
---@return string
function World:props_json(props)
  local c_props = to_c.u32(props, "props")
  local result = results.c_char
  repeat until result:holds(C.hs_props_json(self.handle, c_props, result.items, result.capacity, result.count))
  return result:text()
end

---The number of the properties of a kind of actor, or 0.
---@param definition hitstop.ActorDefId
---@return integer
function World:actor_def_props(definition)
  local c_definition = to_c.HsActorDefId(definition, "definition")
  local result = results.u32
  check(C.hs_actor_def_props(self.handle, c_definition, result.items))
  return result:one()
end

---The number of the properties of a move, or 0.
---@param move_id hitstop.MoveId
---@return integer
function World:move_props(move_id)
  local c_move_id = to_c.HsMoveId(move_id, "move_id")
  local result = results.u32
  check(C.hs_move_props(self.handle, c_move_id, result.items))
  return result:one()
end

---Finds the first thing on the way from one point to another.
---@param from hitstop.Vec|number[]
---@param to hitstop.Vec|number[]
---@param filter? hitstop.Filter
---@param into? table # A table to fill in place of a new one.
---@return hitstop.QueryHit?
function World:cast_ray(from, to, filter, into)
  local c_from = to_c.HsVec(from, "from")
  local c_to = to_c.HsVec(to, "to")
  local c_filter = filter and to_c.HsFilter(filter, "filter")
  local result = results.HsQueryHit:for_one(into)
  check(C.hs_cast_ray(self.handle, c_from, c_to, c_filter, result.items, result.size, results.bool.items))
  return results.bool:one() and result:one(into) or nil
end

---Gives every box on the way from one point to another, nearest first, up to any wall.
---@param from hitstop.Vec|number[]
---@param to hitstop.Vec|number[]
---@param filter? hitstop.Filter
---@param into? table # A table to fill in place of a new one.
---@return hitstop.QueryHit[]
function World:cast_ray_all(from, to, filter, into)
  local c_from = to_c.HsVec(from, "from")
  local c_to = to_c.HsVec(to, "to")
  local c_filter = filter and to_c.HsFilter(filter, "filter")
  local result = results.HsQueryHit:for_list(into)
  repeat until result:holds(C.hs_cast_ray_all(self.handle, c_from, c_to, c_filter, result.items, result.size, result.capacity, result.count))
  return result:list(into)
end

---Finds the first thing that a shape in world space meets as it travels.
---@param shape hitstop.Shape
---@param travel hitstop.Vec|number[]
---@param filter? hitstop.Filter
---@param into? table # A table to fill in place of a new one.
---@return hitstop.QueryHit?
function World:cast_shape(shape, travel, filter, into)
  local c_shape = to_c.HsShape(shape, "shape")
  local c_travel = to_c.HsVec(travel, "travel")
  local c_filter = filter and to_c.HsFilter(filter, "filter")
  local result = results.HsQueryHit:for_one(into)
  check(C.hs_cast_shape(self.handle, c_shape, c_travel, c_filter, result.items, result.size, results.bool.items))
  return results.bool:one() and result:one(into) or nil
end

---Gives every box that a shape in world space meets as it travels, nearest first, up to any wall.
---@param shape hitstop.Shape
---@param travel hitstop.Vec|number[]
---@param filter? hitstop.Filter
---@param into? table # A table to fill in place of a new one.
---@return hitstop.QueryHit[]
function World:cast_shape_all(shape, travel, filter, into)
  local c_shape = to_c.HsShape(shape, "shape")
  local c_travel = to_c.HsVec(travel, "travel")
  local c_filter = filter and to_c.HsFilter(filter, "filter")
  local result = results.HsQueryHit:for_list(into)
  repeat until result:holds(C.hs_cast_shape_all(self.handle, c_shape, c_travel, c_filter, result.items, result.size, result.capacity, result.count))
  return result:list(into)
end

---Gives what a shape in world space touches, nearest to its centre first.
---@param shape hitstop.Shape
---@param filter? hitstop.Filter
---@param into? table # A table to fill in place of a new one.
---@return hitstop.QueryHit[]
function World:overlap(shape, filter, into)
  local c_shape = to_c.HsShape(shape, "shape")
  local c_filter = filter and to_c.HsFilter(filter, "filter")
  local result = results.HsQueryHit:for_list(into)
  repeat until result:holds(C.hs_overlap(self.handle, c_shape, c_filter, result.items, result.size, result.capacity, result.count))
  return result:list(into)
end

---Finds the thing that is nearest to a point, if any is within a distance.
---@param point hitstop.Vec|number[]
---@param within number
---@param filter? hitstop.Filter
---@param into? table # A table to fill in place of a new one.
---@return hitstop.QueryHit?
function World:nearest(point, within, filter, into)
  local c_point = to_c.HsVec(point, "point")
  local c_within = to_c.f32(within, "within")
  local c_filter = filter and to_c.HsFilter(filter, "filter")
  local result = results.HsQueryHit:for_one(into)
  check(C.hs_nearest(self.handle, c_point, c_within, c_filter, result.items, result.size, results.bool.items))
  return results.bool:one() and result:one(into) or nil
end

---Indexes the actors, so that many queries in a crowd are quick until the next step.
function World:prepare_queries()
  check(C.hs_prepare_queries(self.handle))
end

---Has the world keep its latest ticks, in a ring of about this many bytes: at most 48 MiB. With 0 it stops, and forgets them. It changes no result, but steps then allocate.
---@param bytes integer
function World:record(bytes)
  local c_bytes = to_c.u32(bytes, "bytes")
  check(C.hs_record(self.handle, c_bytes))
end

---Copies all of a world's state into a snapshot.
---@param snapshot hitstop.Snapshot
function World:save(snapshot)
  check(C.hs_save(self.handle, snapshot.handle))
end

---Puts the world back as it was saved. The snapshot may be of another with the same definitions.
---@param snapshot hitstop.Snapshot
function World:restore(snapshot)
  check(C.hs_restore(self.handle, snapshot.handle))
end

---Says in which actor and field the world first differs from a snapshot. The text is empty if in none.
---@param snapshot hitstop.Snapshot
---@return string
function World:diff(snapshot)
  local result = results.c_char
  repeat until result:holds(C.hs_diff(self.handle, snapshot.handle, result.items, result.capacity, result.count))
  return result:text()
end

---Plays one tick, or what is left of one that is under way. Its events say what happened.
---@param into? table # A table to fill in place of a new one.
---@return hitstop.Event[]
function World:step(into)
  check(C.hs_step(self.handle))
  return self:events(into)
end

---Gives the events of the last step. They are kept until the next.
---@param into? table # A table to fill in place of a new one.
---@return hitstop.Event[]
function World:events(into)
  local result = results.HsEvent:for_list(into)
  repeat until result:holds(C.hs_events(self.handle, result.items, result.size, result.capacity, result.count))
  return result:list(into)
end

---Begins a step: things move, and contacts are found. Until `step` ends it, the world cannot change.
---@param into? table # A table to fill in place of a new one.
---@return hitstop.Contact[]
function World:detect(into)
  check(C.hs_detect(self.handle))
  return self:contacts(into)
end

---Gives the contacts that were detected and have not yet been resolved.
---@param into? table # A table to fill in place of a new one.
---@return hitstop.Contact[]
function World:contacts(into)
  local result = results.HsContact:for_list(into)
  repeat until result:holds(C.hs_contacts(self.handle, result.items, result.size, result.capacity, result.count))
  return result:list(into)
end

---Decides which contacts land, after `detect` if that has not been called.
---@param into? table # A table to fill in place of a new one.
---@return hitstop.Event[]
function World:resolve(into)
  check(C.hs_resolve(self.handle))
  return self:outcomes(into)
end

---Gives the hits, blocks and absorbed hits that were resolved and have not yet taken effect.
---@param into? table # A table to fill in place of a new one.
---@return hitstop.Event[]
function World:outcomes(into)
  local result = results.HsEvent:for_list(into)
  repeat until result:holds(C.hs_outcomes(self.handle, result.items, result.size, result.capacity, result.count))
  return result:list(into)
end

---Whether its life is in hitstun or blockstun, or is held. Its tries are then refused.
---@param actor hitstop.ActorId
---@return boolean
function World:is_stunned(actor)
  local c_actor = to_c.HsActorId(actor, "actor")
  local result = results.bool
  check(C.hs_is_stunned(self.handle, c_actor, result.items))
  return result:one()
end

---Whether its life is stunned by a hit, a broken guard or a grab. Its guards and shields then do nothing.
---@param actor hitstop.ActorId
---@return boolean
function World:is_in_hitstun(actor)
  local c_actor = to_c.HsActorId(actor, "actor")
  local result = results.bool
  check(C.hs_is_in_hitstun(self.handle, c_actor, result.items))
  return result:one()
end

---The ticks of stun that its life has left, not counting hitstop. None are found for a stun that waits for something else: a landing, the end of a move or of a hold, or a revival.
---@param actor hitstop.ActorId
---@return integer?
function World:stunned_ticks(actor)
  local c_actor = to_c.HsActorId(actor, "actor")
  local result = results.u32
  check(C.hs_stunned_ticks(self.handle, c_actor, result.items, results.bool.items))
  return results.bool:one() and result:one() or nil
end

---Puts its life in hitstun for the next `ticks`, and stops its moves: for an attacker that is parried. With 0 it recovers at once, with no event: a burst. A life that is held stays as it is.
---@param actor hitstop.ActorId
---@param ticks integer
function World:set_stunned(actor, ticks)
  local c_actor = to_c.HsActorId(actor, "actor")
  local c_ticks = to_c.u32(ticks, "ticks")
  check(C.hs_set_stunned(self.handle, c_actor, c_ticks))
end

---The hits that its life has taken since it was last out of hitstun, if it has reactions.
---@param actor hitstop.ActorId
---@return integer
function World:combo(actor)
  local c_actor = to_c.HsActorId(actor, "actor")
  local result = results.u32
  check(C.hs_combo(self.handle, c_actor, result.items))
  return result:one()
end

---Whether its move has a window with this `data` open, on the frame that the next step will play.
---@param actor hitstop.ActorId
---@param data integer|ffi.cdata*
---@return boolean
function World:is_open(actor, data)
  local c_actor = to_c.HsActorId(actor, "actor")
  local c_data = to_c.u64(data, "data")
  local result = results.bool
  check(C.hs_is_open(self.handle, c_actor, c_data, result.items))
  return result:one()
end

---Gives the windows of its move that are open, on the frame that the next step will play.
---@param actor hitstop.ActorId
---@param into? table # A table to fill in place of a new one.
---@return hitstop.OpenWindow[]
function World:open_windows(actor, into)
  local c_actor = to_c.HsActorId(actor, "actor")
  local result = results.HsOpenWindow:for_list(into)
  repeat until result:holds(C.hs_open_windows(self.handle, c_actor, result.items, result.size, result.capacity, result.count))
  return result:list(into)
end

return World
