extends Node
## What 2,000 hurtboxes and 500 hitboxes add to a physics frame, as areas and with Hitstop.
##
## The same script moves plain nodes, areas and boxes in turn. Each figure is from the best round.
## "Physics" is the CPU time of a frame, which it reads from Linux, less the time in that script.

const HURTBOXES: int = 2000
const HITBOXES: int = 500
const SIDE: float = 2000.0
const ROUNDS: int = 5
const FRAMES: int = 300
const KINDS: Array[String] = ["plain", "Area2D", "Hitstop", "Hitstop, with `shape`"]

var _nodes: Array[Node2D] = []
var _velocities: PackedVector2Array = []
var _signals: int = 0
var _script_microseconds: int = 0


func _ready() -> void:
	var best: Array[Vector3] = [Vector3.INF, Vector3.INF, Vector3.INF, Vector3.INF]
	for turn: int in ROUNDS:
		for kind: int in KINDS.size():
			_populate(KINDS[kind])
			var measured: Vector3 = await _time_frames()
			if measured.x < best[kind].x:
				best[kind] = measured
			while not _nodes.is_empty():
				var node: Node2D = _nodes.pop_back()
				node.free()
	print("| Boxes | Signals a frame | Frame, ms | Moving script | Physics | Share |")
	for kind: int in KINDS.size():
		var it: Vector3 = best[kind]
		var share: float = (it.x - it.y) / (best[1].x - best[1].y)
		var row: Array = [KINDS[kind], it.z, it.x, it.y, it.x - it.y, share]
		print("| %s | %.0f | %.2f | %.2f | %.2f | %.2f |" % row)
	get_tree().quit()


func _physics_process(_delta: float) -> void:
	var start: int = Time.get_ticks_usec()
	for index: int in _nodes.size():
		var at: Vector2 = _nodes[index].position + _velocities[index]
		if at.x < 0 or at.x > SIDE:
			_velocities[index].x *= -1
		if at.y < 0 or at.y > SIDE:
			_velocities[index].y *= -1
		_nodes[index].position = at
	_script_microseconds += Time.get_ticks_usec() - start


## For one frame, once the first overlaps are over: its milliseconds, the script's, and the signals.
func _time_frames() -> Vector3:
	for frame: int in 10:
		await get_tree().process_frame
	_signals = 0
	_script_microseconds = 0
	var start: int = _cpu_nanoseconds()
	for frame: int in FRAMES:
		await get_tree().process_frame
	return (
		Vector3((_cpu_nanoseconds() - start) / 1e6, _script_microseconds / 1e3, _signals) / FRAMES
	)


func _cpu_nanoseconds() -> int:
	var line: String = FileAccess.open("/proc/self/schedstat", FileAccess.READ).get_line()
	return line.get_slice(" ", 0).to_int()


func _populate(kind: String) -> void:
	seed(1)
	_velocities.clear()
	var body: RectangleShape2D = RectangleShape2D.new()
	body.size = Vector2(16, 32)
	var shot: CircleShape2D = CircleShape2D.new()
	shot.radius = 8
	for index: int in HURTBOXES + HITBOXES:
		var strikes: bool = index >= HURTBOXES
		var node: Node2D = _make(kind, strikes, shot as Shape2D if strikes else body)
		node.position = Vector2(randf(), randf()) * SIDE
		_velocities.append(Vector2.from_angle(randf() * TAU) * (8 if strikes else 2))
		_nodes.append(node)
		add_child(node)


func _make(kind: String, strikes: bool, shape: Shape2D) -> Node2D:
	if kind == "plain":
		return Node2D.new()
	var area: Area2D
	if kind == "Area2D":
		area = Area2D.new()
	else:
		area = HitstopHitbox2D.new() as Area2D if strikes else HitstopHurtbox2D.new()
	# Separate layers are the cheapest way to set areas up.
	area.collision_layer = 0 if strikes else 1
	area.collision_mask = 1 if strikes else 0
	if strikes:
		area.connect(&"area_entered" if kind == "Area2D" else &"hit", _count)
	if kind.ends_with("`shape`"):
		area.set(&"shape", shape)
	else:
		var child: CollisionShape2D = CollisionShape2D.new()
		child.shape = shape
		area.add_child(child)
	return area


func _count(_what: Object) -> void:
	_signals += 1
