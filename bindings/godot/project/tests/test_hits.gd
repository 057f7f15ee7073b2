extends TestCase
## Boxes, actors and their signals, in 2D.


func test_two_boxes_need_no_set_up() -> void:
	var victim: HitstopHurtbox2D = hurtbox({"name": "Crate"})
	var blade: HitstopHitbox2D = hitbox(
		{"damage": 7, "knockback": Vector2(3, -1), "tags": ["fire"], "props": {"spark": [1, 2.5]}}
	)
	var hurts: Array = record(victim.hurt)
	var hits: Array = record(blade.hit)
	await ticks(1)
	check(hurts.size(), 1)
	await ticks(10)
	check(hits, hurts)
	var hit: HitstopHit2D = hurts[0]
	check([hit.damage, hit.knockback], [7.0, Vector2(3, -1)])
	check([hit.hitbox, hit.box, hit.attacker, hit.victim], [blade, victim, blade, victim])
	check([hit.box_name, hit.tags], [&"Crate", PackedStringArray(["fire"])])
	check(hit.hitbox_props, {"spark": [1, 2.5]})


func test_a_hit_comes_in_the_frame_of_the_move() -> void:
	var hurts: Array = record(hurtbox().hurt)
	var blade: HitstopHitbox2D = hitbox({"position": Vector2(100, 0)})
	await ticks(5)
	await get_tree().physics_frame
	blade.position = Vector2.ZERO
	await get_tree().process_frame
	check(hurts.size(), 1)


func test_each_kind_of_shape_reaches_as_far_as_it_is_drawn() -> void:
	var capsule: CapsuleShape2D = CapsuleShape2D.new()
	capsule.radius = 5
	capsule.height = 40
	var segment: SegmentShape2D = SegmentShape2D.new()
	segment.b = Vector2(0, 20)
	var many: ConvexPolygonShape2D = ConvexPolygonShape2D.new()
	many.points = range(80).map(
		func(i: int) -> Vector2: return Vector2(20, 0).rotated(i * TAU / 80)
	)
	var places: Array[Array] = [
		[rect(6, 40), 0.0, Vector2.ONE],
		[rect(40, 6), PI / 2, Vector2.ONE],
		[circle(20), 1.0, Vector2.ONE],
		[circle(10), 0.0, Vector2(0.5, 2)],
		[capsule, 0.0, Vector2(-1, 1)],
		[segment, 0.0, Vector2.ONE],
		[many, 0.0, Vector2.ONE],
	]
	for place: Array in places:
		var box: HitstopHitbox2D = hitbox({"shape": null})
		add(
			CollisionShape2D.new(),
			{"shape": place[0], "rotation": place[1], "scale": place[2]},
			box
		)
		var near: Array = record(hurtbox({"position": Vector2(0, 27.5)}).hurt)
		var far: Array = record(hurtbox({"position": Vector2(0, 28.5)}).hurt)
		await ticks(2)
		check([near.size(), far.size()], [1, 0], str(place))
		for child: Node in get_children():
			child.free()


func test_a_concave_polygon_keeps_its_notch() -> void:
	var corners: PackedVector2Array = [
		Vector2(0, -40), Vector2(60, -40), Vector2(10, 0), Vector2(60, 40), Vector2(0, 40)
	]
	add(CollisionPolygon2D.new(), {"polygon": corners}, hitbox({"shape": null}))
	var in_notch: Array = record(hurtbox({"position": Vector2(45, 0)}).hurt)
	var on_arm: Array = record(hurtbox({"position": Vector2(45, 35)}).hurt)
	await ticks(2)
	check([in_notch.size(), on_arm.size()], [0, 1])


