-- Hitstop for LuaJIT and LÖVE: the game says where things are, and each step says who hit whom.

local ffi = require("ffi")
local declarations = require("hitstop.generated.declarations")
local open = require("hitstop.file")
local native = require("hitstop.native")
local results = require("hitstop.results")
local values = require("hitstop.values")
local World = require("hitstop.world")

local C, check, to_c = native.C, native.check, values.to_c

local hitstop = {}

---For a team, bone, switch or meter that is not set.
hitstop.NONE = declarations.none

local world_metatable = { __index = World }

---@param handle ffi.cdata*
---@return hitstop.World
local function own_world(handle)
  return setmetatable({ handle = ffi.gc(handle, C.hs_world_free), props_by_number = {} }, world_metatable)
end

---An empty world, by default in 2D.
---@param settings? hitstop.Settings
---@return hitstop.World
function hitstop.new_world(settings)
  local handle = ffi.new("HsWorld *[1]")
  check(C.hs_world_new(to_c.HsSettings(settings or {}, "settings"), handle))
  return own_world(handle[0])
end

---Reads a file in any format that the `hitstop` program takes, with those that it uses or names.
---@param path string
---@param read? hitstop.Read # By default `love.filesystem.read` in LÖVE, and elsewhere the disk.
---@return hitstop.File
function hitstop.open(path, read)
  return open(path, read or love and love.filesystem and love.filesystem.read)
end

---An empty world with the dimensions, settings and `time_scale` of a file. Nothing is loaded into it.
---@param file hitstop.File
---@return hitstop.World
function hitstop.world_for_file(file)
  local handle = ffi.new("HsWorld *[1]")
  check(C.hs_world_for_file(file.handle, handle))
  return own_world(handle[0])
end

---An empty world with the dimensions, settings and `time_scale` of a TOML text. Nothing is loaded into it.
---@param text string
---@param path string # What messages call it.
---@return hitstop.World
function hitstop.world_for(text, path)
  local handle = ffi.new("HsWorld *[1]")
  check(C.hs_world_for(to_c.c_char(text, "text"), to_c.c_char(path, "path"), handle))
  return own_world(handle[0])
end

---All of a world's state at one time.
---@class hitstop.Snapshot
---@field handle ffi.cdata*?
local Snapshot = {}
local snapshot_metatable = { __index = Snapshot }

---A snapshot for `World:save` to fill.
---@return hitstop.Snapshot
function hitstop.new_snapshot()
  local handle = ffi.new("HsSnapshot *[1]")
  check(C.hs_snapshot_new(handle))
  return setmetatable({ handle = ffi.gc(handle[0], C.hs_snapshot_free) }, snapshot_metatable)
end

---What every platform and every later release can give to `World:restore_bytes`.
---@return string
function Snapshot:to_bytes()
  local bytes = results.u8
  repeat until bytes:holds(C.hs_snapshot_to_bytes(self.handle, bytes.items, bytes.capacity, bytes.count))
  return ffi.string(bytes.items, bytes.count_words[0])
end

---Frees the snapshot now, rather than when it is collected.
function Snapshot:free()
  native.free(self, C.hs_snapshot_free)
end

---A rectangle, from any two opposite corners.
---@type fun(x1: number, y1: number, x2: number, y2: number): hitstop.Shape
function hitstop.rect(x1, y1, x2, y2)
  return { kind = "rect", a = { x1, y1 }, b = { x2, y2 } }
end

---@type fun(x: number, y: number, radius: number): hitstop.Shape
function hitstop.circle(x, y, radius)
  return { kind = "circle", a = { x, y }, radius = radius }
end

---A convex polygon, from x, y, x, y...
---@type fun(vertices: number[]): hitstop.Shape
function hitstop.polygon(vertices)
  return { kind = "polygon", vertices = vertices }
end

---Part of a circle, between two angles in degrees.
---@type fun(x: number, y: number, radius: number, from: number, to: number): hitstop.Shape
function hitstop.sector(x, y, radius, from, to)
  return { kind = "sector", a = { x, y }, radius = radius, from = from, to = to }
end

---A cuboid, from any two opposite corners.
---@type fun(a: hitstop.Vec|number[], b: hitstop.Vec|number[]): hitstop.Shape
function hitstop.cuboid(a, b)
  return { kind = "cuboid", a = a, b = b }
end

---@type fun(center: hitstop.Vec|number[], radius: number): hitstop.Shape
function hitstop.sphere(center, radius)
  return { kind = "sphere", a = center, radius = radius }
end

---@type fun(a: hitstop.Vec|number[], b: hitstop.Vec|number[], radius: number): hitstop.Shape
function hitstop.capsule(a, b, radius)
  return { kind = "capsule", a = a, b = b, radius = radius }
end

---@type fun(from: hitstop.Vec|number[], to: hitstop.Vec|number[]): hitstop.Shape
function hitstop.ray(from, to)
  return { kind = "ray", a = from, b = to }
end

---A cone, from its tip to the middle of its round base.
---@type fun(tip: hitstop.Vec|number[], base: hitstop.Vec|number[], radius: number): hitstop.Shape
function hitstop.cone(tip, base, radius)
  return { kind = "cone", a = tip, b = base, radius = radius }
end

---A 2D shape that is extruded along z, for a 3D world.
---@type fun(outline: hitstop.Shape, min_z: number, max_z: number): hitstop.Shape
function hitstop.prism(outline, min_z, max_z)
  local shape = {}
  for key, value in pairs(outline) do
    shape[key] = value
  end
  shape.is_prism, shape.min_z, shape.max_z = true, min_z, max_z
  return shape
end

---The convex hull of 4 to 256 points, as shapes that together fill it: one, unless it has more than 32 corners.
---@param points (hitstop.Vec|number[])[]
---@return hitstop.Shape[]
function hitstop.hull_parts(points)
  local c_points, parts = values.array("HsVec", points, "points"), results.HsShape
  repeat until parts:holds(C.hs_hull_parts(c_points, #points, parts.items, parts.capacity, parts.count))
  return parts:list()
end

---The lines of a 3D shape, as two points each.
---@param shape hitstop.Shape
---@param segments? integer # To a full circle; 32 by default.
---@return hitstop.Vec[]
function hitstop.wireframe(shape, segments)
  local c_shape, c_segments = to_c.HsShape(shape, "shape"), to_c.u16(segments or 32, "segments")
  local points = results.HsVec
  repeat until points:holds(C.hs_wireframe(c_shape, c_segments, points.items, points.capacity, points.count))
  return points:list()
end

---The outline of a 2D shape as x, y, x, y..., which `love.graphics.polygon` takes. A ray's has two points.
---@param shape hitstop.Shape
---@param segments? integer # To a full circle; 32 by default.
---@param into? number[] # A list to fill in place of a new one.
---@return number[]
function hitstop.outline(shape, segments, into)
  local c_shape, c_segments = to_c.HsShape(shape, "shape"), to_c.u16(segments or 32, "segments")
  local points, outline = results.HsVec, into or {}
  repeat until points:holds(C.hs_outline(c_shape, c_segments, points.items, points.capacity, points.count))
  local count = points.count_words[0]
  for index = 0, count - 1 do
    outline[2 * index + 1], outline[2 * index + 2] = points.floats[3 * index], points.floats[3 * index + 1]
  end
  for index = #outline, 2 * count + 1, -1 do
    outline[index] = nil
  end
  return outline
end

return hitstop
