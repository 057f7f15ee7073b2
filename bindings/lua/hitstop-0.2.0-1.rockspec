-- Run `luarocks make` in the folder `lua` of a release's archive, which has the library for its platform.
rockspec_format = "3.0"
package = "hitstop"
version = "0.2.0-1"
source = { url = "." }
description = {
  summary = "Hitboxes, hurtboxes and moves for action games, in LuaJIT and LÖVE",
  license = "MIT OR Apache-2.0",
  labels = { "gamedev", "love", "luajit" },
}
-- LuaJIT counts as Lua 5.1. Plain Lua 5.1 has no FFI, and will not do.
dependencies = { "lua == 5.1" }
build = {
  type = "builtin",
  modules = {
    ["hitstop"] = "hitstop/init.lua",
    ["hitstop.file"] = "hitstop/file.lua",
    ["hitstop.ids"] = "hitstop/ids.lua",
    ["hitstop.json"] = "hitstop/json.lua",
    ["hitstop.library"] = "hitstop/library.lua",
    ["hitstop.native"] = "hitstop/native.lua",
    ["hitstop.readers"] = "hitstop/readers.lua",
    ["hitstop.results"] = "hitstop/results.lua",
    ["hitstop.values"] = "hitstop/values.lua",
    ["hitstop.views"] = "hitstop/views.lua",
    ["hitstop.world"] = "hitstop/world.lua",
    ["hitstop.generated.declarations"] = "hitstop/generated/declarations.lua",
    ["hitstop.generated.methods"] = "hitstop/generated/methods.lua",
    ["hitstop.generated.types"] = "hitstop/generated/types.lua",
  },
  -- The wrapper looks for the library beside itself.
  platforms = {
    linux = { install = { lua = { ["hitstop.libhitstop_c"] = "hitstop/libhitstop_c.so" } } },
    macosx = { install = { lua = { ["hitstop.libhitstop_c"] = "hitstop/libhitstop_c.dylib" } } },
    win32 = { install = { lua = { ["hitstop.hitstop_c"] = "hitstop/hitstop_c.dll" } } },
  },
}
