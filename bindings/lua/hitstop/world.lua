-- The methods of a world that are not generated.

local bit = require("bit")
local ffi = require("ffi")
local json = require("hitstop.json")
local native = require("hitstop.native")
local results = require("hitstop.results")
local values = require("hitstop.values")

local C, check, to_c = native.C, native.check, values.to_c

---@class hitstop.World
---@field props_by_number table<integer, table>
local World = require("hitstop.generated.methods")

local FOUND = { actor = "HsActorDefId", move = "HsMoveId" }
local AMENDED = { "kind", "damage", "knockback", "attacker_hitstop", "victim_hitstop", "hitstun", "blockstun" }
local attack_id, refusal, hash = results.HsAttackId, results.HsReason, results.u64

---@return hitstop.Reason?
local function last_refusal()
  local reason = refusal:one()
  return reason ~= "none" and reason or nil
end

---@return string
local function last_hash()
  return bit.tohex(hash.words[1]) .. bit.tohex(hash.words[0])
end

---Frees the world now, rather than when it is collected.
function World:free()
  native.free(self, C.hs_world_free)
end

---Looks up a name from the texts that have been loaded: an id for an actor or a move, and else a number.
---@param kind hitstop.Name
---@param name string
---@return any
function World:find(kind, name)
  local result = results[FOUND[kind] or "u64"]
  check(C.hs_find(self.handle, to_c.HsName(kind, "kind"), to_c.c_char(name, "name"), result.items))
  return result:one()
end

---The inverse of `find`, for all but a switch: the name, if there is one.
---@param kind hitstop.Name
---@param value hitstop.MoveId|hitstop.ActorDefId|integer|ffi.cdata*
---@return string?
function World:name_of(kind, value)
  local c_kind, c_value = to_c.HsName(kind, "kind"), to_c[FOUND[kind] or "u64"](value, "value")
  local text = results.c_char
  repeat until text:holds(C.hs_name_of(self.handle, c_kind, c_value, text.items, text.capacity, text.count))
  local name = text:text()
  return name ~= "" and name or nil
end

---The table of `props` from a file that has this number, if there is one. Each is read once, and the same table is
---given every time, so do not change it.
---@param number integer # Such as an event's `hitbox_props`.
---@return table?
function World:props(number)
  local props = self.props_by_number[number]
  if not props and number ~= 0 then
    local text = self:props_json(number)
    props = text ~= "" and json.decode(text) or nil
    self.props_by_number[number] = props
  end
  return props
end

---As `play`, if the actor is free to: call it when a button is pressed. A refusal is no error.
---@param actor hitstop.ActorId
---@param move_id hitstop.MoveId
---@param buffer? integer # An input buffer: a refused try is repeated next step, and for this many ticks more.
---@return hitstop.AttackId? attack # If the move has started.
---@return hitstop.Reason? refusal # If it has not.
function World:try_play(actor, move_id, buffer)
  local c_actor, c_move = to_c.HsActorId(actor, "actor"), to_c.HsMoveId(move_id, "move_id")
  if buffer then
    local ticks = to_c.u32(buffer, "buffer")
    check(C.hs_try_play_buffered(self.handle, c_actor, c_move, ticks, refusal.items, attack_id.items))
  else
    check(C.hs_try_play(self.handle, c_actor, c_move, refusal.items, attack_id.items))
  end
  return attack_id:one(), last_refusal()
end

---Whether `try_play` would start the move.
---@param actor hitstop.ActorId
---@param move_id hitstop.MoveId
---@return boolean can
---@return hitstop.Reason? refusal # If it would not.
function World:can_play(actor, move_id)
  check(C.hs_can_play(self.handle, to_c.HsActorId(actor, "actor"), to_c.HsMoveId(move_id, "move_id"), refusal.items))
  local reason = last_refusal()
  return not reason, reason
end

local meter_values = {}

---The value of each of its life's meters, by the meter's number.
---@param actor hitstop.ActorId
---@param into? table # A table to fill in place of a new one.
---@return table<integer, number>
function World:meters(actor, into)
  local c_actor, list, meters = to_c.HsActorId(actor, "actor"), results.HsMeterValue:for_list(meter_values), into or {}
  repeat until list:holds(C.hs_meters(self.handle, c_actor, list.items, list.size, list.capacity, list.count))
  for meter in pairs(meters) do
    meters[meter] = nil
  end
  for _, item in ipairs(list:list(meter_values)) do
    meters[item.meter] = item.value
  end
  return meters
end

---A hash of all state, in 16 hexadecimal digits, for peers to compare between steps.
---@return string
function World:checksum()
  check(C.hs_checksum(self.handle, hash.items))
  return last_hash()
end

---A hash of the settings and definitions, for peers to compare once.
---@return string
function World:definitions_hash()
  check(C.hs_definitions_hash(self.handle, hash.items))
  return last_hash()
end

