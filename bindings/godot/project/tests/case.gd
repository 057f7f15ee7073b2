class_name TestCase
extends Node
## What tests are made of. A test adds its nodes under itself.

var errors: ErrorLog
var faults: PackedStringArray = []
var checks: int = 0


func check(actual: Variant, expected: Variant, what: String = "") -> void:
	checks += 1
	if typeof(actual) != typeof(expected) or actual != expected:
		var line: int = get_stack()[1]["line"] if get_stack().size() > 1 else 0
		faults.append("line %d: %s is %s, not %s" % [line, what, actual, expected])


## Checks that exactly one error has been printed since the last call, and that it has these words.
func check_error(words: String) -> void:
	check(errors.messages.size() == 1 and words in errors.messages[0], true, str(errors.messages))
	errors.messages.clear()


## Waits until this many steps have been played.
func ticks(count: int) -> void:
	for tick: int in count:
		await get_tree().physics_frame
		await get_tree().process_frame


## The events of a signal, in an array that grows as they come.
func record(source: Signal) -> Array:
	var events: Array = []
	source.connect(func(event: RefCounted) -> void: events.append(event))
	return events


## Sets a node's properties, and adds it under a parent, or under the test.
func add(node: Node, properties: Dictionary = {}, parent: Node = null) -> Node:
	for property: StringName in properties:
		assert(property in node, "%s has no %s" % [node.get_class(), property])
		node.set(property, properties[property])
	(self if parent == null else parent).add_child(node)
	return node


func rect(width: float, height: float) -> RectangleShape2D:
	var shape: RectangleShape2D = RectangleShape2D.new()
	shape.size = Vector2(width, height)
	return shape


func circle(radius: float) -> CircleShape2D:
	var shape: CircleShape2D = CircleShape2D.new()
	shape.radius = radius
	return shape


## A circle of radius 4, unless the properties say otherwise.
func hitbox(properties: Dictionary = {}, parent: Node = null) -> HitstopHitbox2D:
	return add(HitstopHitbox2D.new(), properties.merged({"shape": circle(4)}), parent)


## A square of 16, unless the properties say otherwise.
func hurtbox(properties: Dictionary = {}, parent: Node = null) -> HitstopHurtbox2D:
	return add(HitstopHurtbox2D.new(), properties.merged({"shape": rect(16, 16)}), parent)


## An actor with 100 health and a hurtbox.
func fighter(properties: Dictionary = {}, parent: Node = null) -> HitstopActor2D:
	var actor: HitstopActor2D = add(
		HitstopActor2D.new(), properties.merged({"max_health": 100}), parent
	)
	hurtbox({"name": "Body"}, actor)
	return actor


## A player with one animation, "swing". Each track is a path, and pairs of a time and a value.
func animate(parent: Node, length: float, tracks: Dictionary) -> AnimationPlayer:
	var animation: Animation = Animation.new()
	animation.length = length
	for path: String in tracks:
		var track: int = animation.add_track(Animation.TYPE_VALUE)
		var keys: Array = tracks[path]
		animation.track_set_path(track, path)
		if keys[1] is bool:
			animation.value_track_set_update_mode(track, Animation.UPDATE_DISCRETE)
		for at: int in range(0, keys.size(), 2):
			animation.track_insert_key(track, keys[at], keys[at + 1])
	var library: AnimationLibrary = AnimationLibrary.new()
	library.add_animation(&"swing", animation)
	var player: AnimationPlayer = add(AnimationPlayer.new(), {}, parent)
	player.add_animation_library(&"", library)
	return player


class ErrorLog:
	extends Logger

	var messages: PackedStringArray = []

	func _log_error(
		_function: String,
		_file: String,
		_line: int,
		code: String,
		rationale: String,
		_editor_notify: bool,
		_error_type: int,
		_script_backtraces: Array[ScriptBacktrace]
	) -> void:
		messages.append(code + rationale)
