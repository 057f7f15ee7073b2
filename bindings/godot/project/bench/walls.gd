extends SceneTree
## What it costs a step to see that no wall has changed. Each figure is the best of 100 steps.


func _initialize() -> void:
	_run.call_deferred()


func _run() -> void:
	Hitstop2D.auto_step = false
	print("| Walls | Step, ms | In `hitstop_fixed` |")
	for count: int in [100, 1000, 10000]:
		_report("%d static bodies" % count, _bodies(count))
	for side: int in [100, 250, 1000]:
		_report("%d cells" % (side * side), [_tiles(side)])
	quit()


func _report(title: String, walls: Array[Node]) -> void:
	for wall: Node in walls:
		root.add_child(wall)
	var watched: float = _best_step()
	for wall: Node in walls:
		wall.add_to_group(&"hitstop_fixed")
	print("| %s | %.3f | %.3f |" % [title, watched, _best_step()])
	for wall: Node in walls:
		wall.free()


func _best_step() -> float:
	var best: float = INF
	for step: int in 100:
		var start: int = Time.get_ticks_usec()
		Hitstop2D.step()
		best = minf(best, (Time.get_ticks_usec() - start) / 1e3)
	return best


func _bodies(count: int) -> Array[Node]:
	var bodies: Array[Node] = []
	var slab: RectangleShape2D = RectangleShape2D.new()
	for index: int in count:
		var body: StaticBody2D = StaticBody2D.new()
		var shape: CollisionShape2D = CollisionShape2D.new()
		shape.shape = slab
		body.position.x = index * 30
		body.add_child(shape)
		bodies.append(body)
	return bodies


func _tiles(side: int) -> TileMapLayer:
	var layer: TileMapLayer = TileMapLayer.new()
	layer.tile_set = TileSet.new()
	layer.tile_set.add_physics_layer()
	for x: int in side:
		for y: int in side:
			layer.set_cell(Vector2i(x, y), 0, Vector2i.ZERO)
	return layer
