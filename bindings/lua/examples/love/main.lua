-- A knight and a dummy. The arrows walk, and space slashes.
-- `love DIRECTORY --screenshot FILE` slashes, writes a picture of the hit, and quits.

local hitstop = require("hitstop")

local TICK, ZOOM = 1 / 60, 4
local COLORS = { hit = { 1, 0.35, 0.3 }, hurt = { 0.35, 0.65, 1 }, solid = { 0.55, 0.55, 0.6 } }

local world = hitstop.new_world({ y_down = true })
world:add_terrain(hitstop.rect(0, 76, 180, 90), false, 0)

local fighter = world:define_actor({
  health = 100,
  boxes = {
    { shape = hitstop.capsule({ 0, -7 }, { 0, -20 }, 7) },
    { shape = hitstop.circle(0, -32, 5), multiplier = 2 },
    { role = "push", shape = hitstop.rect(-7, -28, 7, 0) },
  },
  mover = { min = { -7, -36 }, max = { 7, 0 }, gravity = 0.3, friction = { 0.2, 0 } },
})
local slash = world:define_move({
  frames = 18,
  keys = {
    { bone = 0, frame = 3, pose = { at = { 4, -18 }, rotation = -100 } },
    { bone = 0, frame = 9, pose = { at = { 4, -18 }, rotation = 30 } },
  },
  hitboxes = {
    {
      shape = hitstop.capsule({ 4, 0 }, { 38, 0 }, 1.5), bone = 0, first_frame = 3, last_frame = 9, sweep = true,
      damage = 12, knockback = { 3, -2 }, attacker_hitstop = 8, victim_hitstop = 8,
    },
  },
})

local knight, dummy = world:spawn(fighter, { 70, 76 }), world:spawn(fighter, { 104, 76 })
local last_hit ---@type hitstop.Event?
local screenshot ---@type string?
local time = 0

---@param arguments string[]
function love.load(arguments)
  screenshot = arguments[1] == "--screenshot" and arguments[2] or nil
end

local function tick()
  local walk = (love.keyboard.isDown("right") and 1 or 0) - (love.keyboard.isDown("left") and 1 or 0)
  local state = world:actor_status(knight)
  if not state.playing and (screenshot or love.keyboard.isDown("space")) then
    world:play(knight, slash)
  elseif not state.playing and walk ~= 0 then
    world:set_facing(knight, walk > 0 and "right" or "left")
    world:set_velocity(knight, { 1.5 * walk, state.velocity.y })
  end

  for _, event in ipairs(world:step()) do
    if event.kind == "hit" then
      last_hit = event
      world:set_velocity(event.victim, event.knockback)
    elseif event.kind == "died" then
      world:revive(event.victim)
    end
  end
end

---@param seconds number
function love.update(seconds)
  time = math.min(time + seconds, screenshot and TICK or 5 * TICK)
  while time >= TICK do
    time = time - TICK
    tick()
  end
end

---@param boxes hitstop.PlacedBox[]
local function draw_boxes(boxes)
  for _, box in ipairs(boxes) do
    if COLORS[box.role] then
      love.graphics.setColor(COLORS[box.role])
      love.graphics.polygon("fill", hitstop.outline(box.shape))
    end
  end
end

function love.draw()
  love.graphics.clear(0.09, 0.1, 0.13)
  local state = world:actor_status(dummy)
  love.graphics.print(("Arrows walk, space slashes. The dummy has %g health."):format(state.health), 8, 8)
  love.graphics.scale(ZOOM)
  draw_boxes(world:level_shapes())
  draw_boxes(world:boxes())
  love.graphics.setColor(1, 1, 1)
  if last_hit and state.frozen_ticks > 0 then
    love.graphics.circle("fill", last_hit.point.x, last_hit.point.y, 3, 16)
    if screenshot then
      love.graphics.captureScreenshot(function(picture)
        local file = assert(io.open(screenshot, "wb"))
        assert(file:write(picture:encode("png"):getString()))
        assert(file:close())
        love.event.quit()
      end)
    end
  end
end
