extends TestCase
## Nodes that are freed, paused, moved and set up wrongly.


func test_nodes_may_be_freed_in_a_signal() -> void:
	var victims: Array[HitstopActor2D] = [fighter({"max_health": 1}), fighter({"max_health": 1})]
	var blade: HitstopHitbox2D = hitbox({"damage": 5})
	var free_all: Callable = func(_hit: HitstopHit2D) -> void:
		blade.queue_free()
		while not victims.is_empty():
			var victim: HitstopActor2D = victims.pop_back()
			victim.free()
	blade.hit.connect(free_all)
	var hits: Array = record(Hitstop2D.hit)
	await ticks(3)
	var hit: HitstopHit2D = hits[1]
	check([hits.size(), hit.victim, hit.hitbox, hit.damage], [2, null, null, 5.0])
	check(Hitstop2D.has_actor(hit.victim_id), false)


func test_a_pause_stops_the_fight() -> void:
	var victim: HitstopActor2D = fighter()
	hitbox({"damage": 1, "rehit": 1})
	await ticks(3)
	get_tree().paused = true
	await ticks(5)
	check(victim.health, 97.0)
	get_tree().paused = false
	await ticks(2)
	check(victim.health, 95.0)


func test_reparenting_keeps_health_and_the_attack() -> void:
	var victim: HitstopActor2D = fighter()
	var hero: HitstopActor2D = fighter({"position": Vector2(50, 0)})
	var blade: HitstopHitbox2D = hitbox(
		{"damage": 1, "active": false, "position": Vector2(-50, 0)}, hero
	)
	await ticks(1)
	blade.active = true
	await ticks(2)
	var boat: Node2D = add(Node2D.new(), {"position": Vector2(300, 0)})
	victim.reparent(boat)
	hero.reparent(boat)
	await ticks(2)
	check(victim.health, 99.0)
	blade.reparent(victim)
	blade.global_position = hero.global_position
	await ticks(2)
	check([victim.health, hero.health], [99.0, 99.0])


func test_an_actor_that_is_away_or_disabled_keeps_its_health() -> void:
	var victim: HitstopActor2D = fighter()
	hitbox({"damage": 1, "rehit": 1})
	await ticks(1)
	remove_child(victim)
	await ticks(3)
	check(victim.health, 99.0)
	add_child(victim)
	await ticks(1)
	victim.process_mode = Node.PROCESS_MODE_DISABLED
	await ticks(3)
	check(victim.health, 98.0)
	victim.process_mode = Node.PROCESS_MODE_INHERIT
	await ticks(2)
	check(victim.health, 96.0)


func test_a_change_of_scene_takes_its_actors_and_walls() -> void:
	var level: Node2D = Node2D.new()
	var wall: StaticBody2D = add(StaticBody2D.new(), {}, level)
	add(CollisionShape2D.new(), {"shape": rect(9, 9)}, wall).owner = level
	wall.owner = level
	var scenes: Array[PackedScene] = [PackedScene.new(), PackedScene.new()]
	scenes[0].pack(level)
	wall.free()
	scenes[1].pack(level)
	level.free()

	get_tree().change_scene_to_packed(scenes[0])
	await ticks(2)
	var shots: HitstopMoveSet = HitstopMoveSet.from_text("format = 1\nactors = [{ name = 'shot' }]")
	var shot: int = Hitstop2D.spawn(shots, &"shot", Vector2.ZERO)
	check(Hitstop2D.cast_ray(Vector2(-50, 0), Vector2(50, 0)).is_empty(), false)
	get_tree().change_scene_to_packed(scenes[1])
	await ticks(2)
	check(
		[Hitstop2D.has_actor(shot), Hitstop2D.cast_ray(Vector2(-50, 0), Vector2(50, 0))],
		[false, {}]
	)
	get_tree().unload_current_scene()


func test_a_wrong_key_is_named_and_the_rest_goes_on() -> void:
	var wrong: Array[Array] = [
		[{"chip": -1}, "chip"],
		[{"chip": NAN}, "`chip` must be finite"],
		[{"walls": "stpo"}, "stop"],
		[{"sweep": "maybe"}, "sweep"],
		[{"props": {"node": self}}, "`props` may hold"],
		[{"grab": {"play": "toss"}}, "toss"],
		[{"shape": SeparationRayShape2D.new()}, "SeparationRayShape2D"],
	]
	for row: Array in wrong:
		var box: HitstopHitbox2D = hitbox(row[0])
		check(row[1] in "".join(box.get_warnings()), true, str(box.get_warnings()))
		await ticks(4)
		check_error(row[1])
		box.free()
	var hurts: Array = record(hurtbox().hurt)
	check(hitbox().get_warnings(), PackedStringArray())
	await ticks(1)
	check(hurts.size(), 1)


