extends TestCase
## The demo, played by its keys.


func press(action: StringName, length: int) -> void:
	Input.action_press(action)
	await ticks(length)
	Input.action_release(action)


func open(path: String) -> Node:
	var scene: PackedScene = load(path)
	var demo: Node = add(scene.instantiate())
	for node: Node in demo.find_children("*"):
		if node.has_method(&"get_warnings"):
			check(node.call(&"get_warnings"), PackedStringArray(), node.name)
	return demo


func test_the_hero_slashes_a_slime() -> void:
	var slime: HitstopActor2D = open("res://demo/room.tscn").get_node(^"Slime1/Actor")
	await press(&"ui_right", 8)
	await press(&"ui_accept", 40)
	check(slime.health, 20.0)


func test_the_hero_slashes_a_dummy() -> void:
	var dummy: HitstopActor3D = open("res://demo/arena.tscn").get_node(^"Dummy1/Actor")
	await press(&"ui_up", 4)
	await press(&"ui_accept", 40)
	check(dummy.health, 75.0)
