---@param settings table
function love.conf(settings)
  settings.window.title = "Hitstop"
  settings.window.width, settings.window.height = 720, 360
  settings.modules.audio = false
end
