extends TestCase
## What is particular to 3D.


func ball(radius: float) -> SphereShape3D:
	var shape: SphereShape3D = SphereShape3D.new()
	shape.radius = radius
	return shape


func block(size: Vector3) -> BoxShape3D:
	var shape: BoxShape3D = BoxShape3D.new()
	shape.size = size
	return shape


func wedge() -> PrismMesh:
	var mesh: PrismMesh = PrismMesh.new()
	mesh.size = Vector3(2, 2, 2)
	return mesh


func target(at: Vector3) -> Array:
	var box: HitstopHurtbox3D = add(HitstopHurtbox3D.new(), {"shape": ball(0.1), "position": at})
	return record(box.hurt)


## Each of these reaches 1 up from its origin, once it is turned as given.
func tall_shapes() -> Array[Array]:
	var disc: CylinderShape3D = CylinderShape3D.new()
	disc.radius = 1
	disc.height = 0.2
	var globe: SphereMesh = SphereMesh.new()
	globe.radius = 1
	globe.height = 2
	return [
		[CylinderShape3D.new(), Vector3.ZERO],
		[disc, Vector3(90, 0, 0)],
		[wedge().create_convex_shape(), Vector3.ZERO],
		[globe.create_convex_shape(false), Vector3.ZERO],
		[ball(1), Vector3.ZERO],
		[block(Vector3(0.5, 2, 0.5)), Vector3.ZERO],
		[block(Vector3(2, 0.5, 0.5)), Vector3(0, 0, 90)],
		[CapsuleShape3D.new(), Vector3.ZERO],
	]


func test_each_kind_of_shape_reaches_as_far_as_it_is_drawn() -> void:
	for row: Array in tall_shapes():
		var box: HitstopHitbox3D = add(HitstopHitbox3D.new())
		add(CollisionShape3D.new(), {"shape": row[0], "rotation_degrees": row[1]}, box)
		var hurts: Array[Array] = [target(Vector3(0, 1.08, 0)), target(Vector3(0, 1.12, 0))]
		await ticks(2)
		check(hurts.map(len), [1, 0], str(row))
		for child: Node in get_children():
			child.free()


func test_each_kind_of_shape_is_a_wall() -> void:
	var hill: HeightMapShape3D = HeightMapShape3D.new()
	hill.map_width = 3
	hill.map_depth = 3
	hill.map_data = [0, 0, 0, 0, 1, 0, 0, 0, 0]
	var rows: Array[Array] = tall_shapes()
	for shape: Shape3D in [WorldBoundaryShape3D.new(), wedge().create_trimesh_shape(), hill]:
		rows.append([shape, Vector3.ZERO])
	for row: Array in rows:
		var body: StaticBody3D = add(StaticBody3D.new(), {"position": Vector3(5, 2, 0)})
		add(CollisionShape3D.new(), {"shape": row[0], "rotation_degrees": row[1]}, body)
		await ticks(1)
		var found: Dictionary = Hitstop3D.cast_ray(Vector3(5, 9, 0), Vector3(5, -9, 0))
		var top: float = 2.0 if row[0] is WorldBoundaryShape3D else 3.0
		check([snappedf(9 - found["distance"], 0.05), found["wall"]], [top, body], str(row))
		body.free()


func test_a_mesh_shelters_but_is_no_box() -> void:
	var sheet: Shape3D = QuadMesh.new().create_trimesh_shape()
	var screen: StaticBody3D = add(StaticBody3D.new(), {"position": Vector3(0, 0, -1)})
	add(CollisionShape3D.new(), {"shape": sheet}, screen)
	var keys: Dictionary = {"shape": block(Vector3(0.1, 0.1, 2)), "position": Vector3.FORWARD}
	var spear: HitstopHitbox3D = add(HitstopHitbox3D.new(), keys, add(CharacterBody3D.new()))
	spear.active = false
	var hurts: Array = target(Vector3(0, 0, -1.8))
	await ticks(1)
	spear.active = true
	await ticks(2)
	check(hurts.size(), 0)
	screen.position.x = 5
	await ticks(1)
	check(hurts.size(), 1)
	spear.shape = sheet
	await ticks(2)
	check("no inside" in spear.get_warnings()[0], true)
	check_error("no inside")


func test_a_sword_on_a_bone_sweeps_its_arc() -> void:
	var hero: CharacterBody3D = add(CharacterBody3D.new())
	var skeleton: Skeleton3D = add(Skeleton3D.new(), {}, hero)
	skeleton.add_bone("hand")
	var hand: BoneAttachment3D = add(BoneAttachment3D.new(), {"bone_name": "hand"}, skeleton)
	var keys: Dictionary = {"shape": block(Vector3(1, 0.05, 0.05)), "position": Vector3(1.5, 0, 0)}
	var sword: HitstopHitbox3D = add(HitstopHitbox3D.new(), keys.merged({"active": false}), hand)
	var hurts: Array[Array] = []
	for degrees: float in [-20.0, 20.0, 45.0, 100.0, 135.0, 200.0]:
		hurts.append(target(Vector3(2, 0, 0).rotated(Vector3.UP, deg_to_rad(degrees))))
	await ticks(2)
	sword.active = true
	for degrees: float in [0.0, 90.0, 170.0]:
		await get_tree().physics_frame
		skeleton.set_bone_pose_rotation(0, Quaternion(Vector3.UP, deg_to_rad(degrees)))
	await get_tree().process_frame
	check(hurts.map(len), [0, 1, 1, 1, 1, 0])


func test_knockback_turns_with_the_actor() -> void:
	var hero: HitstopActor3D = add(HitstopActor3D.new(), {"rotation_degrees": Vector3(0, 90, 0)})
	var keys: Dictionary = {
		"shape": ball(0.2), "position": Vector3.FORWARD, "knockback": Vector3(0, 1, -3)
	}
	add(HitstopHitbox3D.new(), keys, hero)
	var hurts: Array = target(Vector3.LEFT)
	await ticks(1)
	var hit: HitstopHit3D = hurts[0]
	check([hit.knockback.round(), hit.attacker], [Vector3(-3, 1, 0), hero])
