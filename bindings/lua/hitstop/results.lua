-- Room for what calls give. `results.HsEvent` is the buffer for that C type, which is made once and lasts for ever.

local ffi = require("ffi")
local declarations = require("hitstop.generated.declarations")
local native = require("hitstop.native")
local readers = require("hitstop.readers")

local C_TYPES = { u8 = "uint8_t", u32 = "uint32_t", u64 = "uint64_t", f32 = "float", c_char = "char" }
local SHORT_BUFFER = declarations.enumerations.HsStatus.short_buffer

---@class hitstop.Buffer
---@field type ffi.ctype*
---@field size integer # Of an item, in bytes.
---@field capacity integer
---@field items ffi.cdata*
---@field count ffi.cdata* # Where a call puts the length of its list.
---@field count_words ffi.cdata* # The same, whose first word can be read with no garbage.
---@field words ffi.cdata*
---@field floats ffi.cdata*
---@field bytes ffi.cdata*
---@field new hitstop.Reader|false
---@field reusing hitstop.Reader|false
local Buffer = {}
local metatable = { __index = Buffer }

---For each list that the game gives again and again, all the tables that it has held, which outlast a short one.
---@type table<table, table[]>
local spares = setmetatable({}, { __mode = "k" })

---@param into any
local function check_reusable(into)
  if type(into) ~= "table" then
    native.fail("`into` must be a table, not " .. tostring(into))
  end
end

---@param capacity integer
function Buffer:reserve(capacity)
  self.capacity, self.items = capacity, ffi.new(self.type, capacity)
  self.words, self.floats = ffi.cast("uint32_t *", self.items), ffi.cast("float *", self.items)
  self.bytes = ffi.cast("uint8_t *", self.items)
end

---Whether the call that gave this status wrote its whole list. If not, there is now room: call it again.
---@param status integer
---@return boolean
function Buffer:holds(status)
  if status == SHORT_BUFFER then
    self:reserve(2 * self.count_words[0])
    return false
  end
  native.check(status)
  return true
end

---The first item.
---@param into? table # For a struct, a table to fill in place of a new one.
---@return any
function Buffer:one(into)
  if into then
    check_reusable(into)
    return self.reusing(self.words, self.floats, self.bytes, 0, into)
  end
  return self.new(self.words, self.floats, self.bytes, 0)
end

---@param into? table # A list to fill in place of a new one.
---@return any[]
function Buffer:list(into)
  local list, count, stride = into or {}, self.count_words[0], self.size / 4
  check_reusable(list)
  local words, floats, bytes = self.words, self.floats, self.bytes
  if into and self.reusing then
    local read, tables = self.reusing --[[@as hitstop.Reader]], spares[into] or {}
    spares[into] = tables
    for index = 1, count do
      tables[index] = read(words, floats, bytes, (index - 1) * stride, tables[index] or {})
      list[index] = tables[index]
    end
  else
    for index = 1, count do
      list[index] = self.new(words, floats, bytes, (index - 1) * stride)
    end
  end
  for index = #list, count + 1, -1 do
    list[index] = nil
  end
  return list
end

---Without its closing zero.
---@return string
function Buffer:text()
  return ffi.string(self.items, self.count_words[0] - 1)
end

---@type table<string, hitstop.Buffer>
return setmetatable({}, {
  __index = function(results, kind)
    local item, count = C_TYPES[kind] or kind, ffi.new("size_t[1]")
    local buffer = setmetatable({
      type = ffi.typeof(item .. "[?]"),
      size = ffi.sizeof(item),
      count = count,
      count_words = ffi.cast("uint32_t *", count),
      new = kind ~= "u8" and kind ~= "c_char" and readers.new(kind),
      reusing = declarations.structs[kind] ~= nil and readers.reusing(kind),
    }, metatable)
    buffer:reserve(1)
    results[kind] = buffer
    return buffer
  end,
})
