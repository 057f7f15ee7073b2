extends CharacterBody3D
## It slides when it is hit, and shows its health.

@onready var _actor: HitstopActor3D = $Actor
@onready var _label: Label3D = $Label


func _physics_process(_delta: float) -> void:
	_label.text = "%d" % _actor.health
	if _actor.is_frozen():
		return
	if _actor.is_dead():
		_actor.reset()
	velocity = velocity.move_toward(Vector3.ZERO, 0.4)
	move_and_slide()


func _on_hurt(hit: HitstopHit3D) -> void:
	velocity = hit.knockback * Vector3(1, 0, 1)
