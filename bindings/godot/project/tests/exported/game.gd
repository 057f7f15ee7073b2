extends Node
## Prints the moves of each actor, whose files the export must have brought along.


func _ready() -> void:
	for actor: HitstopActor2D in get_children():
		print(actor.move_set.get_moves())
	get_tree().quit()
