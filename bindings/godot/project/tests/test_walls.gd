extends TestCase
## Static bodies and tiles.


## Whether a spear from the origin hits a victim 60 to its right.
func reaches() -> bool:
	var hero: HitstopActor2D = fighter()
	var victim: HitstopActor2D = fighter({"position": Vector2(60, 0)})
	var keys: Dictionary = {
		"shape": rect(60, 4), "position": Vector2(30, 0), "damage": 1, "active": false
	}
	var spear: HitstopHitbox2D = hitbox(keys, hero)
	await ticks(1)
	spear.active = true
	await ticks(2)
	var is_hurt: bool = victim.health < 100
	hero.free()
	victim.free()
	return is_hurt


## Whether the last step had a wall at this point.
func has_wall(at: Vector2) -> bool:
	return not Hitstop2D.cast_ray(at + Vector2(0, -20), at).is_empty()


## Its tiles are 16 square. Tile 0 is solid, and tile 1 is solid in its top half.
func tile_layer() -> TileMapLayer:
	var tiles: TileSet = TileSet.new()
	tiles.add_physics_layer()
	var atlas: TileSetAtlasSource = TileSetAtlasSource.new()
	atlas.texture = ImageTexture.create_from_image(
		Image.create_empty(32, 16, false, Image.FORMAT_L8)
	)
	tiles.add_source(atlas)
	for x: int in 2:
		atlas.create_tile(Vector2i(x, 0))
		var data: TileData = atlas.get_tile_data(Vector2i(x, 0), 0)
		var bottom: int = 8 - 8 * x
		data.add_collision_polygon(0)
		data.set_collision_polygon_points(
			0, 0, [Vector2(-8, -8), Vector2(8, -8), Vector2(8, bottom), Vector2(-8, bottom)]
		)
	return add(TileMapLayer.new(), {"tile_set": tiles})


func solid_layer(columns: int, rows: int) -> TileMapLayer:
	var layer: TileMapLayer = tile_layer()
	for y: int in rows:
		for x: int in columns:
			layer.set_cell(Vector2i(x, y), 0, Vector2i.ZERO)
	return layer


func test_a_static_body_shelters_while_it_is_a_wall() -> void:
	var door: StaticBody2D = add(StaticBody2D.new(), {"position": Vector2(30, 0)})
	var shape: CollisionShape2D = add(CollisionShape2D.new(), {"shape": rect(8, 80)}, door)
	var ways: Array[Array] = [
		[shape, "disabled", true],
		[door, "position", Vector2(30, 200)],
		[door, "collision_layer", 0],
		[door, "process_mode", PROCESS_MODE_DISABLED],
		[shape, "shape", rect(1, 1)],
		[shape, "one_way_collision", true],
		[Hitstop2D, "wall_mask", 2],
	]
	for way: Array in ways:
		var object: Object = way[0]
		var before: Variant = object.get(way[1])
		check(await reaches(), false, "before " + way[1])
		object.set(way[1], way[2])
		check(await reaches(), true, way[1])
		object.set(way[1], before)
	door.free()
	check(await reaches(), true)


func test_tiles_shelter_until_they_are_dug() -> void:
	var layer: TileMapLayer = tile_layer()
	for y: int in range(-3, 3):
		layer.set_cell(Vector2i(2, y), 0, Vector2i.ZERO)
	check(await reaches(), false)
	layer.erase_cell(Vector2i(2, 0))
	layer.erase_cell(Vector2i(2, -1))
	check(await reaches(), true)


func test_in_a_large_level_each_door_opens_at_once() -> void:
	var shapes: Array[CollisionShape2D] = []
	var slab: RectangleShape2D = rect(8, 8)
	for index: int in 1000:
		var door: StaticBody2D = add(StaticBody2D.new(), {"position": Vector2(index * 30, 0)})
		shapes.append(add(CollisionShape2D.new(), {"shape": slab}, door))
	var is_shut: Callable = func(index: int) -> bool: return has_wall(Vector2(index * 30, 0))
	await ticks(3)
	check(range(1000).filter(is_shut).size(), 1000)
	for index: int in range(0, 1000, 2):
		shapes[index].disabled = true
		shapes[index + 1].get_parent().set(&"position", Vector2(0, 500))
	await ticks(1)
	check(range(1000).filter(is_shut).size(), 0)


