extends Node2D
## The turret's bolts have no nodes. One MultiMesh draws them all.

@onready var _turret: HitstopActor2D = $Turret
@onready var _hero: HitstopActor2D = $Hero/Actor
@onready var _bolts: MultiMeshInstance2D = $Bolts
@onready var _label: Label = $Label


func _physics_process(delta: float) -> void:
	_turret.rotate(delta * 1.3)


func _process(_delta: float) -> void:
	Hitstop2D.fill_multimesh(_turret.move_set, &"bolt", _bolts.multimesh)
	_label.text = "Health %d      Arrows walk, Space slashes, Tab goes to 3D" % _hero.health
	if Input.is_action_just_pressed(&"ui_focus_next"):
		get_tree().change_scene_to_file("res://demo/arena.tscn")
