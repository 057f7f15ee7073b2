extends TestCase
## Snapshots, and a stand-in for netfox's loop.

signal on_prepare_tick(tick: int)
signal after_process_tick(tick: int)


## Plays ticks as netfox does. The hero walks by the tick, and swings on every eighth.
func simulate(from: int, to: int, hero: HitstopActor2D, blade: HitstopHitbox2D) -> void:
	for tick: int in range(from, to):
		on_prepare_tick.emit(tick)
		hero.position.x = tick - 60
		blade.active = tick % 8 in [2, 3, 4, 5]
		blade.rotation = tick % 8 * 0.3 - 1
		after_process_tick.emit(tick)


func test_ticks_that_are_played_again_give_the_same_hits_and_checksums() -> void:
	var netfox: HitstopNetfox = add(HitstopNetfox.new(), {"rollback": get_path()})
	add(
		CollisionShape2D.new(),
		{"shape": rect(500, 8)},
		add(StaticBody2D.new(), {"position": Vector2(0, 20)})
	)
	var hero: HitstopActor2D = fighter()
	var victim: HitstopActor2D = fighter()
	var blade: HitstopHitbox2D = hitbox({"shape": rect(140, 4), "damage": 1, "active": false}, hero)
	var hits: Array = record(victim.hurt)
	simulate(0, 32, hero, blade)
	var checksums: Array = range(33).map(netfox.get_checksum)
	var last: HitstopHit2D = hits[-1]
	check([hits.size(), victim.health], [4, 96.0])
	for from: int in range(30, -1, -1):
		simulate(from, 32, hero, blade)
		check([range(33).map(netfox.get_checksum), victim.health], [checksums, 96.0], str(from))
	var again: HitstopHit2D = hits[-1]
	check(again.id, last.id)
	await ticks(3)
	check(Hitstop2D.get_tick(), 32)


func test_nodes_may_come_and_go_after_a_save() -> void:
	var victim: HitstopActor2D = fighter()
	var doomed: HitstopActor2D = fighter()
	var id: int = doomed.get_id()
	await ticks(1)
	var saved: HitstopSnapshot2D = Hitstop2D.save()
	doomed.free()
	hitbox({"damage": 5})
	await ticks(2)
	check([victim.health, Hitstop2D.save().diff(saved).is_empty()], [95.0, false])
	check([Hitstop2D.restore(saved), Hitstop2D.get_checksum()], [true, saved.get_checksum()])
	check(victim.health, 100.0)
	await ticks(2)
	check([victim.health, Hitstop2D.has_actor(id)], [95.0, false])
	Hitstop2D.reset({})
	check(Hitstop2D.restore(saved), false)
	check_error("before `reset`")


func test_a_recording_has_the_names_of_nodes_and_goes_on_after_a_reset() -> void:
	Hitstop2D.record(1 << 20)
	Hitstop2D.reset({})
	fighter().name = &"Ogre"
	await ticks(2)
	var recording: String = Hitstop2D.get_recording().hex_encode()
	Hitstop2D.record(0)
	check(recording.begins_with("HITSTOPR".to_utf8_buffer().hex_encode()), true)
	check(recording.contains('"Ogre"'.to_utf8_buffer().hex_encode()), true)
