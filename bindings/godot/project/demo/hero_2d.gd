extends CharacterBody2D
## The arrow keys walk, Space slashes, and Tab goes to the 3D arena.

const SPEED: float = 220.0

@onready var _actor: HitstopActor2D = $Actor
@onready var _animation: AnimationPlayer = $AnimationPlayer


func _physics_process(_delta: float) -> void:
	if _actor.is_frozen():
		return
	var stick: Vector2 = Input.get_vector(&"ui_left", &"ui_right", &"ui_up", &"ui_down")
	velocity = velocity.move_toward(stick * SPEED, 40)
	move_and_slide()
	if _animation.is_playing():
		return
	if stick != Vector2.ZERO:
		_actor.rotation = stick.angle()
	if Input.is_action_just_pressed(&"ui_accept"):
		_animation.play(&"slash")


func _on_hurt(hit: HitstopHit2D) -> void:
	velocity = hit.knockback


func _on_died(_death: HitstopDeath) -> void:
	get_tree().reload_current_scene.call_deferred()
