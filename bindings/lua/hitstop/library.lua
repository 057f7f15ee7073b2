-- Finds the shared library, and checks that it is of this wrapper's release.

local ffi = require("ffi")
local declarations = require("hitstop.generated.declarations")

local FILES = { Windows = "hitstop_c.dll", OSX = "libhitstop_c.dylib" }

---Where a game may have put it. No system loads a library from inside an archive, so the last is beside a `.love`.
---@return string[]
local function folders()
  local wrapper = debug.getinfo(1, "S").source:match("^@(.*)library%.lua$") or ""
  if love and love.filesystem then
    return { love.filesystem.getSource() .. "/" .. wrapper, love.filesystem.getSourceBaseDirectory() .. "/" }
  end
  return { wrapper }
end

---@return string
local function path()
  for _, folder in ipairs(folders()) do
    local candidate = folder .. (FILES[ffi.os] or "libhitstop_c.so")
    local file = io.open(candidate, "rb")
    if file then
      file:close()
      return candidate
    end
  end
  -- The system looks for it.
  return "hitstop_c"
end

---@param version integer
---@return string
local function release(version)
  return ("%d.%d"):format(math.floor(version / 65536), version % 65536)
end

local C = ffi.load(path())
if C.hs_version() ~= declarations.version then
  local message = "hitstop: the library `%s` is of release %s, but this wrapper is of %s"
  error(message:format(path(), release(C.hs_version()), release(declarations.version)), 0)
end
return C
