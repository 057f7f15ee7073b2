-- Files of any format, from the disk, a `.love` archive or anywhere else.

local ffi = require("ffi")
local native = require("hitstop.native")
local results = require("hitstop.results")
local values = require("hitstop.values")

local C, to_c = native.C, values.to_c

---A file and all that it uses, read and checked. It belongs to no world, and can be loaded into many.
---@class hitstop.File
---@field handle ffi.cdata*?
local File = {}
local metatable = { __index = File }

---Gives the bytes at a path, or `nil` if there is no such file.
---@alias hitstop.Read fun(path: string): string?

---@param path string
---@param callback? ffi.cdata*
---@param handle ffi.cdata*
---@return integer status
local function call_open(path, callback, handle)
  local status = C.hs_file_open(path, callback, nil, handle)
  return status
end
-- C cannot call back into compiled Lua.
jit.off(call_open)

---@param path string
---@param read? hitstop.Read
---@return hitstop.File
local function open(path, read)
  local c_path, handle = to_c.c_char(path, "path"), ffi.new("HsFile *[1]")
  -- An error cannot pass through C, so it waits here.
  local raised = nil
  local callback = read and ffi.cast("HsRead", function(_, wanted, request)
    local succeeded, cause = pcall(function()
      local bytes = raised == nil and read(ffi.string(wanted)) or nil
      if type(bytes) == "string" then
        C.hs_supply(request, bytes, #bytes)
      elseif bytes then
        error("hitstop: `read` must give a string or nil, not " .. tostring(bytes), 0)
      end
    end)
    raised = succeeded and raised or cause
  end)
  local status = call_open(c_path, callback, handle)
  if callback then
    (callback --[[@as ffi.cb*]]):free()
  end
  if raised ~= nil then
    C.hs_file_free(handle[0])
    error(raised, 0)
  end
  native.check(status)
  return setmetatable({ handle = ffi.gc(handle[0], C.hs_file_free) }, metatable)
end

---@param file hitstop.File
---@param call function
---@return string[]
local function lines_of(file, call)
  local lines, text = {}, results.c_char
  repeat until text:holds(call(file.handle, text.items, text.capacity, text.count))
  for line in text:text():gmatch("[^\n]+") do
    lines[#lines + 1] = line
  end
  return lines
end

---What was left out of imported files, or assumed about them.
---@return string[]
function File:notes()
  return lines_of(self, C.hs_file_notes)
end

---The file and each other that was read with it: what to watch for a hot reload.
---@return string[]
function File:paths()
  return lines_of(self, C.hs_file_paths)
end

---Frees the file now, rather than when it is collected.
function File:free()
  native.free(self, C.hs_file_free)
end

return open
