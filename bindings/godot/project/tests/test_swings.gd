extends TestCase
## Hitboxes that an AnimationPlayer switches on and off.


## A blade 60 long and 6 wide that turns from -90 to 90 degrees in 0.3 s, and is on from -60 to 60.
func slash(blade: Area2D, switch: String = "Shape:disabled") -> AnimationPlayer:
	var hero: CharacterBody2D = add(CharacterBody2D.new())
	var arm: Node2D = add(Node2D.new(), {"name": "Arm", "rotation_degrees": -90}, hero)
	add(blade, {"name": "Blade", "position": Vector2(40, 0)}, arm)
	var on: bool = switch == ":active"
	add(CollisionShape2D.new(), {"name": "Shape", "shape": rect(60, 6), "disabled": not on}, blade)
	if on:
		blade.set(&"active", false)
	var path: String = "Arm/Blade" + (switch if on else "/" + switch)
	var tracks: Dictionary = {
		"Arm:rotation_degrees": [0.0, -90.0, 0.3, 90.0], path: [0.0, not on, 0.05, on, 0.25, not on]
	}
	return animate(hero, 0.3, tracks)


## The angle of each hit that one slash lands, on enemies that stand 55 from its hilt.
func struck(use_areas: bool, angles: Array[int], speed: float, switch: String) -> Array[int]:
	var hit: Array[int] = []
	for angle: int in angles:
		var enemy: Area2D = Area2D.new() if use_areas else HitstopHurtbox2D.new()
		add(enemy, {"position": Vector2(55, 0).rotated(deg_to_rad(angle))})
		add(CollisionShape2D.new(), {"shape": circle(6)}, enemy)
		var note: Callable = func(_by: Object) -> void: hit.append(angle)
		enemy.connect(&"area_entered" if use_areas else &"hurt", note)
	var player: AnimationPlayer = slash(
		Area2D.new() if use_areas else HitstopHitbox2D.new(), switch
	)
	Engine.time_scale = speed
	await ticks(2)
	player.play(&"swing")
	await ticks(ceili(25 / speed) + 3)
	for child: Node in get_children():
		child.free()
	hit.sort()
	return hit


func test_the_slash_that_areas_miss_at_four_times_the_speed() -> void:
	var enemies: Array[int] = [-30, -10]
	var rows: Array[Array] = []
	for use_areas: bool in [true, false]:
		for speed: float in [1.0, 4.0]:
			rows.append(await struck(use_areas, enemies, speed, "Shape:disabled"))
	print("enemies hit of 2, at 1x and 4x: Area2D %d and %d, Hitstop %d and %d" % rows.map(len))
	check(rows, [enemies, [-10], enemies, enemies] as Array[Array])


func test_a_slash_covers_its_arc_and_no_more_at_any_speed() -> void:
	var inside: Array[int] = []
	inside.assign(range(-60, 61, 10))
	var all: Array[int] = [-75, 75]
	all.append_array(inside)
	for switch: String in ["Shape:disabled", ":active"]:
		for speed: float in [0.5, 1.0, 2.5, 4.0, 7.0, 16.0]:
			check(await struck(false, all, speed, switch), inside, "%s at %s" % [switch, speed])


func test_each_playing_is_one_attack() -> void:
	for switch: String in ["Shape:disabled", ":active"]:
		for mode: int in [0, 1]:
			var hurts: Array = record(hurtbox({"shape": circle(99)}).hurt)
			var player: AnimationPlayer = slash(HitstopHitbox2D.new(), switch)
			player.set(&"callback_mode_process", mode)
			# The third is cut short while its hitbox is on.
			for length: int in [25, 25, 8, 25]:
				player.stop()
				player.play(&"swing")
				await ticks(length)
			check(hurts.size(), 4, switch)
			player.get_animation(&"swing").loop_mode = Animation.LOOP_LINEAR
			player.play(&"swing")
			await ticks(18 * 3)
			check(hurts.size(), 7, switch)
			for child: Node in get_children():
				child.free()


func test_a_hitbox_that_is_on_from_the_first_key_can_be_restarted() -> void:
	var hurts: Array = record(hurtbox().hurt)
	var hero: CharacterBody2D = add(CharacterBody2D.new())
	hitbox({"name": "Fist", "active": false}, hero)
	var player: AnimationPlayer = animate(hero, 1.0, {"Fist:active": [0.0, true, 0.5, false]})
	for jab: int in 3:
		player.stop()
		player.play(&"swing")
		await ticks(6)
	check(hurts.size(), 3)


func test_switching_from_code() -> void:
	var hurts: Array = record(hurtbox().hurt)
	var fist: HitstopHitbox2D = hitbox({"active": false})
	var counts: Array[int] = []
	for switches: Array in [[], [true], [true], [false, true], [false], [true, false], []]:
		for on: bool in switches:
			fist.active = on
		await ticks(40)
		counts.append(hurts.size())
	check(counts, [0, 1, 1, 2, 2, 3, 3] as Array[int])


func test_hitboxes_that_come_on_together_land_once() -> void:
	var hero: HitstopActor2D = fighter({"position": Vector2(-50, 0)})
	var victim: HitstopActor2D = fighter()
	var keys: Dictionary = {"active": false, "position": Vector2(50, 0)}
	var sour: HitstopHitbox2D = hitbox(keys.merged({"damage": 1}), hero)
	var sweet: HitstopHitbox2D = hitbox(keys.merged({"damage": 10, "box_priority": 1}), hero)
	await ticks(2)
	sour.active = true
	sweet.active = true
	await ticks(2)
	sweet.active = false
	sour.damage = 2
	await ticks(2)
	check(victim.health, 90.0)


func test_hitstop_holds_the_animation() -> void:
	var blade: HitstopHitbox2D = HitstopHitbox2D.new()
	blade.hitstop = Vector2i(10, 10)
	var player: AnimationPlayer = slash(blade)
	player.speed_scale = 0.5
	var victim: HitstopActor2D = fighter({"position": Vector2(50, 0), "pause_animation": false})
	var sprite: AnimatedSprite2D = add(AnimatedSprite2D.new(), {}, victim)
	player.play(&"swing")
	await victim.hurt
	var held: float = player.current_animation_position
	await ticks(9)
	check(
		[player.current_animation_position, victim.is_frozen(), sprite.speed_scale],
		[held, true, 1.0]
	)
	await ticks(2)
	check([player.current_animation_position > held, player.speed_scale], [true, 0.5])