func test_shapes_may_change_in_play() -> void:
	var victim: HitstopHurtbox2D = hurtbox({"shape": null})
	var small: CircleShape2D = circle(5)
	var child: CollisionShape2D = add(CollisionShape2D.new(), {"shape": small}, victim)
	var hurts: Array = record(victim.hurt)
	hitbox({"position": Vector2(30, 0), "reentry": "on"})
	var changes: Array[Callable] = [
		func() -> void: small.radius = 30,
		func() -> void: child.shape = circle(5),
		func() -> void: child.position.x = 25,
		func() -> void: child.disabled = true,
		func() -> void: victim.shape = circle(30),
		func() -> void: victim.scale = Vector2(0.5, 1),
		func() -> void: victim.scale = Vector2(1, 0.5),
		func() -> void: victim.scale = Vector2.ZERO,
	]
	await ticks(3)
	var counts: Array[int] = []
	for change: Callable in changes:
		change.call()
		await ticks(3)
		counts.append(hurts.size())
	check(counts, [1, 1, 2, 2, 3, 3, 4, 4] as Array[int])


func test_in_a_crowd_each_change_of_place_counts_at_once() -> void:
	var ship: Node2D = add(Node2D.new(), {"rotation": 0.3, "scale": Vector2(1.5, 1.5)})
	var crew: Array[HitstopActor2D] = []
	for index: int in 900:
		crew.append(fighter({"position": Vector2(index * 50.3, 7.7)}, ship))
	await ticks(8)
	var changes: Array[Callable] = [
		func(_sailor: Node2D) -> void: ship.position.y += 0.1,
		func(sailor: Node2D) -> void: sailor.position.x += 3.1,
		func(sailor: Node2D) -> void: sailor.rotation += 1,
		func(sailor: Node2D) -> void: sailor.top_level = true,
		func(sailor: Node2D) -> void: sailor.reparent(self, false),
	]
	for turn: int in changes.size():
		for index: int in range(turn, 900, 7):
			changes[turn].call(crew[index])
		await ticks(1)
		var astray: Array = crew.filter(
			func(sailor: HitstopActor2D) -> bool:
				return Hitstop2D.get_position(sailor.get_id()) != sailor.global_position
		)
		check(astray.size(), 0, "change %d" % turn)
		await ticks(4)
	for index: int in range(0, 900, 2):
		crew[index].free()
	await ticks(2)
	var hurts: Array = record(crew[899].hurt)
	hitbox({"position": crew[899].global_position})
	await ticks(1)
	check(hurts.size(), 1)


func test_in_a_crowd_no_hit_lands_on_a_shape_that_has_gone() -> void:
	var shapes: Array[CollisionShape2D] = []
	for index: int in 600:
		var victim: HitstopHurtbox2D = hurtbox({"shape": null, "position": Vector2(index * 50, 0)})
		shapes.append(add(CollisionShape2D.new(), {"shape": circle(5)}, victim))
	var hits: Array = record(Hitstop2D.hit)
	var beam: HitstopHitbox2D = hitbox({"shape": rect(70000, 4), "active": false})
	await ticks(5)
	for index: int in 600:
		var victim: Node2D = shapes[index].get_parent()
		match index % 4:
			0:
				shapes[index].disabled = true
			1:
				shapes[index].position.y = 99
			2:
				victim.position.y = 99
	beam.active = true
	await ticks(1)
	check(hits.size(), 150)
	await ticks(5)
	for shape: CollisionShape2D in shapes:
		shape.disabled = false
		shape.position.y = 0
	await ticks(1)
	check(hits.size(), 450)


