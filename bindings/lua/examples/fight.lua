-- A fight from a file, with a sweep, a turn and a projectile: `luajit fight.lua bindings/fight.toml`.

local hitstop = require("hitstop")

local path = assert(arg[1], "usage: fight.lua FILE")
local world = hitstop.new_world()
world:load(assert(io.open(path)):read("*a"), path)

local left = world:spawn(world:find("actor", "knight"), { 0, 0 })
local right = world:spawn(world:find("actor", "knight"), { 50, 0 })
local windmill = world:spawn(world:find("actor", "windmill"), { 0, 80 })
world:play(left, world:find("move", "slash"))

for tick = 1, 40 do
  world:set_rotation(windmill, tick * 25)
  if tick == 20 then
    world:spawn_with(world:find("actor", "bolt"), { at = { 200, 20 }, velocity = { -45, -0.5 }, owner = right })
  end
  for _, event in ipairs(world:step()) do
    if event.kind == "hit" then
      print(("%d %s %g"):format(tick, world:name_of("box", event.hitbox_data), event.damage))
    end
  end
end
print("checksum " .. world:checksum())
