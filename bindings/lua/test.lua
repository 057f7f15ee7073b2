-- The Lua wrapper, used as a game would use it. A failed check ends the program.

local hitstop = require("hitstop")

---@return hitstop.World, hitstop.ActorId, hitstop.ActorId, hitstop.MoveId
local function duel()
  local world = hitstop.new_world()
  local fighter = world:define_actor({ health = 100, boxes = { { shape = hitstop.rect(-8, 0, 8, 32) } } })
  local punch = world:define_move({ frames = 3, hitboxes = { { shape = hitstop.rect(8, 20, 40, 28), damage = 10 } } })
  return world, world:spawn(fighter, { 0, 0 }), world:spawn_with(fighter, { at = { x = 30, y = 0 } }), punch
end

---@param words string
---@param call function
---@param ... any
local function fails(words, call, ...)
  local passed, message = pcall(call, ...)
  assert(not passed and message:find(words, 1, true), ("wanted an error with %q, got %s"):format(words, message))
end

---@type table<string, fun(world: hitstop.World, a: hitstop.ActorId, b: hitstop.ActorId, punch: hitstop.MoveId)>
local tests = {}

function tests.ids_compare_and_key_tables(world, a, b, punch)
  local names = { [a] = "a", [b] = "b" }
  local attack = world:play(a, punch)
  local hit = world:step()[1]
  assert(hit.kind == "hit" and names[hit.victim] == "b" and hit.attack == attack and hit.victim_move == nil)
  assert(world:actor_status(b).health == 90 and #world:step() == 0)
end

function tests.a_shot_is_swept_unless_told_and_can_stop_at_a_wall(world, _, b)
  local function shoot(slug)
    slug.shape, slug.damage = hitstop.circle(0, 0, 1), 10
    local kind = world:define_actor({ hitboxes = { slug } })
    local shot = world:spawn_with(kind, { at = { 30, 100 }, velocity = { 0, -200 } })
    world:step()
    return world:actor_status(shot).position.y
  end
  assert(shoot({ sweep = false }) == -100 and world:actor_status(b).health == 100)
  assert(shoot({}) == -100 and world:actor_status(b).health == 90)
  world:add_terrain(hitstop.rect(20, 60, 40, 61), false, 0)
  assert(math.abs(shoot({ walls = "stop" }) - 62) < 0.1 and world:actor_status(b).health == 90)
end

function tests.numbers_are_read_at_their_width(world, a, b, punch)
  local attack = world:play(a, punch)
  world:step()
  assert(world:tick() == 1 and world:touching_ticks(a, b) == 0 and world:is_running(attack))
  assert(table.concat(world:actors()) == a .. b)
end

function tests.a_kind_from_a_newer_library_is_unknown()
  local events = require("hitstop.results").HsEvent
  events.items[0].kind, events.items[0].reason = 999, 999
  assert(events:one().kind == "unknown" and events:one().reason == "unknown")
end

function tests.data_keeps_all_64_bits(world, a)
  for _, data in ipairs({ 0, 2 ^ 53, 0x20000000000001ULL, 0xffffffffffffffffULL }) do
    world:set_data(a, data)
    local read = world:actor_status(a).data
    assert(read == data and type(read) == type(data))
  end
end

function tests.mistakes_name_their_place(world, a, b, punch)
  fails("`definition.hitboxes[1]` has no key `damge`", world.define_move, world, { hitboxes = { { damge = 1 } } })
  fails("`definition.boxes` must be a list", world.define_actor, world, { boxes = { role = "hurt" } })
  fails("`definition.frames` must be a whole number", world.define_move, world, { frames = 1.5 })
  fails("one of left, right", world.set_facing, world, a, "up")
  fails("an id of the kind ActorId", world.play, world, punch, a)
  fails("2 numbers for each vertex", world.overlap, world, hitstop.polygon({ 1, 2, 3 }))
  fails("zero byte", world.load, world, "format = 1\0", "a.toml")
  fails("jab.toml:2", world.load, world, "format = 1\nmovs = 1", "jab.toml")
  fails("test.lua:", function() world:set_position(a, { 0 / 0, 0 }) end)
  world:remove(b)
  fails("hitstop: ", world.actor_status, world, b)
  world:free()
  world:free()
  fails("`world` is null", world.step, world)
end

function tests.phases_veto_and_amend(world, a, b, punch)
  world:play(a, punch)
  assert(#world:detect() == 1)
  world:retain_contacts(function(contact) return contact.victim ~= b end)
  assert(#world:step() == 0)
  local outcome = world:resolve()[1]
  fails("has no `kind`", world.amend, world, 1, { damage = 25 })
  outcome.damage = 25
  world:amend(1, outcome)
  assert(world:step()[1].damage == 25)
end

function tests.queries_and_drawing(world, a, b, punch)
  local hits = world:cast_ray_all({ 100, 16 }, { -100, 16 })
  assert(#hits == 2 and hits[1].actor == b and #world:overlap(hitstop.circle(0, 0, 99), { asker = a }) == 1)
  assert(world:cast_ray({ 100, 16 }, { -100, 16 }).actor == b and world:nearest({ 0, 99 }, 5) == nil)
  assert(#hitstop.outline(world:boxes()[1].shape) == 8)
  world:add_terrain(hitstop.polygon({ 0, -9, 9, -9, 0, -1 }), false, 0)
  assert(#world:level_shapes()[1].shape.vertices == 6)
  world:teleport(b, { 53, 0 })
  local attack = world:play(a, punch)
  world:step()
  local reason, gap = world:why_missed(attack, b)
  assert(reason == "short" and gap == 5)
end

function tests.a_mover_lands_on_tiles(world, a)
  local map = world:add_tile_map({ "empty", "empty", "solid", "solid" }, 2, { -16, -42 }, 32)
  world:set_mover(a, { min = { -8, 0 }, max = { 8, 32 }, gravity = 20, max_speed = { 20, 20 } })
  assert(world:step()[1].wall.tile_map == map and world:actor_status(a).grounded)
end

function tests.a_recording_grows_with_the_calls(world, a, _, punch)
  world:record(2 ^ 20)
  assert(not pcall(world.recording, world))
  world:step()
  local first = world:recording()
  world:play(a, punch)
  world:step()
  assert(first:sub(1, 8) == "HITSTOPR" and #world:recording() > #first)
end

function tests.a_snapshot_goes_back(world, a, _, punch)
  local snapshot, before = hitstop.new_snapshot(), world:checksum()
  world:save(snapshot)
  world:play(a, punch)
  world:step()
  assert(world:checksum() ~= before and world:diff(snapshot) ~= "")
  world:restore_bytes(snapshot:to_bytes())
  assert(world:checksum() == before and world:diff(snapshot) == "")
  world:step()
  world:restore(snapshot)
  assert(world:checksum() == before)
end

function tests.a_crowd_is_posed_whole_or_not_at_all(world, a, b)
  world:set_positions({ a, b }, { { 1, 2 }, { x = 3, y = 4 } })
  world:set_velocities({ a, b }, { { 0, 1 }, { 0, 2 } })
  world:set_rotations({ a, b }, { 0, 90 })
  fails("item 1", world.set_positions, world, { a, b }, { { 7, 7 }, { 0 / 0, 7 } })
  fails("an item for each", world.set_positions, world, { a, b }, { { 7, 7 } })
  world:step()
  assert(world:actor_status(a).position.y == 3 and world:actor_status(b).position.y == 6)
  assert(math.abs(world:actor_status(b).rotation.degrees - 90) < 0.001)
end

function tests.a_bone_carries_a_head_in_3d()
  local world = hitstop.new_world({ dimensions = 3 })
  local kind = world:define_actor({ boxes = { { shape = hitstop.sphere({ 0, 0, 0 }, 1), bone = 0 } } })
  local shooter, target = world:spawn(kind, { 0, 0, 0 }), world:spawn(kind, { 0, 0, 20 })
  world:set_bones(target, { { at = { 0, 5, 0 } } })
  world:start_attack(shooter, 1, { shape = hitstop.ray({ 0, 5, 0 }, { 0, 5, 50 }) })
  assert(math.abs(world:step()[1].point.z - 19) < 0.001 and world:actor_status(target).health == nil)
end

function tests.definitions_outlast_an_eager_collector()
  local pause = collectgarbage("setpause", 0)
  for _ = 1, 200 do
    local world, a, _, punch = duel()
    world:play(a, punch)
    assert(world:step()[1].damage == 10)
  end
  collectgarbage("setpause", pause)
end

function tests.results_outlast_an_eager_collector(world, a)
  world:set_mover(a, { min = { -8, 0 }, max = { 8, 32 } })
  -- Before each line, the collector runs, and what it has freed is written over.
  local ffi, litter = require("ffi"), {}
  debug.sethook(function()
    collectgarbage()
    for _, kind in ipairs({ "HsActorStatus", "HsSurfaces" }) do
      litter[#litter + 1] = ffi.new(kind .. "[1]")
      ffi.fill(litter[#litter], assert(ffi.sizeof(kind)), 255)
    end
  end, "l")
  local status, moved, surfaces = world:actor_status(a), world:move_by(a, { 0, 0 }), world:surfaces(a)
  debug.sethook()
  assert(status.health == 100 and status.ignores == 0 and status.guards == 0 and status.life == a)
  assert(status.scale == 1 and moved.travel.x == 0 and not surfaces.ground.one_way)
end

function tests.a_level_brings_its_actors(world)
  local text = "format = 1\nactors = [{ name = 'door', in_level = true, at = [7, 0] }]"
  world:load(text, "room.toml")
  local door = world:level_actor(world:add_level(text, "room.toml"), "door")
  assert(world:actor_status(door).position.x == 7)
end

function tests.a_late_hit_is_amended_to_a_block(world, a, b)
  world:start_attack(a, 9, { shape = hitstop.rect(8, 20, 40, 28), first_frame = 2, damage = 20, chip = 2 })
  assert(#world:step() == 0)
  local outcome = world:resolve()[1]
  outcome.kind = "block"
  world:amend(1, outcome)
  assert(world:step()[1].kind == "block" and world:actor_status(b).health == 98)
end

function tests.a_key_that_would_do_nothing_is_refused(world)
  local shape = hitstop.circle(0, 0, 1)
  fails("is hurt has no `one_way`", world.define_actor, world, { boxes = { { shape = shape, one_way = true } } })
  fails("no `first_frame`", world.define_actor, world, { boxes = { { shape = shape, last_frame = 3 } } })
end

function tests.a_level_is_unloaded(world)
  local text = "format = 1\nterrain = [{ circle = [99, 0, 1] }]\ntilemaps = [{ tile = 8, rows = ['#'] }]"
  local first, second = world:add_level(text, "a.toml"), world:add_level(text, "b.toml")
  world:remove_level(first)
  assert(table.concat(world:level_terrain()) == world:level_terrain(second)[1] and #world:level_tile_maps() == 1)
end

function tests.setters_show_in_the_status(world, a, b)
  world:set_owner(a, b)
  world:set_team(a, 3)
  world:set_velocity(a, { 1, 2 })
  world:set_rotation(a, 90)
  world:set_scale(a, 2)
  world:set_guards(a, 4)
  world:set_ignores(a, 8)
  local status = world:actor_status(a)
  assert(status.team == 3 and status.owner == b and status.velocity.y == 2 and status.rotation.degrees == 90)
  assert(status.scale == 2 and status.guards == 4 and status.ignores == 8)

  world:set_health(b, 0)
  assert(world:actor_status(b).dead)
  world:revive(b)
  world:set_frozen(b, 1)
  world:set_mercy(b, 2)
  world:set_invulnerable(b, 3)
  status = world:actor_status(b)
  assert(status.health == 100 and status.frozen_ticks == 1 and status.mercy_ticks == 2)
  assert(status.invulnerable_ticks == 3)

  world:pin(a, b, false)
  assert(world:actor_status(a).life == b)
  world:unpin(a)
  world:reset(a, { at = { 7, 0 } })
  assert(world:actor_status(a).parent == nil and world:actor_status(a).position.x == 7 and world:contains(a))
end

function tests.attacks_change_as_they_run(world, a, _, punch)
  local attack = world:play(a, punch)
  world:set_overrides(attack, { power = 2 })
  assert(world:step()[1].damage == 20)
  world:set_explain(true)
  local misses = world:step()
  assert(misses[1].reason == "kin" and misses[2].reason == "already_hit")
  world:clear_log(attack)
  world:set_frame(a, 1)
  assert(world:step()[1].kind == "hit")
  world:stop(a)
  assert(not world:is_running(attack))

  attack = world:start_attack(a, 9, { shape = hitstop.circle(0, 99, 1) })
  world:add_hitbox(attack, { shape = hitstop.circle(0, 98, 1) })
  assert(#world:boxes() == 4)
  world:clear_hitboxes(attack)
  assert(#world:boxes() == 2)
  world:end_attack(attack)
  assert(not world:is_running(attack) and world:restart_own_attack(a) == world:actor_status(a).own_attack)
end

function tests.names_come_from_files(world, a)
  local before = world:definitions_hash()
  world:load_as([[
    format = 1
    moves.wave.frames = 3
    actors = [
      { name = "ogre", bones.head.at = [0, 9], hurt = [{ circle = [0, 0, 1], bone = "head", switch = "bare" }] },
    ]
  ]], "ogre.toml", "cave")
  assert(world:name_of("move", world:find("move", "cave.wave")) == "cave.wave" and world:definitions_hash() ~= before)
  world:set_definition(a, world:find("actor", "cave.ogre"))
  world:set_bone(a, world:find("bone", "head"), { at = { 0, 50 } })
  world:prepare_queries()
  assert(world:cast_shape(hitstop.circle(-9, 50, 1), { 20, 0 }).actor == a)
  world:set_switch(a, world:find("switch", "bare"), false)
  assert(#world:cast_shape_all(hitstop.circle(-9, 50, 1), { 20, 0 }) == 0)
end

function tests.the_level_changes(world, a)
  local body = { min = { -8, 0 }, max = { 8, 32 }, gravity = 1 }
  world:set_mover(a, body)
  local map = world:add_tile_map({ "one_way" }, 1, { -16, -32 }, 32)
  world:step()
  assert(world:surfaces(a).ground.one_way)
  world:drop_through(a)
  assert(world:move_by(a, { 0, -5 }).travel.y == -5)
  world:set_tile(map, 0, 0, "solid")
  assert(not world:has_room(a, body))
  world:remove_tile_map(map)
  world:remove_terrain(world:add_terrain(hitstop.rect(0, 0, 1, 1), false, 0))
  world:load_level("format = 1\nterrain = [{ circle = [99, 0, 1] }]", "level.toml")
  assert(world:has_room(a, body) and #world:level_shapes() == 1)
end

function tests.a_cue_throws_a_fireball_again_after_a_rollback(world, a, b)
  local flame = { shape = hitstop.circle(0, 0, 1), damage = 7, max_hits = 1 }
  local fireball = world:define_actor({ hitboxes = { flame }, vanish = true })
  local throw = { frame = 2, data = 11, spawn = { actor = fireball, at = { 10, 20 }, velocity = { 8, 0 } } }
  local cast, snapshot, sums = world:define_move({ frames = 9, cues = { throw } }), hitstop.new_snapshot(), {}
  fails("no `actor`", world.define_move, world, { frames = 1, cues = { { frame = 1, spawn = { at = { 1, 0 } } } } })
  world:play(a, cast)
  world:step()
  world:save(snapshot)
  for pass = 1, 2 do
    world:restore(snapshot)
    local cue, spawned = unpack(world:step())
    assert(cue.kind == "cue" and cue.actor == a and cue.cue_data == 11 and cue.move_id == cast)
    assert(spawned.kind == "spawned" and spawned.owner == a and spawned.definition == fireball)
    local hit, removed = unpack(world:step())
    assert(hit.attacker == spawned.actor and removed.kind == "removed" and world:actor_status(b).health == 93)
    sums[pass] = world:checksum()
  end
  assert(sums[1] == sums[2])
end

function tests.two_moves_cancel_into_each_other(world, a, _, punch)
  local right = world:reserve_move()
  local left = world:define_move({ frames = 9, windows = { { first_frame = 3, cancels = { right } } } })
  world:redefine_move(right, { frames = 9, windows = { { first_frame = 3, data = 4, cancels = { left } } } })
  local attack, refusal = world:try_play(a, left)
  assert(attack and world:is_running(attack) and refusal == nil)
  attack, refusal = world:try_play(a, right)
  assert(attack == nil and refusal == "busy" and world:step()[1].kind == "refused")
  world:try_play(a, right, 4)
  assert(world:actor_status(a).buffered == right)
  for _ = 1, 3 do
    world:step()
  end
  assert(world:actor_status(a).shown == right and world:is_open(a, 4) and world:open_windows(a)[1].last_frame == 9)
  local can, reason = world:can_play(a, punch)
  assert(world:can_play(a, left) == true and can == false and reason == "busy")
end

function tests.a_roll_travels_dodges_and_leads_on(world, a, b, punch)
  local body = { shape = hitstop.rect(-8, 0, 8, 32) }
  world:redefine_actor(world:actor_status(b).definition, { boxes = { body }, reports_dodged = true })
  local roll = world:define_move({
    frames = 2,
    motion = { { frame = 2, at = { 12, 0 } } },
    windows = { { invulnerable = true } },
    next = punch,
  })
  world:play(b, roll)
  world:play(a, punch)
  assert(world:step()[1].kind == "dodged" and #world:step() == 0)
  assert(world:actor_status(b).position.x == 42 and world:actor_status(b).playing == punch)
end

function tests.takes_multiply_hits_and_strikes(world, a, b)
  local body = { shape = hitstop.rect(-8, 0, 8, 32), takes = { { tags = 1, multiplier = 3 } } }
  world:set_definition(b, world:define_actor({ boxes = { body }, takes = { { tags = 1, multiplier = 2 } } }))
  world:strike(a, b, { damage = 5, tags = 1 })
  assert(world:step()[1].damage == 10)
  world:start_attack(a, 1, { shape = hitstop.rect(8, 20, 40, 28), damage = 5, tags = 1 })
  assert(world:step()[1].damage == 30)
end

function tests.the_clock_and_poses_between_steps(world, a, b, punch)
  world:set_speed(b, 4)
  world:set_time_scale(b, 0.5)
  world:set_world_time_scale(0.25)
  world:set_velocity(b, { 16, 0 })
  world:set_bone(b, 0, { at = { 0, 9 } })
  world:pin_with(a, b, { bone = 0, pose = { at = { 2, 0 } } })
  world:play(b, punch)
  world:step()
  world:step()
  assert(world:move_time(b, 0.5) == 1.25 and world:interpolate(b, 0.5).position.x == 33)
  assert(world:interpolate_bone(b, 0, 0.5).position.y == 9 and world:world_bone(b, 0).position.x == 34)
  assert(world:actor_status(a).world_position.x == 36 and world:actor_status(b).speed == 4)
end

function tests.props_are_tables_that_are_read_once(world, a)
  world:load([[
    format = 1
    actors = [{ name = "ogre", props.loot = 3 }]
    [moves.smash]
    frames = 1
    hit = [{ rect = [8, 20, 40, 28], props.spark = "big" }]
    [moves.smash.props]
    "a \"b\"" = "é,]}\\\n\u0001"
    list = [-1.5e-9, false, [], { deep = [true] }]
    empty = {}
  ]], "ogre.toml")
  local smash = world:find("move", "smash")
  world:play(a, smash)
  local hit = world:step()[1]
  assert(world:props(hit.hitbox_props).spark == "big" and world:props(hit.box_props) == nil and not world:props(99))
  local props = assert(world:props(hit.attacker_move_props))
  assert(props == world:props(world:move_props(smash)) and props['a "b"'] == "é,]}\\\n\1" and not next(props.empty))
  assert(props.list[1] == -1.5e-9 and props.list[2] == false and #props.list[3] == 0 and props.list[4].deep[1] == true)
  assert(world:props(world:actor_def_props(world:find("actor", "ogre"))).loot == 3)
end

function tests.a_reload_changes_the_move_under_way(world, a)
  local text = "format = 1\nmoves.smash = { frames = 9, cues = [{ frame = 2, name = '%s' }] }"
  world:load(text:format("grunt"), "ogre.toml")
  world:play(a, world:find("move", "smash"))
  world:step()
  world:reload(text:format("roar"), "ogre.toml")
  world:reload_as(text:format("hiss"), "snake.toml", "snake")
  assert(world:name_of("cue", world:step()[1].cue_data) == "roar" and world:find("move", "snake.smash"))
end

function tests.a_world_has_the_settings_of_its_file()
  local world = hitstop.world_for("format = 1\nhistory = 7\ntime_scale = 0.5", "slow.toml")
  assert(world:history() == 7 and world:world_time_scale() == 0.5)
  fails("`path` must be text", hitstop.world_for, "format = 1")
end

function tests.a_file_comes_through_a_read_function()
  local archive = {
    ["maps/room.toml"] = "format = 1\nhistory = 3\nuse.kick = '../kick.air'\nterrain = [{ circle = [0, 0, 1] }]",
    ["kick.air"] = "[Begin Action 200]\n0,0, 0,0, 7",
  }
  -- Often enough for the compiler to take the loop, and for callbacks that were not freed to run out.
  for _ = 1, 1100 do
    hitstop.open("kick.air", function(path) return archive[path] end):free()
  end
  local file = hitstop.open("maps/room.toml", function(path) return archive[path] end)
  local world = hitstop.world_for_file(file)
  world:load_file(file)
  local kick = world:find("move", "kick.200")
  world:reload_file(file)
  assert(world:find("move", "kick.200") == kick and #world:level_terrain(world:add_level_file(file)) == 1)
  assert(world:history() == 3 and table.concat(file:paths(), " ") == "maps/room.toml kick.air" and #file:notes() == 0)
  assert(#hitstop.open("../fight.toml"):paths() == 1)

  fails("lost.tmx: cannot read the file", hitstop.open, "lost.tmx", function() end)
  fails("the disc is scratched", hitstop.open, "a.toml", function() error("the disc is scratched") end)
  fails("must give a string or nil", hitstop.open, "a.toml", function() return 7 end)
end

function tests.a_level_is_known_again_in_a_saved_game(world)
  local level = world:add_level("format = 1\nterrain = [{ circle = [99, 0, 1] }]", "room.toml")
  local snapshot, later = hitstop.new_snapshot(), duel()
  world:save(snapshot)
  later:restore_bytes(snapshot:to_bytes())
  assert(later:restore_level(world:save_level(level)) == level)
  later:remove_level(level)
  assert(#later:level_shapes() == 0)
end

---Whether a table that was filled again has all that a new one has, and no other named key.
---@param new any
---@param reused any
---@return boolean
local function agree(new, reused)
  if type(new) ~= "table" then
    return new == reused
  end
  for key in pairs(reused) do
    if new[key] == nil and not (getmetatable(reused) and type(key) == "number") then
      return false
    end
  end
  for key, value in pairs(new) do
    if not agree(value, reused[key]) then
      return false
    end
  end
  return true
end

function tests.a_table_that_is_filled_again_is_as_a_new_one(world, a, b, punch)
  local events, status, boxes, outline = {}, {}, {}, {}
  local triangle = { shape = hitstop.polygon({ 0, 0, 9, 0, 0, 9 }) }
  local wedge = world:spawn(world:define_actor({ boxes = { triangle } }), 20, 20)
  for tick = 1, 12 do
    if tick % 4 == 1 then
      world:play(a, punch)
    elseif tick == 7 then
      world:remove(wedge)
    end
    assert(world:step(events) == events and agree(world:events(), events))
    assert(#events == (tick % 4 ~= 1 and 0 or tick < 7 and 2 or 1))
    assert(agree(world:boxes(), world:boxes(boxes)))
    for _, box in ipairs(boxes) do
      assert(agree(hitstop.outline(box.shape), hitstop.outline(box.shape, nil, outline)))
    end
    for _, actor in ipairs(world:actors()) do
      assert(agree(world:actor_status(actor), world:actor_status(actor, status)))
    end
  end
  status.health = 1
  assert(status.health == 1 and world:actor_status(b, status).health == 70 and status.move_attack == nil)
  fails("`into` must be a table", world.step, world, 1 / 60)
end

function tests.each_table_of_the_games_keeps_its_own_result(world, a, b, punch)
  local first, second, outcomes = {}, {}, {}
  world:overlap(hitstop.circle(0, 9, 1), nil, first)
  world:overlap(hitstop.circle(30, 9, 1), nil, second)
  assert(first[1].actor == a and second[1].actor == b)
  local hit = world:cast_ray({ 100, 16 }, { -100, 16 }, nil, {})
  assert(world:actor_status(a, hit).life == a and assert(hit).actor == nil)

  for _, damage in ipairs({ 25, false }) do
    world:play(a, punch)
    local outcome = world:resolve(outcomes)[1]
    if damage then outcome.damage = damage end
    world:amend(1, outcome)
    assert(world:step()[1].damage == (damage or 10))
  end
end

function tests.a_new_table_is_the_games_to_keep(world, a, b, punch)
  world:play(a, punch)
  local hit, status = world:step()[1], world:actor_status(b)
  world:set_position(b, 31, 2)
  world:strike(b, a, { damage = 1 })
  assert(world:step({})[1].victim == a and world:actor_status(b, {}).position.y == 2)
  assert(hit.victim == b and status.position.x == 30)
  fails("`y` must be a number", world.set_position, world, b, 31)
  fails("`position` has no key `w`", world.set_position, world, b, { x = 1, w = 2 })
  fails("`position.y` must be a number", world.set_position, world, b, { 1, "2" })
end

function tests.nothing_is_left_over_from_an_earlier_argument(world, a, b)
  world:set_bones(a, { { at = { 1, 2 }, rotation = 90 } })
  world:set_bones(a, { {} })
  assert(world:world_bone(a, 0).position.y == 0 and world:world_bone(a, 0).rotation.degrees == 0)
  world:set_position(b, { 30, 9 })
  world:set_position(b, { x = 30 })
  assert(world:actor_status(b).position.y == 0)
  assert(#world:overlap(hitstop.circle(0, 0, 99), { asker = a }) == 1)
  assert(#world:overlap(hitstop.circle(0, 0, 99), {}) == 2)
end

function tests.a_warm_tick_makes_no_garbage_with_or_without_the_compiler(world, a, b, punch)
  local snapshot, blast, filter = hitstop.new_snapshot(), hitstop.circle(0, 0, 99), { asker = a }
  local from, to, poses, jolt = { 100, 16 }, { -100, 16 }, { { at = { 1, 2 }, rotation = 30 } }, { drain = { 1 } }
  local lists = { contacts = {}, outcomes = {}, events = {}, hits = {}, boxes = {}, outline = {}, meters = {} }
  local status, pose, first = {}, {}, {}
  local function keep(contact) return not contact.on_shield end
  world:set_data(b, 0xffffffffffffffffULL)
  world:save(snapshot)

  local function tick()
    world:restore(snapshot)
    world:set_position(a, 1, 0)
    world:set_rotation(b, 0)
    world:set_bones(a, poses)
    world:strike(b, a, jolt)
    assert(world:try_play(a, punch) and not world:can_play(a, punch))
    world:detect(lists.contacts)
    world:retain_contacts(keep, lists.contacts)
    world:amend(1, world:resolve(lists.outcomes)[1])
    assert(#world:step(lists.events) == 2 and world:actor_status(b, status).health == 90)
    assert(#world:overlap(blast, filter, lists.hits) == 1 and world:cast_ray(from, to, nil, first).actor == b)
    assert(world:interpolate(b, 0.5, pose).position.x == 30 and not next(world:meters(b, lists.meters)))
    for _, box in ipairs(world:boxes(lists.boxes)) do
      hitstop.outline(box.shape, 16, lists.outline)
    end
  end

  -- The compiler's own traces count as memory, and are made at no fixed time, so the best of some rounds counts.
  collectgarbage("stop")
  for _, switch in ipairs({ jit.off, jit.on }) do
    switch()
    jit.flush()
    local least = math.huge
    for _ = 1, 40 do
      local before = collectgarbage("count")
      for _ = 1, 10 do
        tick()
      end
      least = math.min(least, collectgarbage("count") - before)
    end
    assert(least == 0, least * 1024 / 10 .. " bytes a tick")
  end
  collectgarbage("restart")
end

function tests.poise_breaks_and_a_super_is_paid_for(world, a, b, punch)
  local POISE, SUPER = 0, 7
  local stagger = world:define_move({ frames = 2 })
  world:redefine_actor(world:actor_status(b).definition, {
    boxes = { { shape = hitstop.rect(-8, 0, 8, 32) } },
    meters = { [POISE] = { max = 30, refill = "emptied" }, [SUPER] = { max = 100, start = 0 } },
    reactions = { { dead = true, ignore = true }, { emptied = POISE, air = false, play = stagger, stun = "move" } },
  })
  local club = { drain = { [POISE] = 20 }, gain = { [SUPER] = 8, [POISE] = -1 } }
  world:strike(a, b, club)
  assert(#world:step() == 1 and world:meter(b, POISE) == 10 and world:meter(b, 5) == nil and not world:is_stunned(b))
  world:strike(a, b, club)
  local hit, emptied = unpack(world:step())
  assert(hit.combo == 1 and emptied.kind == "emptied" and emptied.meter == POISE and emptied.life == b)
  assert(world:is_in_hitstun(b) and world:stunned_ticks(b) == nil and world:actor_status(b).stunned)
  assert(#world:step() == 0 and world:combo(b) == 1 and world:step()[1].kind == "recovered")

  local super, meters = world:define_move({ frames = 9, cost = { [SUPER] = 60 } }), world:meters(a)
  assert(meters[POISE] == 28 and meters[SUPER] == 16 and select(2, world:try_play(a, super)) == "cost")
  world:set_meter(a, SUPER, 60)
  assert(world:try_play(a, super) and world:meter(a, SUPER) == 0)
  world:set_stunned(a, 4)
  assert(world:stunned_ticks(a) == 4 and select(2, world:can_play(a, punch)) == "stunned")
end

function tests.a_repeated_move_goes_stale(world, a, _, punch)
  world:set_definition(a, world:define_actor({ staling = { 0.5, 0.25 } }))
  for _, damage in ipairs({ 10, 5, 2.5 }) do
    world:play(a, punch)
    assert(world:step()[1].damage == damage)
  end
end

function tests.a_grab_carries_and_throws(world, a, b)
  local toss = world:define_move({ frames = 9, cues = { { frame = 2, release = { -6, 0 } } } })
  world:strike(a, b, { grab = { play = toss, at = { 0, 40 }, stun = 8 } })
  assert(world:step()[2].kind == "grabbed" and world:holder(b) == a and world:holding(a) == b and not world:holder(a))
  world:step()
  local released = world:step()[2]
  assert(released.kind == "released" and released.actor == a and released.victim == b and world:stunned_ticks(b) == 8)
  assert(world:actor_status(b).position.x == -6 and world:actor_status(b).position.y == 40)

  world:strike(a, b, { grab = { play = toss, stunned = true, stun = "landed" } })
  world:step()
  world:release(a, { 3, 0 })
  assert(world:step()[1].kind == "released" and world:actor_status(b).velocity.x == 3 and not world:is_stunned(b))
end

function tests.mistakes_with_meters_and_stuns_are_named(world, a, b, punch)
  local function strike(hitbox) world:strike(a, b, hitbox) end
  fails("`hitbox.drain` must be keyed by the numbers of meters, not poise", strike, { drain = { poise = 1 } })
  fails("`hitbox.drain` must be a table by meter", strike, { drain = 5 })
  fails("`hitbox.gain[3]` must be a number", strike, { gain = { [3] = "x" } })
  fails("at most 8 meters, not 9", strike, { gain = { 1, 1, 1, 1, 1, 1, 1, 1, 1 } })
  fails("below 64", strike, { gain = { [64] = 1 } })
  fails('must be a number of ticks, "landed" or "move", not ticks', strike, { grab = { play = punch, stun = "ticks" } })
  fails("`hitbox.grab.stun` must be a whole number", strike, { grab = { play = punch, stun = -1 } })
  fails("`grab` has no `play`", strike, { grab = { stunned = true } })
  fails("`definition.meters[2]` has no key `number`", world.define_actor, world, { meters = { [2] = { number = 1 } } })
  world:load("format = 1\nactors = [{ name = 'ogre', meters = { poise.max = 5, rage.max = 9 } }]", "ogre.toml")
  assert(world:find("meter", "rage") == 1 and world:name_of("meter", 0) == "poise")
end

function tests.a_mover_lands_on_a_mesh_among_the_shapes_of_3d()
  local world = hitstop.new_world({ dimensions = 3 })
  local points = { { -9, 0, -9 }, { 9, 0, -9 }, { 0, 0, 9 }, { 0, 5, 0 } }
  local floor = world:add_mesh({ points = points, indices = { 0, 1, 2 } })
  local mover = { min = { -1, 0, -1 }, max = { 1, 4, 1 }, is_capsule = true, gravity = 9 }
  local hero = world:spawn(world:define_actor({ mover = mover }), { 0, 3, 0 })
  world:step()
  assert(math.abs(world:actor_status(hero).position.y) < 0.001 and #world:level_shapes()[1].shape.vertices == 12)
  world:remove_terrain(floor)

  local hull, prism = hitstop.hull_parts(points)[1], hitstop.prism(hitstop.rect(-1, 0, 1, 5), -1, 1)
  for _, shape in ipairs({ hull, prism, hitstop.cone(points[4], { 0, 0, 0 }, 2) }) do
    local piece = world:add_terrain(shape, false, 0)
    assert(math.abs(assert(world:cast_ray({ 0, 9, 0 }, { 0, 1, 0 }, { walls = true })).point.y - 5) < 0.001)
    world:remove_terrain(piece)
  end
  assert(#hitstop.wireframe(hull) == 12)
end

-- Nothing checks a call through the FFI until it is made, so every method must be called.
local World, uncalled = require("hitstop.world"), {}
for name, method in pairs(World) do
  uncalled[name] = true
  World[name] = function(...)
    uncalled[name] = nil
    return method(...)
  end
end

for name, test in pairs(tests) do
  test(duel())
  print("ok " .. name)
end
assert(not next(uncalled), ("no test calls `%s`"):format(next(uncalled)))
