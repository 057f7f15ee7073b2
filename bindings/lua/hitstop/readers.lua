-- A function for each C type that reads it into Lua's values, made from its layout when it is first needed.
--
-- To read a 64-bit field, or a struct in a struct, makes garbage unless the code is compiled, and LÖVE turns the
-- compiler off on some platforms. So a reader sees only three flat arrays over the same memory: `words`, `floats` and
-- `bytes`. Its value starts at the word `at`.

local ffi = require("ffi")
local declarations = require("hitstop.generated.declarations")
local ids = require("hitstop.ids")

local enumerations, structs = declarations.enumerations, declarations.structs

assert(ffi.abi("le"), "hitstop: the wrapper needs a little-endian processor")

local PLAIN = {
  bool = "bytes[4 * at + %d] ~= 0",
  f32 = "floats[at + %d]",
  u32 = "words[at + %d]",
  i32 = "tobit(words[at + %d])",
}

---@type table<integer, table<integer, ffi.cdata*>>
local large = setmetatable({}, { __mode = "v" })

---All that a reader can call.
local scope = { ids = ids.text, names = {}, tobit = require("bit").tobit }

for kind, numbers in pairs(enumerations) do
  scope.names[kind] = {}
  for name, number in pairs(numbers) do
    scope.names[kind][number] = name
  end
end

---A number up to 2^53, and a `uint64_t` beyond.
---@param low integer
---@param high integer
---@return integer|ffi.cdata*
function scope.u64(low, high)
  if high < 2 ^ 21 or high == 2 ^ 21 and low == 0 then
    return high * 2 ^ 32 + low
  end
  local known = large[high] or {}
  large[high], known[low] = known, known[low] or ids.join(low, high)
  return known[low]
end

---Has a list hold the floats from `at` on.
---@param list number[]
---@param floats ffi.cdata*
---@param at integer
---@param count integer
---@return number[]
function scope.fill(list, floats, at, count)
  for index = 1, math.max(count, #list) do
    list[index] = index <= count and floats[at + index - 1] or nil
  end
  return list
end

---@class hitstop.Member
---@field name string
---@field kind string
---@field offset integer # In bytes, from the start of the outermost struct.
---@field flag? integer # The offset of the flag without which it is `nil`.
---@field count? integer # For the coordinates of points, the offset of how many points there are.
---@field start? integer # The offset of its struct, which for a shape begins with its kind.

---@param kind string
---@param start integer
---@return hitstop.Member[]
local function members_of(kind, start)
  local function offset(name)
    return name and start + ffi.offsetof(kind, name)
  end
  local members = {}
  for name, field in pairs(structs[kind].fields) do
    if not field.pointer then
      local flag, count = offset(field.flag), offset(field.count)
      members[#members + 1] =
        { name = name, kind = field.type, offset = offset(name), flag = flag, count = count, start = start }
    end
  end
  table.sort(members, function(a, b) return a.offset < b.offset end)
  return members
end

---The source of an expression for a new value.
---@param member hitstop.Member
---@param list? string # For coordinates, the source of the table that takes them.
---@return string
local function expression(member, list)
  local kind, word = member.kind, member.offset / 4
  local halves = ("words[at + %d], words[at + %d]"):format(word, word + 1)
  local value
  if member.count then
    local width = ("(words[at + %d] == %d and 3 or 2)"):format(member.start / 4, enumerations.HsShapeKind.hull)
    value = ("fill(%s, floats, at + %d, %s * words[at + %d])"):format(list or "{}", word, width, member.count / 4)
  elseif structs[kind] then
    local fields = {}
    for index, inner in ipairs(members_of(kind, member.offset)) do
      fields[index] = ("[%q] = %s"):format(inner.name, expression(inner))
    end
    value = "{ " .. table.concat(fields, ", ") .. " }"
  elseif ids.text[kind] then
    value = ("ids.%s(%s)"):format(kind, halves)
  elseif enumerations[kind] then
    local number = ffi.sizeof(kind) == 1 and "bytes[4 * at + " .. member.offset .. "]" or PLAIN.u32:format(word)
    value = ("names.%s[%s] or 'unknown'"):format(kind, number)
  elseif kind == "u64" then
    value = ("u64(%s)"):format(halves)
  else
    value = assert(PLAIN[kind], kind):format(kind == "bool" and member.offset or word)
  end
  return member.flag and ("%s and (%s) or nil"):format(PLAIN.bool:format(member.flag), value) or value
end

---The source of statements that fill the table `into` with a struct.
---@param struct hitstop.Member
---@return string
local function assignments(struct)
  local lines = {}
  for index, member in ipairs(members_of(struct.kind, struct.offset)) do
    local field = ("into[%q]"):format(member.name)
    if structs[member.kind] and not member.flag then
      lines[index] = ("do local into = %s\n%s\nend"):format(field, assignments(member))
    else
      lines[index] = ("%s = %s"):format(field, expression(member, field))
    end
  end
  return table.concat(lines, "\n")
end

---@alias hitstop.Reader fun(words: ffi.cdata*, floats: ffi.cdata*, bytes: ffi.cdata*, at: integer, into: table?): any

---@param member hitstop.Member
---@param before? string # Statements to run first.
---@return hitstop.Reader
local function compile(member, before)
  local form = "return function(words, floats, bytes, at, into)\n%s\nlocal value = %s\nreturn value\nend"
  local source = form:format(before or "", expression(member))
  return setfenv(assert(loadstring(source, "=hitstop: " .. member.name)), scope)()
end

local readers = {}

---Gives a new value.
---@param kind string
---@return hitstop.Reader
function readers.whole(kind)
  return compile({ name = kind, kind = kind, offset = 0 })
end

---By name, what reads each field of a struct. That of an inner struct fills `into`, if given what it gave before.
---@param kind string
---@return table<string, hitstop.Reader>
function readers.fields(kind)
  local fields = {}
  for _, member in ipairs(members_of(kind, 0)) do
    local can_refill = structs[member.kind] and not member.flag
    local refill = can_refill and ("if into then\n%s\nreturn into\nend"):format(assignments(member)) or nil
    fields[member.name] = compile(member, refill)
  end
  return fields
end

return readers