func test_in_a_crowd_a_first_change_of_shape_counts_at_once() -> void:
	var victims: Array[HitstopHurtbox2D] = []
	for index: int in 1200:
		var body: Node = add(CharacterBody2D.new(), {"position": Vector2(index * 50, 30)})
		victims.append(hurtbox({"shape": null}, body))
		add(CollisionShape2D.new(), {"shape": circle(5)}, victims[-1])
	var hits: Array = record(Hitstop2D.hit)
	var beam: HitstopHitbox2D = hitbox({"shape": rect(140000, 4), "active": false})
	var tall: RectangleShape2D = rect(4, 70)
	var changes: Array[Callable] = [
		func(box: Node2D, _shape: CollisionShape2D) -> void: box.position.y = -30,
		func(_box: Node2D, shape: CollisionShape2D) -> void: shape.position.y = -30,
		func(_box: Node2D, shape: CollisionShape2D) -> void: shape.scale *= 7,
		func(_box: Node2D, shape: CollisionShape2D) -> void: shape.shape = tall,
		func(_box: Node2D, shape: CollisionShape2D) -> void: shape.shape.set(&"radius", 35),
	]
	for turn: int in changes.size():
		await ticks(8)
		hits.clear()
		for index: int in range(turn, 1200, 6):
			changes[turn].call(victims[index], victims[index].get_child(0))
		beam.active = true
		await ticks(1)
		beam.active = false
		check(hits.size(), 200 * (turn + 1), "change %d" % turn)
	await ticks(8)
	var seen: Array[int] = []
	for turn: int in 2:
		var left: Array = range(5, 1200, 6).filter(
			func(index: int) -> bool:
				var x: int = index * 50
				return not Hitstop2D.cast_ray(Vector2(x, 60), Vector2(x, 20)).is_empty()
		)
		seen.append(left.size())
		for index: int in left:
			var is_emptied: bool = index % 12 == 5
			victims[index].get_child(0).set(
				"shape" if is_emptied else "disabled", null if is_emptied else true as Variant
			)
		await ticks(1)
	check(seen, [200, 0] as Array[int])


func test_health_death_and_teams() -> void:
	var friend: HitstopActor2D = fighter({"team": 1})
	var foe: HitstopActor2D = fighter({"team": 2, "max_health": 10})
	var hero: HitstopActor2D = fighter({"team": 1})
	var deaths: Array = record(foe.died)
	var hits: Array = record(hero.hit)
	hitbox({"damage": 12}, hero)
	await ticks(3)
	check([hero.health, friend.health, foe.health, foe.is_dead()], [100.0, 100.0, -2.0, true])
	check([deaths.size(), hits.size()], [1, 1])
	friend.team = 3
	await ticks(1)
	check(friend.health, 88.0)
	foe.position.x = 99
	foe.reset()
	check([foe.health, foe.is_dead()], [10.0, false])


func test_the_boxes_of_a_body_spare_each_other() -> void:
	var body: CharacterBody2D = add(CharacterBody2D.new())
	var own: Array = record(hurtbox({}, body).hurt)
	hitbox({}, add(Node2D.new(), {}, body))
	var other: Array = record(hurtbox().hurt)
	await ticks(3)
	check([own.size(), other.size()], [0, 1])
	var hit: HitstopHit2D = other[0]
	check(hit.attacker, body)

	var actor: HitstopActor2D = add(HitstopActor2D.new(), {"max_health": 9}, body)
	hitbox({"damage": 2})
	await ticks(3)
	check([own.size(), actor.health], [1, 7.0])


func test_the_lone_boxes_of_one_scene_spare_each_other() -> void:
	var slime: Node2D = add(Node2D.new())
	var own: HitstopHurtbox2D = hurtbox({}, slime)
	hitbox({}, slime).owner = slime
	own.owner = slime
	var hurts: Array[Array] = [record(own.hurt), record(hurtbox().hurt)]
	await ticks(3)
	check([hurts[0].size(), hurts[1].size()], [0, 1])


func test_collision_layers_work_from_either_side() -> void:
	hitbox({"collision_layer": 2, "collision_mask": 4})
	var counts: Array[Array] = []
	for layer_and_mask: Vector2i in [Vector2i(4, 0), Vector2i(0, 2), Vector2i(2, 4)]:
		var keys: Dictionary = {
			"collision_layer": layer_and_mask.x, "collision_mask": layer_and_mask.y
		}
		counts.append(record(hurtbox(keys).hurt))
	await ticks(2)
	check(counts.map(func(it: Array) -> int: return it.size()), [1, 1, 0])


