class_name HitstopNetfox
extends Node
## Runs Hitstop inside netfox's rollback loop. Add one to the scene of a match.
##
## Each tick of the loop first puts the fight back as it was, and ends with a step. So Hitstop's
## signals fire again whenever a tick is simulated again.

## Whether the game uses the 3D nodes.
@export var is_3d: bool = false
## The ticks that can be rolled back. Make it at least netfox's history limit.
@export_range(1, 1024) var history: int = 64
## The node that has netfox's rollback signals.
@export var rollback: NodePath = ^"/root/NetworkRollback"

var _snapshots: Dictionary[int, RefCounted] = {}
## The tick that the world is about to play.
var _next_tick: int = -1


func _enter_tree() -> void:
	var loop: Node = get_node_or_null(rollback)
	if loop == null:
		push_error("HitstopNetfox: there is no node at %s. Is netfox enabled?" % rollback)
		return
	_server().set(&"auto_step", false)
	if not loop.is_connected(&"on_prepare_tick", _prepare):
		loop.connect(&"on_prepare_tick", _prepare)
		loop.connect(&"after_process_tick", _step)


func _exit_tree() -> void:
	_server().set(&"auto_step", true)


## The checksum at the start of a tick, for peers to compare, or 0 if that tick is not kept.
func get_checksum(tick: int) -> int:
	return _snapshots[tick].call(&"get_checksum") if _snapshots.has(tick) else 0


func _server() -> Object:
	return Engine.get_singleton(&"Hitstop3D" if is_3d else &"Hitstop2D")


func _prepare(tick: int) -> void:
	if not is_inside_tree():
		return
	if not _snapshots.has(tick):
		_snapshots[tick] = _server().call(&"save")
	elif tick != _next_tick:
		_server().call(&"restore", _snapshots[tick])


func _step(tick: int) -> void:
	if not is_inside_tree():
		return
	_server().call(&"step")
	_next_tick = tick + 1
	_snapshots[_next_tick] = _server().call(&"save")
	for kept: int in _snapshots.keys():
		if kept < tick - history:
			_snapshots.erase(kept)
