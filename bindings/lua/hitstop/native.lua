-- The C library, and its statuses as errors.

local ffi = require("ffi")
local declarations = require("hitstop.generated.declarations")

local C = require("hitstop.library")
local OK = declarations.enumerations.HsStatus.ok

local native = { C = C }

---Raises an error at the place in the game that called into this library.
---@param message string
function native.fail(message)
  local directory = debug.getinfo(1, "S").source:match("^(.*)native%.lua$") or "@"
  local level = 2
  while debug.getinfo(level, "S") and debug.getinfo(level, "S").source:sub(1, #directory) == directory do
    level = level + 1
  end
  error("hitstop: " .. message, level)
end

---@param status integer
function native.check(status)
  if status ~= OK then
    local capacity = C.hs_last_error(nil, 0)
    local message = ffi.new("char[?]", capacity)
    C.hs_last_error(message, capacity)
    native.fail(ffi.string(message))
  end
end

---Frees an object's handle now, if that has not been done.
---@param object { handle: ffi.cdata*? }
---@param free function
function native.free(object, free)
  if object.handle then
    free(ffi.gc(object.handle, nil))
    object.handle = nil
  end
end

return native
