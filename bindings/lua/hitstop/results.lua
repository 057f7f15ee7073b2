-- Room for what calls give. `results.HsEvent` is the shared buffer for that C type, whose items are copied into new
-- tables. A table that the game gives again and again has a buffer of its own, and only shows what is in that.

local ffi = require("ffi")
local declarations = require("hitstop.generated.declarations")
local native = require("hitstop.native")
local readers = require("hitstop.readers")
local views = require("hitstop.views")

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
---@field read hitstop.Reader|false # Gives an item as a new value.
---@field metatable metatable|false # That of a view of an item, if that is a struct.
---@field is_single boolean # It is that of one view, and not of a list.
---@field is_written boolean # The game has written in one of its views.
---@field views hitstop.View[] # All that its list has had, which outlast a short one.
---@field lists table<table, hitstop.Buffer> # Of a shared buffer, that of each list of the game's.
local Buffer = {}
local buffer_metatable = { __index = Buffer }

---@param like { type: ffi.ctype*, size: integer, read: hitstop.Reader|false, metatable: metatable|false }
---@return hitstop.Buffer
local function new_buffer(like)
  local count = ffi.new("size_t[1]")
  local buffer = setmetatable({
    type = like.type,
    size = like.size,
    read = like.read,
    metatable = like.metatable,
    count = count,
    count_words = ffi.cast("uint32_t *", count),
    is_single = false,
    is_written = false,
    views = {},
  }, buffer_metatable)
  buffer:reserve(1)
  return buffer
end

---@param into any
local function check_table(into)
  if type(into) ~= "table" then
    native.fail("`into` must be a table, not " .. tostring(into))
  end
end

---The buffer to have a call write one struct in.
---@param into? table
---@return hitstop.Buffer
function Buffer:for_one(into)
  if not into then
    return self
  elseif getmetatable(into) ~= self.metatable or not into[1].is_single then
    check_table(into)
    views.open(into, new_buffer(self), 0)
    into[1].is_single = true
  end
  return into[1]
end

---The buffer to have a call write a list in.
---@param into? table
---@return hitstop.Buffer
function Buffer:for_list(into)
  if into and not self.lists[into] then
    check_table(into)
    self.lists[into] = new_buffer(self)
  end
  return self.lists[into] or self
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
---@param into? table # What was given to `for_one`.
---@return any
function Buffer:one(into)
  if not into then
    return self.read(self.words, self.floats, self.bytes, 0)
  elseif self.is_written then
    self.is_written = false
    views.clear(into)
  end
  return into
end

---@param into? table # What was given to `for_list`.
---@return any[]
function Buffer:list(into)
  local list, count = into or {}, self.count_words[0]
  if self.is_written then
    self.is_written = false
    for _, view in ipairs(self.views) do
      views.clear(view)
    end
  end
  for index = 1, count do
    if into and self.metatable then
      self.views[index] = self.views[index] or views.open({}, self, index - 1)
      list[index] = self.views[index]
    else
      list[index] = self.read(self.words, self.floats, self.bytes, (index - 1) * self.size / 4)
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
    local item = C_TYPES[kind] or kind
    local buffer = new_buffer({
      type = ffi.typeof(item .. "[?]"),
      size = assert(ffi.sizeof(item)),
      read = kind ~= "u8" and kind ~= "c_char" and readers.whole(kind),
      metatable = declarations.structs[kind] ~= nil and views.metatable(kind),
    })
    buffer.lists = setmetatable({}, { __mode = "k" })
    results[kind] = buffer
    return buffer
  end,
})
