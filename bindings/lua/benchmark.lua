-- A tick of a survivors game through the wrapper, and through raw calls of the C library: `luajit benchmark.lua`.
-- Each moves 200 enemies, steps, reads the hits of an aura, and reads each enemy's health.
-- With `--check` it times nothing, and fails unless all ways agree and those that reuse tables make no garbage.

local ffi = require("ffi")
local hitstop = require("hitstop")
local C = require("hitstop.library")

local ENEMIES = 200
local is_check = arg[1] == "--check"
local TICKS, ROUNDS = is_check and 30 or 600, is_check and 12 or 15

local CAST = [[
format = 1
actors = [
  { name = "hero", team = 1, hit = [{ circle = [0, 0, 150], damage = 1, rehit = 10 }] },
  { name = "enemy", team = 2, health = 1000000, hurt = [{ circle = [0, 0, 8] }] },
]
]]

---They walk round the hero in rings, half of them inside the aura.
---@param index integer
---@param tick integer
---@return number x
---@return number y
local function place(index, tick)
  local angle, radius = index + tick / 100, 40 + 1.2 * index
  return radius * math.cos(angle), radius * math.sin(angle)
end

---@return hitstop.World
---@return hitstop.ActorId[] enemies
local function scene()
  local world, enemies = hitstop.new_world(), {}
  world:load(CAST, "cast.toml")
  world:spawn(world:find("actor", "hero"), 0, 0)
  -- They come over ten ticks, so that each later tick has hits.
  for index = 1, ENEMIES do
    enemies[index] = world:spawn(world:find("actor", "enemy"), place(index, 0))
    if index % 10 == 0 then world:step() end
  end
  return world, enemies
end

---Plays a tick, and gives the sum of the damage done and the health left.
---@alias Tick fun(tick: integer): number

---@param is_reusing boolean
---@return Tick
local function wrapped(is_reusing)
  local world, enemies = scene()
  local events, status = is_reusing and {} or nil, is_reusing and {} or nil
  return function(tick)
    local sum = 0
    for index = 1, ENEMIES do
      world:set_position(enemies[index], place(index, tick))
    end
    for _, event in ipairs(world:step(events)) do
      if event.kind == "hit" and event.victim then sum = sum + event.damage end
    end
    for index = 1, ENEMIES do
      sum = sum + world:actor_status(enemies[index], status).health
    end
    return sum
  end
end

---As fast as it can be written: nothing is checked, and only the fields that are needed are read.
---@return Tick
local function raw()
  local world, enemies = scene()
  local ids = {}
  for index, enemy in ipairs(enemies) do
    ids[index] = require("hitstop.ids").bits.HsActorId(enemy)
  end
  local at, status = ffi.new("HsVec") --[[@as any]], ffi.new("HsActorStatus") --[[@as any]]
  local events, count = ffi.new("HsEvent[?]", ENEMIES), ffi.new("size_t[1]")
  local event_size, status_size = ffi.sizeof("HsEvent"), ffi.sizeof(status)
  local HIT = require("hitstop.generated.declarations").enumerations.HsEventKind.hit
  return function(tick)
    local sum, handle = 0, world.handle
    for index = 1, ENEMIES do
      at.x, at.y = place(index, tick)
      C.hs_set_position(handle, ids[index], at)
    end
    C.hs_step(handle)
    C.hs_events(handle, events, event_size, ENEMIES, count)
    for index = 0, tonumber(count[0]) - 1 do
      if events[index].kind == HIT and events[index].victim ~= 0 then sum = sum + events[index].damage end
    end
    for index = 1, ENEMIES do
      C.hs_actor_status(handle, ids[index], status, status_size)
      sum = sum + status.health
    end
    return sum
  end
end

---@class Way
---@field name string
---@field play Tick
---@field seconds? number # Of processor time for a tick, in the best round.
---@field bytes? number # Of garbage in a tick, likewise.
---@field sum? number

---@param way Way
---@param round integer
local function measure(way, round)
  collectgarbage()
  way.play(round * TICKS)
  -- A way that makes garbage pays for collecting it.
  local started, sum = os.clock(), 0
  for tick = 1, TICKS - 10 do
    sum = sum + way.play(round * TICKS + tick)
  end
  way.seconds = math.min(way.seconds or math.huge, (os.clock() - started) / (TICKS - 10))

  collectgarbage("stop")
  local before = collectgarbage("count")
  for tick = TICKS - 9, TICKS - 1 do
    sum = sum + way.play(round * TICKS + tick)
  end
  way.bytes, way.sum = math.min(way.bytes or math.huge, (collectgarbage("count") - before) * 1024 / 9), sum
  collectgarbage("restart")
end

for _, compiler in ipairs({ "on", "off" }) do
  jit[compiler]()
  jit.flush()
  ---@type Way[]
  local ways = {
    { name = "raw calls", play = raw() },
    { name = "reused tables", play = wrapped(true) },
    { name = "new tables", play = wrapped(false) },
  }
  -- In turns, so that whatever else the machine does slows all alike.
  for round = 1, ROUNDS do
    for _, way in ipairs(ways) do
      measure(way, round)
      assert(way.sum == ways[1].sum, way.name .. " plays another fight")
    end
  end
  assert(ways[2].bytes == 0, ("reused tables make %g bytes of garbage"):format(ways[2].bytes))
  for _, way in ipairs(is_check and {} or ways) do
    local row = "compiler %-3s  %-13s  %6.0f µs  %4.1f times raw  %7.0f bytes"
    print(row:format(compiler, way.name, way.seconds * 1e6, way.seconds / ways[1].seconds, way.bytes))
  end
end