func test_a_flip_mirrors_boxes_and_knockback() -> void:
	for flips_actor: bool in [true, false]:
		var hero: HitstopActor2D = fighter()
		var pivot: Node2D = add(Node2D.new(), {}, hero)
		var keys: Dictionary = {
			"position": Vector2(30, 0), "knockback": Vector2(5, -2), "active": false
		}
		var blade: HitstopHitbox2D = hitbox(keys, pivot)
		var hurts: Array = record(hurtbox({"position": Vector2(-30, 0)}).hurt)
		await ticks(2)
		(hero if flips_actor else pivot).scale.x = -1
		blade.active = true
		await ticks(2)
		var hit: HitstopHit2D = hurts[0]
		check(hit.knockback, Vector2(-5, -2))
		hero.free()


func test_shields_clashes_and_sensors() -> void:
	var knight: HitstopActor2D = fighter()
	var shield: HitstopShield2D = add(HitstopShield2D.new(), {"shape": rect(30, 30)}, knight)
	var blocks: Array[Array] = [record(shield.blocked), record(knight.blocked)]
	blocks.append(record(hitbox({"damage": 50, "chip": 1}).blocked))
	var clashes: Array = record(hitbox({"position": Vector2(99, 0), "clash": true}).clashed)
	hitbox({"position": Vector2(99, 0), "clash": true})
	var sensor: HitstopSensor2D = add(HitstopSensor2D.new(), {"shape": circle(20)})
	var felt: Array[Array] = [record(sensor.entered), record(sensor.exited)]
	await ticks(3)
	check(blocks.map(func(it: Array) -> int: return it.size()), [1, 1, 1])
	check([knight.health, clashes.size(), felt[0].size(), felt[1].size()], [99.0, 1, 1, 0])
	var sensed: HitstopSensed = felt[0][0]
	check([sensed.life, sensed.sensor], [knight, sensor])
	knight.free()
	await ticks(1)
	check([felt[1].size(), sensed.life], [1, null])


func test_pushboxes_move_bodies_apart() -> void:
	var bodies: Array[CharacterBody2D] = []
	for x: float in [-2.0, 2.0]:
		bodies.append(add(CharacterBody2D.new(), {"position": Vector2(x, 0)}))
		add(HitstopPushbox2D.new(), {"shape": rect(20, 40)}, bodies[-1])
	await ticks(10)
	check(
		[bodies[0].position.round(), bodies[1].position.round()], [Vector2(-10, 0), Vector2(10, 0)]
	)


func test_a_reaction_launches_a_character_body() -> void:
	var body: CharacterBody2D = add(CharacterBody2D.new())
	var actor: HitstopActor2D = fighter({"reactions": [{}]}, body)
	hitbox({"knockback": Vector2(2, -1), "hitstun": 9})
	await ticks(3)
	check(
		[body.velocity, body.position, actor.is_stunned()], [Vector2(120, -60), Vector2.ZERO, true]
	)


func test_a_fast_shot_does_not_tunnel_even_at_point_blank() -> void:
	for start: float in [-30.0, -130.0, -530.0]:
		var gunner: HitstopActor2D = fighter({"position": Vector2(start, 0)})
		var victim: HitstopActor2D = fighter()
		var hits: Array = record(gunner.hit)
		var shot: HitstopHitbox2D = hitbox(
			{"position": gunner.position, "shooter": gunner, "damage": 1}
		)
		for tick: int in 8:
			await get_tree().physics_frame
			shot.position.x += 100
		check([victim.health, gunner.health, hits.size()], [99.0, 100.0, 1], str(start))
		for child: Node in get_children():
			child.free()


func test_contact_damage_comes_again_after_i_frames() -> void:
	var hero: HitstopActor2D = fighter({"mercy": 10})
	hitbox({"damage": 1})
	await ticks(25)
	check([hero.health, hero.is_invulnerable()], [97.0, true])


func test_a_miss_can_be_explained() -> void:
	var hero: HitstopActor2D = fighter({"team": 1})
	fighter({"team": 1, "position": Vector2(40, 0)})
	var misses: Array = record(hitbox({"position": Vector2(40, 0)}, hero).missed)
	Hitstop2D.explain = true
	await ticks(1)
	Hitstop2D.explain = false
	var miss: HitstopMiss = misses[0]
	check(miss.reason, &"team")
