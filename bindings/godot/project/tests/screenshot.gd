extends SceneTree
## Plays a demo up to its first hit, and saves a picture. Its arguments are the scene and the file.


func _initialize() -> void:
	var arguments: PackedStringArray = OS.get_cmdline_user_args()
	change_scene_to_file(arguments[0])
	for frame: int in 70:
		await physics_frame
	Input.action_press(&"ui_accept")
	var server: Object = Engine.get_singleton(
		&"Hitstop2D" if current_scene is Node2D else &"Hitstop3D"
	)
	await Signal(server, &"hit")
	await RenderingServer.frame_post_draw
	quit(root.get_texture().get_image().save_png(arguments[1]))
