-- Tables that show a struct in a buffer, and read a field only when the game asks for it.
--
-- A game reads two or three of an event's fifty fields. To copy them all would take longer than the step itself, and
-- the text of each new id would be garbage.

local readers = require("hitstop.readers")

---@class hitstop.View
---@field [1] hitstop.Buffer
---@field [2] integer # The word at which its struct starts.
---@field [3] table<string, table> # The tables of its inner structs, which are filled again.

local views = {}

---Takes out what the game has written in a view, which would hide the fields of the next struct.
---@param view table
function views.clear(view)
  for key in pairs(view) do
    if type(key) ~= "number" then
      view[key] = nil
    end
  end
end

---@param kind string # A struct.
---@return metatable
function views.metatable(kind)
  local fields = readers.fields(kind)
  return {
    __index = function(view, key)
      local read = fields[key]
      if not read then
        return nil
      end
      local buffer, inner = view[1], view[3]
      local value = read(buffer.words, buffer.floats, buffer.bytes, view[2], inner[key])
      if type(value) == "table" then
        inner[key] = value
      end
      return value
    end,
    __newindex = function(view, key, value)
      view[1].is_written = true
      rawset(view, key, value)
    end,
  }
end

---Makes a table a view of an item of a buffer.
---@param view table
---@param buffer hitstop.Buffer
---@param index integer # From 0.
---@return hitstop.View
function views.open(view, buffer, index)
  views.clear(setmetatable(view, nil))
  view[1], view[2], view[3] = buffer, index * buffer.size / 4, {}
  return setmetatable(view, buffer.metatable)
end

return views