---The arguments of a call that gives each actor an item of a `kind`.
---@param actors hitstop.ActorId[]
---@param kind string
---@param items any[]
---@param place string
---@return ffi.cdata*, ffi.cdata*, integer
local function paired(actors, kind, items, place)
  local ids, converted = values.array("HsActorId", actors, "actors"), values.array(kind, items, place)
  if #items ~= #actors then
    error(("`%s` must have an item for each of the %d actors, not %d"):format(place, #actors, #items), 3)
  end
  return ids, converted, #actors
end

---`set_position` for each actor. If any is refused, none is set.
---@param actors hitstop.ActorId[]
---@param positions (hitstop.Vec|number[])[]
function World:set_positions(actors, positions)
  check(C.hs_set_positions(self.handle, paired(actors, "HsVec", positions, "positions")))
end

---`set_velocity` for each actor. If any is refused, none is set.
---@param actors hitstop.ActorId[]
---@param velocities (hitstop.Vec|number[])[]
function World:set_velocities(actors, velocities)
  check(C.hs_set_velocities(self.handle, paired(actors, "HsVec", velocities, "velocities")))
end

---`set_rotation` for each actor. If any is refused, none is set.
---@param actors hitstop.ActorId[]
---@param rotations (hitstop.Rotation|number)[]
function World:set_rotations(actors, rotations)
  check(C.hs_set_rotations(self.handle, paired(actors, "HsRotation", rotations, "rotations")))
end

---Poses the bones from 0 on, each in the actor's space.
---@param actor hitstop.ActorId
---@param poses hitstop.Pose[]
function World:set_bones(actor, poses)
  check(C.hs_set_bones(self.handle, to_c.HsActorId(actor, "actor"), values.array("HsPose", poses, "poses"), #poses))
end

---@type table<table, boolean[]>
local vetoes = setmetatable({}, { __mode = "k" })

---Vetoes the detected contacts that `keep` does not accept.
---@param keep fun(contact: hitstop.Contact): boolean?
---@param into? table # A list for the contacts, in place of a new one.
function World:retain_contacts(keep, into)
  local contacts = self:contacts(into)
  -- `keep` may veto in another world, so the shared array is filled only once it has had its say.
  local flags = vetoes[contacts] or {}
  vetoes[contacts] = flags
  for index = 1, math.max(#contacts, #flags) do
    if contacts[index] then
      flags[index] = not not keep(contacts[index])
    else
      flags[index] = nil
    end
  end
  check(C.hs_retain_contacts(self.handle, values.array("bool", flags, "keep"), #contacts))
end

local amendment = {}

---Gives the outcome at `index`, from 1, the kind, damage, knockback, hitstop, hitstun and blockstun of `amended`.
---If the kind changes and the damage has never been changed, a block does its chip and a hit its full damage.
---Read the outcome again before amending it again.
---@param index integer
---@param amended hitstop.Event
function World:amend(index, amended)
  if type(index) ~= "number" or index < 1 then
    native.fail("outcomes are counted from 1")
  end
  amendment.reason = amended.reason ~= "unknown" and amended.reason or nil
  for _, key in ipairs(AMENDED) do
    amendment[key] = amended[key]
      or native.fail(("`amended` has no `%s`: change an outcome and give it back"):format(key))
  end
  check(C.hs_amend(self.handle, to_c.usize(index - 1, "index"), to_c.HsEvent(amendment, "amended")))
end

---Why an attack does not hit an actor: "none" if it does, and with "short" by how much.
---@param attack hitstop.AttackId
---@param victim hitstop.ActorId
---@return hitstop.Reason reason
---@return number gap
function World:why_missed(attack, victim)
  local c_attack, c_victim = to_c.HsAttackId(attack, "attack"), to_c.HsActorId(victim, "victim")
  check(C.hs_why_missed(self.handle, c_attack, c_victim, refusal.items, results.f32.items))
  return refusal:one(), results.f32:one()
end

---Adds a tile map.
---@param tiles (hitstop.Tile|integer)[] # Its rows one after another, top first.
---@param columns integer
---@param at hitstop.Vec|number[] # Its corner of lowest x and y.
---@param tile number # The length of a tile's side.
---@param data? integer # The game's own number for it.
---@return hitstop.TileMapId
function World:add_tile_map(tiles, columns, at, tile, data)
  local c_tiles = values.array("HsTile", tiles, "tiles")
  if #tiles % to_c.u32(columns, "columns") ~= 0 then
    native.fail(("%d tiles do not make rows of %d"):format(#tiles, columns))
  end
  local c_at, c_tile, c_data = to_c.HsVec(at, "at"), to_c.f32(tile, "tile"), to_c.u64(data or 0, "data")
  local result = results.HsTileMapId
  check(C.hs_add_tile_map(self.handle, c_tiles, columns, #tiles / columns, c_at, c_tile, c_data, result.items))
  return result:one()
end

---Puts the world as it was when these bytes were saved. Any bytes are safe to give.
---@param bytes string
function World:restore_bytes(bytes)
  check(C.hs_restore_bytes(self.handle, bytes, #bytes))
end

---What has been recorded since `World:record`, as the bytes of a `.hitrec` file for the `hitstop` program and the lab.
---@return string
function World:recording()
  local bytes = results.u8
  repeat until bytes:holds(C.hs_recording(self.handle, bytes.items, bytes.capacity, bytes.count))
  return ffi.string(bytes.items, bytes.count_words[0])
end

return World
