extends SceneTree
## Builds the scene of the guide's first hit, gives it the guide's script, and presses Space twice.


func _initialize() -> void:
	var main: Node2D = Node2D.new()
	var hitbox: HitstopHitbox2D = HitstopHitbox2D.new()
	hitbox.name = "Hitbox"
	hitbox.shape = CircleShape2D.new()
	hitbox.damage = 23
	hitbox.active = false
	main.add_child(hitbox)
	var hurtbox: HitstopHurtbox2D = HitstopHurtbox2D.new()
	hurtbox.name = "Hurtbox"
	hurtbox.shape = RectangleShape2D.new()
	main.add_child(hurtbox)
	main.set_script(load("res://main.gd"))
	root.add_child(main)
	for frame: int in 120:
		if frame % 60 == 10:
			Input.action_press(&"ui_accept")
		elif frame % 60 == 50:
			Input.action_release(&"ui_accept")
		await physics_frame
	quit()