func test_in_a_large_map_each_tile_is_dug_at_once() -> void:
	var layer: TileMapLayer = solid_layer(200, 100)
	await ticks(2)
	for x: int in 3:
		check(has_wall(Vector2(16 * x + 8, 8)), true)
		layer.erase_cell(Vector2i(x, 0))
		await ticks(1)
		check(has_wall(Vector2(16 * x + 8, 8)), false)


func test_a_change_to_the_tile_set_counts_at_once() -> void:
	var layer: TileMapLayer = tile_layer()
	layer.set_cell(Vector2i.ZERO, 0, Vector2i.ZERO)
	var tiles: TileSet = layer.tile_set
	var tile: TileData = layer.get_cell_tile_data(Vector2i.ZERO)
	var changes: Array[Callable] = [
		func() -> void: pass,
		tiles.set_physics_layer_collision_layer.bind(0, 0),
		tiles.set_physics_layer_collision_layer.bind(0, 1),
		layer.set_tile_set.bind(null),
		layer.set_tile_set.bind(tiles),
		tile.remove_collision_polygon.bind(0, 0),
	]
	for turn: int in changes.size():
		changes[turn].call()
		await ticks(1)
		check(has_wall(Vector2(8, 8)), turn % 2 == 0, "change %d" % turn)


func test_a_fixed_wall_is_read_only_when_asked() -> void:
	var layer: TileMapLayer = tile_layer()
	layer.add_to_group(&"hitstop_fixed")
	layer.set_cell(Vector2i.ZERO, 0, Vector2i.ZERO)
	await ticks(1)
	layer.erase_cell(Vector2i.ZERO)
	await ticks(2)
	check(has_wall(Vector2(8, 8)), true)
	Hitstop2D.refresh_walls()
	check(has_wall(Vector2(8, 8)), false)


func test_a_huge_map_is_told_once_of_the_fixed_group() -> void:
	var layer: TileMapLayer = solid_layer(300, 220)
	await ticks(1)
	layer.erase_cell(Vector2i.ZERO)
	await ticks(1)
	check_error("hitstop_fixed")


func test_y_is_down_and_tiles_flip() -> void:
	var layer: TileMapLayer = tile_layer()
	layer.position = Vector2(0, 100)
	layer.scale = Vector2(2, 2)
	for x: int in 3:
		layer.set_cell(
			Vector2i(x, 1), 0, Vector2i(1, 0), TileSetAtlasSource.TRANSFORM_FLIP_V * (x >> 1)
		)
	await ticks(1)
	Hitstop2D.refresh_walls()
	for x_and_top: Vector2 in [Vector2(16, 132), Vector2(48, 132), Vector2(80, 148)]:
		var found: Dictionary = Hitstop2D.cast_ray(
			Vector2(x_and_top.x, 0), Vector2(x_and_top.x, 400)
		)
		var point: Vector2 = found["point"]
		check([point.round(), found["normal"], found["wall"]], [x_and_top, Vector2.UP, layer])


func test_a_shot_ends_at_a_wall() -> void:
	var ground: StaticBody2D = add(StaticBody2D.new(), {"position": Vector2(0, 100)})
	add(CollisionShape2D.new(), {"shape": WorldBoundaryShape2D.new()}, ground)
	var hurts: Array = record(hurtbox({"position": Vector2(0, 150)}).hurt)
	var shot: HitstopHitbox2D = hitbox({"walls": "end"})
	var walls: Array = record(shot.hit_wall)
	for tick: int in 6:
		await ticks(1)
		shot.position.y += 40
	var hit: HitstopWallHit2D = walls[0]
	check([walls.size(), hurts.size(), hit.wall, hit.normal], [1, 0, ground, Vector2.UP])
