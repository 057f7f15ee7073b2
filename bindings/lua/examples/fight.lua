-- A fight from a file, with a sweep, a turn, a shot, a stagger and a throw: `luajit fight.lua bindings/fight.toml`.

local hitstop = require("hitstop")

local path = assert(arg[1], "usage: fight.lua FILE")
local world = hitstop.new_world()
world:load(assert(io.open(path)):read("*a"), path)

local left = world:spawn(world:find("actor", "knight"), { 0, 0 })
local right = world:spawn(world:find("actor", "knight"), { 50, 0 })
local windmill = world:spawn(world:find("actor", "windmill"), { 0, 80 })
local wrestler = world:spawn(world:find("actor", "wrestler"), { 300, 0 })
world:spawn(world:find("actor", "goblin"), { 324, 0 })
world:play(left, world:find("move", "slash"))

for tick = 1, 40 do
  world:set_rotation(windmill, tick * 25)
  if tick == 20 then
    world:spawn_with(world:find("actor", "bolt"), { at = { 200, 20 }, velocity = { -45, -0.5 }, owner = right })
  end
  if tick % 5 == 1 and tick <= 21 then
    world:try_play(wrestler, world:find("move", tick < 21 and "chop" or "reach"))
  end
  for _, event in ipairs(world:step()) do
    if event.kind == "hit" then
      print(("%d %s %g combo %d"):format(tick, world:name_of("box", event.hitbox_data), event.damage, event.combo))
    elseif event.kind == "emptied" then
      print(("%d emptied %s"):format(tick, world:name_of("meter", event.meter)))
    elseif event.kind == "grabbed" or event.kind == "released" or event.kind == "recovered" then
      print(("%d %s"):format(tick, event.kind))
    end
  end
end
print("stamina " .. world:meter(wrestler, world:find("meter", "stamina")))
print("checksum " .. world:checksum())
