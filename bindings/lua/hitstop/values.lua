-- Lua values to C and back, by the name of the C type. Nothing is converted with loss, and no key is passed over.

local bit = require("bit")
local ffi = require("ffi")
local declarations = require("hitstop.generated.declarations")
local native = require("hitstop.native")

local ids, enumerations, structs = declarations.ids, declarations.enumerations, declarations.structs

local EXACT = 2 ^ 53
local RANGES = {
  u16 = { 0, 2 ^ 16 - 1 },
  u32 = { 0, 2 ^ 32 - 1 },
  i32 = { -2 ^ 31, 2 ^ 31 - 1 },
  u64 = { 0, EXACT },
  usize = { 0, EXACT },
  HsTile = { 0, 255 },
}
local PLAIN = { f32 = "number", bool = "boolean", HsToggle = "boolean" }
local C_TYPES = { f32 = "float" }
local AXES = { "x", "y", "z" }
local uint64 = ffi.typeof("uint64_t")

---@type table<string, table<integer, string>>
local names = {}
for enumeration, numbers in pairs(enumerations) do
  names[enumeration] = {}
  for name, number in pairs(numbers) do
    names[enumeration][number] = name
  end
end

---The arrays that each struct points to, which must live as long as it does.
---@type table<ffi.cdata*, ffi.cdata*[]>
local anchors = setmetatable({}, { __mode = "k" })

local values = {}

---@param place string
---@param wanted string
---@param value any
local function refuse(place, wanted, value)
  native.fail(("`%s` must be %s, not %s"):format(place, wanted, tostring(value)))
end

