extends SceneTree
## The fight that each binding plays, which must print what Rust does. Its argument is the file.

var tick: int = 0


func _initialize() -> void:
	var cast: HitstopMoveSet = HitstopMoveSet.from_file(OS.get_cmdline_user_args()[0])
	Hitstop2D.reset({"y": "up"})
	Hitstop2D.auto_step = false
	Hitstop2D.hit.connect(_on_hit)
	Hitstop2D.emptied.connect(func(it: HitstopDepletion) -> void: prints(tick, "emptied", it.meter))
	for word: String in ["grabbed", "released", "recovered"]:
		Hitstop2D.connect(word, func(_event: RefCounted) -> void: prints(tick, word))

	var left: int = Hitstop2D.spawn(cast, &"knight", Vector2(0, 0))
	var right: int = Hitstop2D.spawn(cast, &"knight", Vector2(50, 0))
	var windmill: int = Hitstop2D.spawn(cast, &"windmill", Vector2(0, 80))
	var wrestler: int = Hitstop2D.spawn(cast, &"wrestler", Vector2(300, 0))
	Hitstop2D.spawn(cast, &"goblin", Vector2(324, 0))
	Hitstop2D.play(left, &"slash")

	while tick < 40:
		tick += 1
		Hitstop2D.set_rotation_degrees(windmill, tick * 25)
		if tick == 20:
			Hitstop2D.spawn(cast, &"bolt", Vector2(200, 20), Vector2(-45, -0.5), right)
		if tick % 5 == 1 and tick <= 21:
			Hitstop2D.try_play(wrestler, &"chop" if tick < 21 else &"reach")
		Hitstop2D.step()
	prints("stamina", _plain(Hitstop2D.get_meter(wrestler, &"stamina")))
	prints("checksum", String.num_uint64(Hitstop2D.get_checksum(), 16).lpad(16, "0"))
	quit()


func _on_hit(hit: HitstopHit2D) -> void:
	prints(tick, hit.hitbox_name, _plain(hit.damage), "combo", hit.combo)


func _plain(number: float) -> String:
	return str(number).trim_suffix(".0")
