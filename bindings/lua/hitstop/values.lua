-- Lua values to C, by the name of the C type. Nothing is converted with loss, and no key is passed over. Each
-- parameter has a struct that is written again and again, so only lists make garbage.

local ffi = require("ffi")
local declarations = require("hitstop.generated.declarations")
local ids = require("hitstop.ids")
local native = require("hitstop.native")

local enumerations, structs = declarations.enumerations, declarations.structs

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
local C_TYPES = { f32 = "float", u32 = "uint32_t" }
local AXES = { "x", "y", "z", x = "x", y = "y", z = "z" }
local uint64 = ffi.typeof("uint64_t")

---What an error calls a value: the name of a parameter, or the number of keys in `path` that lead to it. So the name
---is put together only for an error.
---@alias hitstop.Place string|integer

---@type (string|integer)[]
local path = {}

---@param place hitstop.Place
---@param key string|integer
---@return integer
local function inside(place, key)
  if type(place) == "string" then
    path[1], place = place, 1
  end
  path[place + 1] = key
  return place + 1
end

---@param place hitstop.Place
---@return string
local function name_of(place)
  if type(place) == "string" then
    return place
  end
  local name = tostring(path[1])
  for index = 2, place do
    name = name .. (type(path[index]) == "number" and "[%d]" or ".%s"):format(path[index])
  end
  return name
end

---@param place hitstop.Place
---@param wanted string
---@param value any
---@return any never
local function refuse(place, wanted, value)
  return native.fail(("`%s` must be %s, not %s"):format(name_of(place), wanted, tostring(value)))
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

---@param place hitstop.Place
---@param key any
---@param kind string
---@return any never
local function refuse_key(place, key, kind)
  local keys = keys_of(structs[kind].fields)
  return native.fail(("`%s` has no key `%s`: its keys are %s"):format(name_of(place), tostring(key), keys))
end

---For each C type, gives what C takes for a value. A struct is valid until the next for a parameter of the same name.
---@type table<string, fun(value: any, place: hitstop.Place): any>
local to_c = {}

for kind, numbers in pairs(enumerations) do
  to_c[kind] = function(value, place)
    return numbers[value] or refuse(place, "one of " .. keys_of(numbers), value)
  end
end

for kind, range in pairs(RANGES) do
  local least, most, by_name = range[1], range[2], to_c[kind]
  to_c[kind] = function(value, place)
    if type(value) == "number" and value % 1 == 0 and value >= least and value <= most then
      return value
    elseif kind == "u64" and ffi.istype(uint64, value) then
      return value
    elseif by_name then
      return by_name(value, place)
    end
    refuse(place, ("a whole number from %.0f to %.0f"):format(least, most), value)
  end
end

for kind, wanted in pairs(PLAIN) do
  to_c[kind] = function(value, place)
    if type(value) ~= wanted then
      refuse(place, "a " .. wanted, value)
    end
    return value
  end
end

for kind, bits_of in pairs(ids.bits) do
  to_c[kind] = function(value, place)
    return value == nil and 0 or bits_of(value) or refuse(place, "an id of the kind " .. kind:sub(3), value)
  end
end

function to_c.c_char(value, place)
  if type(value) ~= "string" or value:find("\0", 1, true) then
    refuse(place, "text with no zero byte", type(value) == "string" and "text with one" or value)
  end
  return value
end

---@type table<ffi.cdata*, table<string|integer, ffi.cdata*>>
local members = setmetatable({}, { __mode = "k" })

---A struct in a struct or an array. Each `parent[key]` is a new object, so the first is kept.
---@param parent ffi.cdata*
---@param key string|integer
---@return ffi.cdata*
local function member(parent, key)
  local known = members[parent] or {}
  members[parent], known[key] = known, known[key] or parent[key]
  return known[key]
end

---@param meter any
---@param place hitstop.Place
local function check_meter(meter, place)
  if type(meter) ~= "number" or meter % 1 ~= 0 or meter < 0 or meter > RANGES.u32[2] then
    refuse(place, "keyed by the numbers of meters", meter)
  end
end

---@type integer[]
local meters = {}

