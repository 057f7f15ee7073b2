-- The C library, and its statuses as errors.

local ffi = require("ffi")
local declarations = require("hitstop.generated.declarations")

local C = ffi.load("hitstop_c")
local statuses = declarations.enumerations.HsStatus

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
  if status ~= statuses.ok then
    local capacity = C.hs_last_error(nil, 0)
    local message = ffi.new("char[?]", capacity)
    C.hs_last_error(message, capacity)
    native.fail(ffi.string(message))
  end
end

---@type table<string, ffi.cdata*>
local results = {}

---Room for one value that a call gives, which lasts for ever. To read a struct in an array gives a reference, and
---that does not keep the array alive: the collector could free a new one while its fields are being read.
---@param item string # A C type.
---@return ffi.cdata*
function native.result(item)
  results[item] = results[item] or ffi.new(item .. "[1]")
  return results[item]
end

local count = ffi.new("size_t[1]")

---@class hitstop.Buffer
---@field type ffi.ctype*
---@field capacity integer
---@field items? ffi.cdata*

---@param item string # A C type.
---@return hitstop.Buffer
function native.buffer(item)
  return { type = ffi.typeof(item .. "[?]"), capacity = 0 }
end

---Has a call fill a buffer, which grows until all fits.
---@param buffer hitstop.Buffer
---@param call fun(items: ffi.cdata*?, capacity: integer, count: ffi.cdata*): integer
---@return integer count
function native.fill(buffer, call)
  local status = call(buffer.items, buffer.capacity, count)
  if status == statuses.short_buffer then
    buffer.capacity = 2 * tonumber(count[0])
    buffer.items = ffi.new(buffer.type, buffer.capacity)
    status = call(buffer.items, buffer.capacity, count)
  end
  native.check(status)
  return tonumber(count[0]) --[[@as integer]]
end

local characters = native.buffer("char")

---@param call fun(text: ffi.cdata*?, capacity: integer, count: ffi.cdata*): integer
---@return string
function native.text(call)
  local length = native.fill(characters, call) - 1
  return ffi.string(characters.items, length)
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
