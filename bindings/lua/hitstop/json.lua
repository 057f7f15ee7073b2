-- Reads the JSON that the library writes for `props`, which is always valid and has no space between its tokens.

local ESCAPES = { b = "\b", f = "\f", n = "\n", r = "\r", t = "\t" }
local WORDS = { ["true"] = true, ["false"] = false }

---Each reader is given the place where its value starts, and gives the value and the place after it.
---@param text string
---@param start integer
---@return string, integer
local function read_string(text, start)
  local parts, at = {}, start + 1
  while true do
    local plain, mark, after = text:match('^([^"\\]*)(.)()', at)
    parts[#parts + 1] = plain
    if mark == '"' then
      return table.concat(parts), after
    end
    local letter = text:sub(after, after)
    if letter == "u" then
      -- Only control characters are written so.
      parts[#parts + 1], at = string.char(tonumber(text:sub(after + 1, after + 4), 16)), after + 5
    else
      parts[#parts + 1], at = ESCAPES[letter] or letter, after + 1
    end
  end
end

---@param text string
---@param start integer
---@return any, integer
local function read(text, start)
  local first = text:sub(start, start)
  if first == '"' then
    return read_string(text, start)
  elseif first ~= "{" and first ~= "[" then
    local word, after = text:match("^([^,%]}]+)()", start)
    return tonumber(word) or WORDS[word], after
  end
  local result, index, at = {}, 0, start + 1
  while not text:find("^[%]}]", at) do
    index = index + 1
    ---@type integer|string
    local key = index
    if first == "{" then
      key, at = read_string(text, at)
      at = at + 1
    end
    result[key], at = read(text, at)
    at = text:match("^,?()", at)
  end
  return result, at + 1
end

local json = {}

---@param text string
---@return any
function json.decode(text)
  return (read(text, 1))
end

return json