---The keys of a table by meter, in order, so that every run gives C the same. They hold until the next call.
---@param map any
---@param place hitstop.Place
---@return integer[]
local function meters_of(map, place)
  if type(map) ~= "table" then
    refuse(place, "a table by meter", map)
  end
  for index = #meters, 1, -1 do
    meters[index] = nil
  end
  for meter in pairs(map) do
    check_meter(meter, place)
    meters[#meters + 1] = meter
  end
  table.sort(meters)
  return meters
end

---What fills each struct that the game gives in a form of Lua's own.
---@type table<string, fun(target: any, value: any, place: hitstop.Place)>
local plain_forms = {}

function plain_forms.HsMeterAmounts(target, map, place)
  local numbers, amounts = member(target, "meters"), member(target, "amounts")
  local keys, room = meters_of(map, place), ffi.sizeof(numbers) / 4
  if #keys > room then
    refuse(place, ("a table of at most %d meters"):format(room), #keys)
  end
  target.count = #keys
  for index, meter in ipairs(keys) do
    numbers[index - 1], amounts[index - 1] = meter, to_c.f32(map[meter], inside(place, meter))
  end
end

function plain_forms.HsStun(target, stun, place)
  if type(stun) == "number" then
    target.kind, target.ticks = enumerations.HsStunKind.ticks, to_c.u32(stun, place)
  elseif stun == "landed" or stun == "move" then
    target.kind = enumerations.HsStunKind[stun]
  else
    refuse(place, 'a number of ticks, "landed" or "move"', stun)
  end
end

function plain_forms.HsVec(target, vector, place)
  if type(vector) ~= "table" then
    refuse(place, "a table", vector)
  end
  for key, number in pairs(vector) do
    local axis = AXES[key] or refuse_key(place, key, "HsVec")
    target[axis] = type(number) == "number" and number or refuse(inside(place, axis), "a number", number)
  end
end

---@type fun(target: any, kind: string, value: any, place: hitstop.Place, kept: ffi.cdata*[])
local write

---@param target any # An array or a struct.
---@param key integer|string
---@param kind string
---@param value any
---@param place hitstop.Place
---@param kept ffi.cdata*[] # The arrays that the outermost struct points to, which must live as long as it is used.
local function assign(target, key, kind, value, place, kept)
  if plain_forms[kind] or structs[kind] then
    write(member(target, key), kind, value, place, kept)
  else
    target[key] = to_c[kind](value, place)
  end
end

---@param list any
---@param place hitstop.Place
---@return integer
local function length_of(list, place)
  if type(list) ~= "table" then
    refuse(place, "a list", list)
  end
  local length = 0
  for _ in pairs(list) do
    length = length + 1
  end
  return length == #list and length or refuse(place, "a list", list)
end

---@param kind string
---@param list any
---@param place hitstop.Place
---@param kept ffi.cdata*[]
---@return ffi.cdata*
local function array(kind, list, place, kept)
  local items = ffi.new((C_TYPES[kind] or kind) .. "[?]", length_of(list, place))
  for index, item in ipairs(list) do
    assign(items, index - 1, kind, item, inside(place, index), kept)
  end
  kept[#kept + 1] = items
  return items
end

---An actor's meters, from a table by number.
---@param map any
---@param place hitstop.Place
---@param kept ffi.cdata*[]
---@return ffi.cdata* items
---@return integer count
local function meter_array(map, place, kept)
  local keys = { unpack(meters_of(map, place)) }
  local items = ffi.new("HsMeter[?]", #keys)
  for index, meter in ipairs(keys) do
    write(items[index - 1], "HsMeter", map[meter], inside(place, meter), kept)
    items[index - 1].number = meter
  end
  kept[#kept + 1] = items
  return items, #keys
end

---A polygon's vertices, as x, y, x, y..., or a hull's, with z too.
---@param target ffi.cdata*
---@param room integer
---@param width integer # The numbers of each vertex.
---@param numbers any
---@param place hitstop.Place
---@return integer vertices
local function write_vertices(target, room, width, numbers, place)
  local length = length_of(numbers, place)
  if length > room or length % width ~= 0 then
    refuse(place, ("%d numbers for each vertex, and at most %d in all"):format(width, room), length .. " numbers")
  end
  for index = 1, length do
    target[index - 1] = to_c.f32(numbers[index], place)
  end
  return length / width
end

---@type table<string, integer>
local sizes = {}
for kind in pairs(structs) do
  sizes[kind] = assert(ffi.sizeof(kind))
end

function write(target, kind, value, place, kept)
  local struct = structs[kind]
  if struct and struct.init then
    native.check(native.C[struct.init](target, sizes[kind]))
  elseif struct then
    ffi.fill(target, sizes[kind])
  end
  if plain_forms[kind] then
    return plain_forms[kind](target, value, place)
  elseif kind == "HsRotation" and type(value) == "number" then
    target.degrees = value
    return
  elseif type(value) ~= "table" then
    refuse(place, "a table", value)
  elseif kind == "HsEvent" then
    target.struct_size = sizes[kind]
  end
  for name, item in pairs(value) do
    local field, inner = struct.fields[name] or refuse_key(place, name, kind), inside(place, name)
    if field.length then
      local width = value.kind == "hull" and 3 or 2
      target[field.count] = write_vertices(member(target, name), field.length, width, item, inner)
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

for kind in pairs(structs) do
  ---@type table<hitstop.Place, { struct: ffi.cdata*, kept: ffi.cdata*[] }>
  local by_parameter = {}
  to_c[kind] = function(value, place)
    local room = by_parameter[place] or { struct = ffi.new(kind), kept = {} }
    by_parameter[place], room.kept = room, room.kept[1] and {} or room.kept
    write(room.struct, kind, value, place, room.kept)
    return room.struct
  end
end

local values = { to_c = to_c }

local vector = ffi.new("HsVec") --[[@as any]]

---A vector from a table, or from its two or three numbers.
---@param x any
---@param y any
---@param z any
---@param place string
---@return ffi.cdata*
function values.vector(x, y, z, place)
  if type(x) ~= "number" then
    return to_c.HsVec(x, place)
  end
  z = z or 0
  if type(y) ~= "number" or type(z) ~= "number" then
    to_c.f32(y, "y")
    to_c.f32(z, "z")
  end
  vector.x, vector.y, vector.z = x, y, z
  return vector
end

---@type table<string, { items: ffi.cdata*, capacity: integer, kept: ffi.cdata*[] }>
local arrays = {}

---An array of items that have no pointers. It is valid until the next of its kind.
---@param kind string
---@param list any[]
---@param place string
---@return ffi.cdata*
function values.array(kind, list, place)
  local length, room = length_of(list, place), arrays[kind]
  if not room or room.capacity < length then
    room = { items = ffi.new((C_TYPES[kind] or kind) .. "[?]", length), capacity = length, kept = {} }
    arrays[kind] = room
  end
  for index = 1, length do
    assign(room.items, index - 1, kind, list[index], inside(place, index), room.kept)
  end
  return room.items
end

return values
