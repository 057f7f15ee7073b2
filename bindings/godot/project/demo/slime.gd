extends CharacterBody2D
## It creeps toward whoever its sensor feels, and hurts on contact.

var _prey: Node2D

@onready var _actor: HitstopActor2D = $Actor


func _physics_process(_delta: float) -> void:
	modulate = Color(3, 3, 3) if _actor.is_frozen() else Color.WHITE
	if _actor.is_frozen():
		return
	if _actor.is_dead():
		queue_free()
	var wish: Vector2 = Vector2.ZERO
	if is_instance_valid(_prey):
		wish = global_position.direction_to(_prey.global_position) * 45
	velocity = velocity.move_toward(wish, 20)
	move_and_slide()


func _on_hurt(hit: HitstopHit2D) -> void:
	velocity = hit.knockback


func _on_sight_entered(sensed: HitstopSensed) -> void:
	if sensed.life != null and sensed.life.is_in_group(&"heroes"):
		_prey = sensed.life
