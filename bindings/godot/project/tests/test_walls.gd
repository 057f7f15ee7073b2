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


func test_a_static_body_shelters_while_it_is_a_wall() -> void:
	var door: StaticBody2D = add(StaticBody2D.new(), {"position": Vector2(30, 0)})
	var shape: CollisionShape2D = add(CollisionShape2D.new(), {"shape": rect(8, 80)}, door)
	var ways: Array[Array] = [
		[shape, "disabled", true],
		[door, "position", Vector2(30, 200)],
		[door, "collision_layer", 0],
		[door, "process_mode", PROCESS_MODE_DISABLED],
		[shape, "shape", rect(1, 1)],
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
