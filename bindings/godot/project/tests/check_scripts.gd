extends SceneTree
## Compiles each script of the project, whose settings make an error of anything that is untyped.


func _initialize() -> void:
	var folders: Array[String] = ["res://"]
	var failures: int = 0
	while not folders.is_empty():
		var folder: String = folders.pop_back()
		for inner: String in DirAccess.get_directories_at(folder):
			folders.append(folder.path_join(inner))
		for file: String in DirAccess.get_files_at(folder):
			if file.ends_with(".gd"):
				var script: GDScript = load(folder.path_join(file))
				failures += int(script == null or script.get_instance_base_type().is_empty())
	quit(failures)
