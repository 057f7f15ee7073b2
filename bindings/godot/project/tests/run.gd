extends SceneTree
## Runs each method named test_* of each tests/test_*.gd, or those whose names have the argument.
## An error that a test does not expect fails it.


func _initialize() -> void:
	_run.call_deferred()


func _run() -> void:
	var errors: TestCase.ErrorLog = TestCase.ErrorLog.new()
	OS.add_logger(errors)
	var wanted: String = "".join(OS.get_cmdline_user_args())
	var counts: Array[int] = [0, 0]
	for file: String in DirAccess.get_files_at("res://tests"):
		if not (file.begins_with("test_") and file.ends_with(".gd")):
			continue
		var script: GDScript = load("res://tests/" + file)
		if not script.can_instantiate():
			counts[1] += 1
			continue
		for method: Dictionary in script.get_script_method_list():
			var test: String = method["name"]
			if test.begins_with("test_") and (wanted.is_empty() or wanted in file + test):
				var faults: PackedStringArray = await _run_one(script, test, errors)
				counts[0 if faults.is_empty() else 1] += 1
				for fault: String in faults:
					print("FAILED %s %s: %s" % [file, test, fault])
	OS.remove_logger(errors)
	print("%d passed, %d failed" % counts)
	quit(0 if counts[0] > 0 and counts[1] == 0 else 1)


func _run_one(script: GDScript, test: String, errors: TestCase.ErrorLog) -> PackedStringArray:
	Hitstop2D.reset({})
	Hitstop3D.reset({})
	errors.messages.clear()
	var case: TestCase = script.new()
	case.errors = errors
	root.add_child(case)
	await case.call(test)
	var faults: PackedStringArray = case.faults
	if case.checks == 0:
		faults.append("it checks nothing")
	case.free()
	paused = false
	Engine.time_scale = 1.0
	Hitstop2D.auto_step = true
	await physics_frame
	await process_frame
	return faults + errors.messages