func test_a_wrong_set_up_gets_a_warning() -> void:
	var empty: HitstopActor2D = add(HitstopActor2D.new())
	var old: HitstopHurtbox2D = hurtbox()
	old.area_entered.connect(print)
	var typo: HitstopActor2D = fighter({"meters": {"poise": {"mx": 5}}})
	var lost: HitstopActor2D = fighter({"move_set": HitstopMoveSet.from_file("res://lost.toml")})
	var deep: HitstopHurtbox3D = add(HitstopHurtbox3D.new(), {}, add(CharacterBody2D.new()))
	check("no boxes" in empty.get_warnings()[0], true)
	check("Connect `hurt`" in old.get_warnings()[0], true)
	check("max" in typo.get_warnings()[0], true, typo.get_warnings()[0])
	check("lost.toml" in lost.get_warnings()[0], true)
	check("is 2D" in deep.get_warnings()[0], true)
	check(fighter().get_warnings(), PackedStringArray())
	await ticks(3)
	check(errors.messages.size(), 2, str(errors.messages))
	errors.messages.clear()


func test_wrong_calls_are_errors() -> void:
	var actor: HitstopActor2D = HitstopActor2D.new()
	actor.play(&"jab")
	check_error("has not been added")
	actor.free()
	actor = fighter()
	actor.play(&"jab")
	check_error("no `move_set`")
	actor.freeze(-1)
	check_error("-1")
	Hitstop2D.set_position(12345, Vector2.ZERO)
	check_error("set_position")
	Hitstop2D.reset({"histroy": 3})
	check_error("history")
	actor.position.x = 1e30
	await ticks(3)
	check_error("position")
	actor.position.x = 0
	actor.hurt.connect(func(_hit: HitstopHit2D) -> void: Hitstop2D.step())
	hitbox()
	await ticks(2)
	check_error("its own signals")


func test_keys_survive_a_scene_and_defaults_are_not_stored() -> void:
	var box: HitstopHitbox2D = hitbox({"damage": 3, "sweep": "off", "drain": {"poise": 2}})
	var scene: PackedScene = PackedScene.new()
	scene.pack(box)
	var copy: HitstopHitbox2D = add(scene.instantiate())
	check([copy.damage, copy.sweep, copy.drain, copy.durability], [3.0, "off", {"poise": 2}, 1])
	check(scene.get_state().get_node_property_count(0), 4)


func test_random_changes_to_the_tree_do_no_harm() -> void:
	var random: RandomNumberGenerator = RandomNumberGenerator.new()
	random.seed = 1
	var makers: Array[Callable] = [
		func(parent: Node) -> void: hitbox({"damage": 9, "hitstop": Vector2i(2, 2)}, parent),
		func(parent: Node) -> void: hurtbox({}, parent),
		func(parent: Node) -> void: fighter({}, parent),
		func(parent: Node) -> void: add(HitstopPushbox2D.new(), {"shape": circle(5)}, parent),
		func(parent: Node) -> void: add(CollisionShape2D.new(), {"shape": circle(5)}, parent),
		func(parent: Node) -> void: add(CharacterBody2D.new(), {}, parent),
		func(parent: Node) -> void: add(StaticBody2D.new(), {}, parent),
	]
	var hits: Array = record(Hitstop2D.hit)
	var saved: HitstopSnapshot2D = Hitstop2D.save()
	for turn: int in 3000:
		var nodes: Array[Node] = find_children("*", "Node2D", true, false)
		var other: Node = (
			self if nodes.is_empty() or turn % 3 == 0 else nodes[random.randi() % nodes.size()]
		)
		if nodes.size() < 30:
			makers[random.randi() % makers.size()].call(other)
			continue
		var node: Node2D = nodes[random.randi() % nodes.size()]
		match random.randi() % 9:
			0:
				node.free()
			1 when node != other and not node.is_ancestor_of(other):
				node.reparent(other)
			2:
				node.transform = Transform2D(
					random.randf() * TAU, Vector2.ONE * random.randf() * 20
				)
			3:
				node.set(&"active", random.randf() < 0.5)
			4:
				node.process_mode = PROCESS_MODE_DISABLED if turn % 4 == 0 else PROCESS_MODE_INHERIT
			5:
				saved = Hitstop2D.save()
			6 when turn % 4 == 0:
				Hitstop2D.restore(saved)
			_:
				Hitstop2D.step()
	check(hits.size() > 100, true, str(hits.size()))
