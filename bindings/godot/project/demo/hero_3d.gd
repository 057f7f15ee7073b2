extends CharacterBody3D
## The arrow keys walk, Space slashes, and Tab goes to the 2D room.

const SPEED: float = 4.0

@onready var _actor: HitstopActor3D = $Actor
@onready var _animation: AnimationPlayer = $AnimationPlayer


func _physics_process(_delta: float) -> void:
	if Input.is_action_just_pressed(&"ui_focus_next"):
		get_tree().change_scene_to_file.call_deferred("res://demo/room.tscn")
	if _actor.is_frozen() or _animation.is_playing():
		return
	var stick: Vector2 = Input.get_vector(&"ui_left", &"ui_right", &"ui_up", &"ui_down")
	velocity = Vector3(stick.x, 0, stick.y) * SPEED
	move_and_slide()
	if stick != Vector2.ZERO:
		basis = Basis.looking_at(Vector3(stick.x, 0, stick.y))
	if Input.is_action_just_pressed(&"ui_accept"):
		_animation.play(&"slash")
