-- Ids as strings, such as "ActorId:0000000100000007", and back.
--
-- A 64-bit number is an object in LuaJIT, and text takes long to make or to read, so each id is converted once. The
-- tables that remember them are weak, so an id that is no longer used costs nothing.

local bit = require("bit")
local ffi = require("ffi")
local declarations = require("hitstop.generated.declarations")

local uint64 = ffi.typeof("uint64_t")
local WEAK_VALUES = { __mode = "v" }

local ids = {}

---@param low integer
---@param high integer
---@return ffi.cdata*
function ids.join(low, high)
  return uint64(high) * 2 ^ 32 + low
end

---@param kind string # Such as "HsActorId".
---@param low integer
---@param high integer
---@return string?
function ids.format(kind, low, high)
  if low == 0 and high == 0 then
    return nil
  end
  return declarations.ids[kind] .. bit.tohex(high) .. bit.tohex(low)
end

---For each kind, gives the id that has these two halves, or `nil` for 0.
---@type table<string, fun(low: integer, high: integer): string?>
ids.text = {}

---For each kind, gives the number for C, or `nil` if the value is no such id.
---@type table<string, fun(value: any): ffi.cdata*?>
ids.bits = {}

for kind, prefix in pairs(declarations.ids) do
  -- The low half is a slot, which is used again, and the high half says which use.
  ---@type table<integer, { high: integer, text: string? }>
  local by_slot = setmetatable({}, WEAK_VALUES)
  ids.text[kind] = function(low, high)
    local known = by_slot[low]
    if not known then
      known = { high = high, text = ids.format(kind, low, high) }
      by_slot[low] = known
    elseif known.high ~= high then
      known.high, known.text = high, ids.format(kind, low, high)
    end
    return known.text
  end

  ---@type table<string, ffi.cdata*>
  local by_text = setmetatable({}, WEAK_VALUES)
  local pattern = "^" .. prefix .. "(%x%x%x%x%x%x%x%x)(%x%x%x%x%x%x%x%x)$"
  ids.bits[kind] = function(value)
    local bits = by_text[value]
    if not bits and type(value) == "string" then
      local high, low = value:match(pattern)
      bits = high and ids.join(tonumber(low, 16), tonumber(high, 16))
      by_text[value] = bits
    end
    return bits
  end
end

return ids
