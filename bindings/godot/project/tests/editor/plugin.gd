@tool
extends EditorPlugin
## Opens the demo's scenes, prints whether a node is drawn and its warnings, and saves pictures.
## Its argument is the folder for those.

const SELECTED: Dictionary[String, NodePath] = {
	"hero_2d": ^"Actor/Arm/Sword", "room": ^"Turret", "arena": ^"Hero/Skeleton/Hand/Sword"
}


func _ready() -> void:
	while EditorInterface.get_resource_filesystem().is_scanning():
		await get_tree().process_frame
	await get_tree().create_timer(2).timeout
	for scene: String in SELECTED:
		EditorInterface.open_scene_from_path("res://demo/%s.tscn" % scene)
		await get_tree().create_timer(1).timeout
		var top: Node = EditorInterface.get_edited_scene_root()
		var node: Node = top.get_node(SELECTED[scene])
		EditorInterface.get_selection().clear()
		EditorInterface.get_selection().add_node(node)
		EditorInterface.edit_node(node)
		for frame: int in 8:
			await get_tree().process_frame
		var is_drawn: bool = node.get_child_count(true) > node.get_child_count()
		prints(scene, "drawn" if is_drawn else "not drawn", node.call(&"get_warnings"))
		RenderingServer.force_draw()
		var picture: Image = get_viewport().get_texture().get_image()
		picture.save_png(OS.get_cmdline_user_args()[0].path_join(scene + "_editor.png"))
	get_tree().quit()
