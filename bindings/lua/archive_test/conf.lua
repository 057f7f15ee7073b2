---@param settings table
function love.conf(settings)
  settings.window = false
  settings.modules.audio, settings.modules.graphics, settings.modules.window = false, false, false
end

---LÖVE's own handler would wait for a player.
---@param message string
function love.errorhandler(message)
  io.stderr:write(debug.traceback(message), "\n")
  os.exit(1)
end
