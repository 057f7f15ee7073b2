extends TestCase
## Move sets, and actors that have no node.

const KNIGHT: String = """
format = 1
[[actors]]
name = "knight"
health = 50
hurt = [{ name = "body", rect = [-8, 0, 8, 32] }]
[[actors]]
name = "bolt"
vanish = true
lifetime = 30
hit = [{ circle = [0, 0, 2], damage = 3, max_hits = 1 }]
[moves.jab]
frames = 6
cues = [{ frame = 2, name = "whoosh", props = { pitch = 2 } }]
hit = [{ name = "fist", frames = [3, 4], rect = [8, 20, 40, 28], damage = 10 }]
[moves.cast]
frames = 3
motion = [{ frame = 3, at = [-6, 0] }]
cues = [{ frame = 1, spawn = { actor = "bolt", at = [0, 16], velocity = [10, 0] } }]
"""


func knight(move_set: HitstopMoveSet, x: float) -> HitstopActor2D:
	return add(HitstopActor2D.new(), {"move_set": move_set, "position": Vector2(x, 0)})


func save(path: String, text: String) -> void:
	FileAccess.open(path, FileAccess.WRITE).store_string(text)


func test_play_and_try_play() -> void:
	var move_set: HitstopMoveSet = HitstopMoveSet.from_text(KNIGHT)
	var hero: HitstopActor2D = knight(move_set, 0)
	var foe: HitstopActor2D = knight(move_set, 30)
	var events: Array[Array] = [record(hero.cue), record(hero.hit), record(hero.finished)]
	check([hero.try_play(&"jab"), hero.try_play(&"jab", 10)], [true, false])
	await ticks(3)
	check([hero.get_move(), hero.get_move_frame(), foe.health], [&"jab", 3, 40.0])
	var cue: HitstopCueFired = events[0][0]
	var hit: HitstopHit2D = events[1][0]
	check([cue.name, cue.props, cue.actor], [&"whoosh", {"pitch": 2}, hero])
	check([hit.hitbox_name, hit.box_name, hit.attacker_move], [&"fist", &"body", &"jab"])
	check(hit.point.y < 0, true, "what is up in the file is up on the screen")
	await ticks(12)
	check([foe.health, events[2].size()], [30.0, 2])
	hero.play(&"jba")
	check_error("jab, cast")


func test_root_motion_moves_the_node_and_a_sprite_follows_a_spawn() -> void:
	var move_set: HitstopMoveSet = HitstopMoveSet.from_text(KNIGHT)
	var hero: HitstopActor2D = knight(move_set, 0)
	var foe: HitstopActor2D = knight(move_set, -100)
	var sprite: Node2D = add(Node2D.new())
	hero.spawned.connect(func(it: HitstopSpawning) -> void: Hitstop2D.attach(it.actor_id, sprite))
	hero.scale.x = -1
	hero.play(&"cast")
	await ticks(5)
	check([hero.position, sprite.position], [Vector2(6, 0), Vector2(-50, -16)])
	await ticks(8)
	check([foe.health, is_instance_valid(sprite)], [47.0, false])


func test_a_saved_file_is_reloaded_and_a_mistake_changes_nothing() -> void:
	var path: String = "user://reloaded.toml"
	save(path, "\ufeff" + KNIGHT.replace("\n", "\r\n"))
	var move_set: HitstopMoveSet = load(path)
	var hero: HitstopActor2D = knight(move_set, 0)
	var foe: HitstopActor2D = knight(move_set, 30)
	var healths: Array[float] = []
	for damage: String in ["10", "2", "-1.0"]:
		if damage != "10":
			save(path, KNIGHT.replace("damage = 10", "damage = " + damage))
		await ticks(25)
		hero.play(&"jab")
		await ticks(6)
		healths.append(foe.health)
	check(healths, [40.0, 38.0, 36.0] as Array[float])
	check_error("reloaded.toml:15")
	DirAccess.remove_absolute(path)


func test_an_imported_format_with_options() -> void:
	var path: String = "user://kick.air"
	save(path, "[Begin Action 200]\nClsn1: 1\nClsn1[0] = 0,-5,20,5\n0,0, 0,0, 7\n")
	var move_set: HitstopMoveSet = HitstopMoveSet.from_file(path)
	move_set.import_options = {"scale": 2}
	check([move_set.get_error(), move_set.get_moves()], ["", PackedStringArray(["200"])])
	var hurts: Array = record(hurtbox({"position": Vector2(45, 0)}).hurt)
	knight(move_set, 0).play(&"200")
	await ticks(2)
	check(hurts.size(), 1)
	DirAccess.remove_absolute(path)


func test_a_move_set_loads_on_a_thread() -> void:
	ResourceLoader.load_threaded_request("res://demo/room.tscn")
	var scene: PackedScene = ResourceLoader.load_threaded_get("res://demo/room.tscn")
	var made: Array[Node] = []
	var task: int = WorkerThreadPool.add_task(func() -> void: made.append(scene.instantiate()))
	WorkerThreadPool.wait_for_task_completion(task)
	add(made[0])
	await ticks(2)
	var turret: HitstopActor2D = made[0].get_node(^"Turret")
	check(turret.get_move(), &"fire")


func test_thousands_of_bullets() -> void:
	var move_set: HitstopMoveSet = HitstopMoveSet.from_text(KNIGHT)
	var gunner: HitstopActor2D = fighter()
	var boss: HitstopActor2D = fighter({"position": Vector2(200, 0), "max_health": 9000})
	var hits: Array = record(gunner.hit)
	for bullet: int in 4000:
		var velocity: Vector2 = Vector2(50 if bullet < 1000 else -50, 0)
		Hitstop2D.spawn(move_set, &"bolt", Vector2.ZERO, velocity, gunner.get_id())
	await ticks(6)
	check([boss.health, gunner.health, hits.size()], [6000.0, 100.0, 1000])
	check(Hitstop2D.get_ids(move_set, &"bolt").size(), 3000)
	check(Hitstop2D.get_positions(move_set, &"bolt")[0], Vector2(-300, 0))
	var mesh: MultiMesh = MultiMesh.new()
	Hitstop2D.fill_multimesh(move_set, &"bolt", mesh)
	check([mesh.visible_instance_count, mesh.buffer[3]], [3000, -300.0])
	await ticks(30)
	check(Hitstop2D.get_ids(move_set, &"bolt").size(), 0)