---@param map table<string, any>
---@return string
local function keys_of(map)
  local keys = {}
  for key in pairs(map) do
    keys[#keys + 1] = key
  end
  table.sort(keys)
  return table.concat(keys, ", ")
end

---@param kind string
---@param value any
---@param place string
---@return any
local function scalar(kind, value, place)
  local range = RANGES[kind]
  if PLAIN[kind] then
    if type(value) == PLAIN[kind] then
      return value
    end
    refuse(place, "a " .. PLAIN[kind], value)
  elseif ids[kind] then
    if value == nil then
      return 0
    end
    local high, low = tostring(value):match("^" .. ids[kind] .. "(%x%x%x%x%x%x%x%x)(%x%x%x%x%x%x%x%x)$")
    if high then
      return uint64(tonumber(high, 16)) * 2 ^ 32 + tonumber(low, 16)
    end
    refuse(place, "an id of the kind " .. kind:sub(3), value)
  elseif kind == "c_char" then
    if type(value) == "string" and not value:find("\0", 1, true) then
      return value
    end
    refuse(place, "text with no zero byte", type(value) == "string" and "text with one" or value)
  elseif range and type(value) == "number" and value % 1 == 0 and value >= range[1] and value <= range[2] then
    return value
  elseif kind == "u64" and ffi.istype(uint64, value) then
    return value
  elseif enumerations[kind] then
    return enumerations[kind][value] or refuse(place, "one of " .. keys_of(enumerations[kind]), value)
  else
    refuse(place, ("a whole number from %.0f to %.0f"):format(range[1], range[2]), value)
  end
end

---The keys of a table by meter, in order, so that every run gives C the same.
---@param map any
---@param place string
---@return integer[]
local function meters_of(map, place)
  if type(map) ~= "table" then
    refuse(place, "a table by meter", map)
  end
  local meters = {}
  for meter in pairs(map) do
    if type(meter) ~= "number" or meter % 1 ~= 0 or meter < 0 or meter > RANGES.u32[2] then
      refuse(place, "keyed by the numbers of meters", meter)
    end
    meters[#meters + 1] = meter
  end
  table.sort(meters)
  return meters
end

---What fills each struct that the game gives in a form of Lua's own.
---@type table<string, fun(target: any, value: any, place: string)>
local plain_forms = {}

function plain_forms.HsMeterAmounts(target, map, place)
  local meters, room = meters_of(map, place), ffi.sizeof(target.meters) / ffi.sizeof("uint32_t")
  if #meters > room then
    refuse(place, ("a table of at most %d meters"):format(room), #meters)
  end
  target.count = #meters
  for index, meter in ipairs(meters) do
    target.meters[index - 1] = meter
    target.amounts[index - 1] = scalar("f32", map[meter], ("%s[%d]"):format(place, meter))
  end
end

function plain_forms.HsStun(target, stun, place)
  if type(stun) == "number" then
    target.kind, target.ticks = enumerations.HsStunKind.ticks, scalar("u32", stun, place)
  elseif stun == "landed" or stun == "move" then
    target.kind = enumerations.HsStunKind[stun]
  else
    refuse(place, 'a number of ticks, "landed" or "move"', stun)
  end
end

---@type fun(target: any, kind: string, value: any, place: string, kept: ffi.cdata*[])
local write

---@param target any # An array or a struct.
---@param key integer|string
---@param kind string
---@param value any
---@param place string
---@param kept ffi.cdata*[]
local function assign(target, key, kind, value, place, kept)
  if plain_forms[kind] then
    plain_forms[kind](target[key], value, place)
  elseif structs[kind] then
    write(target[key], kind, value, place, kept)
  else
    target[key] = scalar(kind, value, place)
  end
end

---@param list any
---@param place string
---@return integer
local function length_of(list, place)
  local length = 0
  for _ in pairs(type(list) == "table" and list or {}) do
    length = length + 1
  end
  if type(list) ~= "table" or length ~= #list then
    refuse(place, "a list", list)
  end
  return length
end

---@param kind string
---@param list any
---@param place string
---@param kept ffi.cdata*[]
---@return ffi.cdata*
local function array(kind, list, place, kept)
  local items = ffi.new((C_TYPES[kind] or kind) .. "[?]", length_of(list, place))
  for index, item in ipairs(list) do
    assign(items, index - 1, kind, item, ("%s[%d]"):format(place, index), kept)
  end
  kept[#kept + 1] = items
  return items
end

---An actor's meters, from a table by number.
---@param map any
---@param place string
---@param kept ffi.cdata*[]
---@return ffi.cdata* items
---@return integer count
local function meter_array(map, place, kept)
  local meters = meters_of(map, place)
  local items = ffi.new("HsMeter[?]", #meters)
  for index, meter in ipairs(meters) do
    write(items[index - 1], "HsMeter", map[meter], ("%s[%d]"):format(place, meter), kept)
    items[index - 1].number = meter
  end
  kept[#kept + 1] = items
  return items, #meters
end

function write(target, kind, value, place, kept)
  local struct = structs[kind]
  if kind == "HsRotation" and type(value) == "number" then
    value = { degrees = value }
  elseif type(value) ~= "table" then
    refuse(place, "a table", value)
  end
  if struct.init then
    native.check(native.C[struct.init](target, ffi.sizeof(kind)))
  elseif kind == "HsEvent" then
    target.struct_size = ffi.sizeof(kind)
  end
  for key, item in pairs(value) do
    local name = kind == "HsVec" and AXES[key] or key
    local field, inner = struct.fields[name], place .. "." .. tostring(name)
    if not field then
      native.fail(("`%s` has no key `%s`: its keys are %s"):format(place, tostring(name), keys_of(struct.fields)))
    elseif field.length then
      -- A polygon's vertices, as x, y, x, y...
      local length = length_of(item, inner)
      if length > field.length or length % 2 == 1 then
        refuse(inner, ("at most %d pairs of numbers"):format(field.length / 2), length .. " numbers")
      end
      for index = 1, length do
        target[name][index - 1] = scalar(field.type, item[index], inner)
      end
      target[field.count] = length / 2
    elseif field.type == "HsMeter" then
      target[name], target[field.count] = meter_array(item, inner, kept)
    elseif field.count then
      target[name], target[field.count] = array(field.type, item, inner, kept), #item
    elseif field.pointer then
      target[name] = array(field.type, { item }, inner, kept)
    else
      assign(target, name, field.type, item, inner, kept)
      if field.flag then
        target[field.flag] = true
      end
    end
  end
end

---@param kind string
---@param value any
---@param place string # What an error calls it.
---@return any
function values.to_c(kind, value, place)
  if not structs[kind] then
    return scalar(kind, value, place)
  end
  local target, kept = ffi.new(kind), {}
  write(target, kind, value, place, kept)
  anchors[target] = kept[1] and kept or nil
  return target
end

---An array of items that have no pointers.
---@param kind string
---@param list any[]
---@param place string
---@return ffi.cdata*
function values.array(kind, list, place)
  return array(kind, list, place, {})
end

---@param kind string
---@param value any
---@return any
function values.from_c(kind, value)
  if ids[kind] then
    return value ~= 0 and ids[kind] .. bit.tohex(value, 16) or nil
  elseif enumerations[kind] then
    return names[kind][value] or "unknown"
  elseif kind == "u64" then
    return value <= uint64(EXACT) and tonumber(value) or value
  elseif not structs[kind] then
    return value
  end
  local result = {}
  for name, field in pairs(structs[kind].fields) do
    if field.length then
      result[name] = {}
      for index = 1, 2 * value[field.count] do
        result[name][index] = value[name][index - 1]
      end
    elseif not field.flag or value[field.flag] then
      result[name] = values.from_c(field.type, value[name])
    end
  end
  return result
end

---@type table<string, hitstop.Buffer>
local buffers = {}

---What a call lists, as new tables.
---@param kind string # A struct or an id.
---@param call fun(...): integer # Given the buffer, the size of a struct, the capacity and the count.
---@return any[]
function values.list(kind, call)
  buffers[kind] = buffers[kind] or native.buffer(kind)
  local buffer, list = buffers[kind], {}
  local count = native.fill(buffer, ids[kind] and call or function(items, ...)
    return call(items, ffi.sizeof(kind), ...)
  end)
  for index = 1, count do
    list[index] = values.from_c(kind, buffer.items[index - 1])
  end
  return list
end

return values
