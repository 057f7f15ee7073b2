-- Run as a folder and as a `.love` archive, with the wrapper and the importers' test cases, `imports`, copied in.

local hitstop = require("hitstop")

local cases = love.filesystem.getDirectoryItems("imports")
assert(#cases >= 30)
for _, case in ipairs(cases) do
  local file = hitstop.open("imports/" .. case .. "/case.toml")
  local world = hitstop.world_for_file(file)
  local empty = world:definitions_hash()
  world:load_file(file)
  world:add_level_file(file)
  assert(#file:paths() >= 2 and (world:definitions_hash() ~= empty or #world:level_shapes() > 0), case)
end

local opened, message = pcall(hitstop.open, "imports/lost.toml")
assert(not opened and tostring(message):find("lost.toml: cannot read the file", 1, true), tostring(message))
love.event.quit()
