-- A program written for release 0.1. It is run from that release's folder.

local hitstop = require("hitstop")

---Two fighters face to face, and a jab that is live on frames 2 and 3.
---@return hitstop.World, hitstop.ActorId, hitstop.ActorId, hitstop.MoveId
local function duel()
  local world = hitstop.new_world()
  local fighter = world:define_actor({ health = 100, boxes = { { shape = hitstop.rect(-8, 0, 8, 32), data = 5 } } })
  local fist = {
    shape = hitstop.rect(8, 20, 40, 28), first_frame = 2, last_frame = 3, damage = 23, knockback = { 3, 1 },
  }
  local jab = world:define_move({ frames = 6, hitboxes = { fist } })
  return world, world:spawn(fighter, { 0, 0 }), world:spawn_with(fighter, { at = { 30, 0 }, facing = "left" }), jab
end

---@param path string
---@return string
local function read(path)
  return assert(io.open(path, "rb")):read("*a")
end

do -- A jab lands once.
  local world, a, b, jab = duel()
  local attack = world:play(b, jab)
  assert(#world:step() == 0)
  local hit = world:step()[1]
  assert(hit.kind == "hit" and hit.attack == attack and hit.attacker == b and hit.victim == a)
  assert(hit.damage == 23 and hit.knockback.x == -3 and hit.box_data == 5 and hit.victim_move == nil)
  assert(#world:step() == 0 and world:tick() == 3)
  local status = world:actor_status(a)
  assert(status.health == 77 and status.team == hitstop.NONE and status.facing == "right" and not status.playing)
end

do -- A move takes the place of a hurtbox, and a shield blocks.
  local world, a, b = duel()
  local shield = { role = "shield", shape = hitstop.polygon({ 8, 0, 12, 0, 8, 32 }) }
  world:play(b, world:define_move({ frames = 9, replaces_hurt = true, boxes = { shield } }))
  local blast = world:start_attack(a, 1, { shape = hitstop.circle(25, 5, 9), chip = 2 })
  world:set_overrides(blast, { power = 3 })
  local block = world:step()[1]
  assert(block.kind == "block" and block.on_shield and block.damage == 6)
  assert(#world:overlap(hitstop.circle(35, 5, 1)) == 0)
end

do -- The game vetoes and amends.
  local world, a, b, jab = duel()
  world:play(a, jab)
  world:set_frame(a, 2)
  assert(world:detect()[1].victim == b)
  world:retain_contacts(function(contact) return contact.victim ~= b end)
  assert(#world:step() == 0)
  local outcome = world:resolve()[1]
  outcome.damage = 100
  world:amend(1, outcome)
  assert(world:step()[2].kind == "died")
end

do -- Queries and drawing see the boxes.
  local world, a, b = duel()
  assert(world:cast_ray({ 100, 16 }, { -100, 16 }).actor == b and world:nearest({ 0, 99 }, 5) == nil)
  local hits = world:overlap(hitstop.circle(0, 0, 99), { asker = b })
  assert(#hits == 1 and hits[1].actor == a)
  local drawn = world:boxes()[2]
  assert(drawn.role == "hurt" and drawn.shape.kind == "rect" and #hitstop.outline(drawn.shape) == 8)
end

do -- A mover lands, and walks into a tile.
  local world, a = duel()
  local map = world:add_tile_map({ "empty", "solid", "solid", "solid" }, 2, { -16, -42 }, 32)
  world:set_mover(a, { min = { -8, 0 }, max = { 8, 32 }, gravity = 20 })
  assert(world:step()[1].kind == "landed" and world:surfaces(a).ground.wall.tile_map == map)
  assert(math.abs(world:move_by(a, { 100, 0 }).travel.x - 8) < 0.001)
end

do -- A world rolls back, and refuses a stale id.
  local world, _, b, jab = duel()
  local snapshot, before = hitstop.new_snapshot(), world:checksum()
  world:save(snapshot)
  world:remove(b)
  assert(not pcall(world.play, world, b, jab))
  world:restore(snapshot)
  assert(world:checksum() == before and world:contains(b))
  snapshot:free()
  world:free()
end

do -- A stored fight goes on in 3D.
  local world = hitstop.new_world({ dimensions = 3, history = 4 })
  world:load(read("files/arena-3d.toml"), "files/arena-3d.toml")
  world:restore_bytes(read("snapshots/arena-3d.bin"))
  local landed = {}
  for _ = 7, 16 do
    for _, event in ipairs(world:step()) do
      if event.kind == "hit" then landed[#landed + 1] = world:name_of("box", event.hitbox_data) .. event.damage end
    end
  end
  assert(table.concat(landed, " ") == "blade12 shot30")
end
