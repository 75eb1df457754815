extends SceneTree
## Usage: -- FLOOR.json SCENE.tscn [LIBRARY]
## Checks the exported scene, and then what the add-on builds, against the floor's cells.

const _SIDES: Array[Vector2i] = [Vector2i.UP, Vector2i.RIGHT, Vector2i.DOWN, Vector2i.LEFT]

var _plan: DungeonFloor
var _level: Node2D
var _cell: Vector2
var _stage: String


func _initialize() -> void:
	var arguments: PackedStringArray = OS.get_cmdline_user_args()
	_plan = DungeonFloor.read(arguments[0])
	var scene: PackedScene = load(arguments[1])
	var exported: Node2D = scene.instantiate()
	root.add_child(exported)
	var facts: Array = await _check("exported", exported)
	var pixels: Dictionary = _drawn_tiles(exported)
	exported.free()

	var builder: DungeonBuilder = DungeonBuilder.new()
	builder.floor_file = arguments[0]
	builder.library_file = arguments[2] if arguments.size() > 2 else ""
	builder.cell_size = Vector2.ZERO if builder.library_file else _cell
	root.add_child(builder)
	var built: Array = await _check("built", builder.level)
	_expect(built.size() == facts.size(), "%d facts, not %d" % [built.size(), facts.size()])
	for index: int in mini(built.size(), facts.size()):
		var agrees: bool = built[index] == facts[index]
		_expect(agrees, "%s, not %s" % [built[index], facts[index]])
	if pixels and not builder.library_file:
		var own: Dictionary = _drawn_tiles(builder.level)
		for place: Vector3i in pixels.merged(own):
			var is_alike: bool = own.get(place) == pixels.get(place)
			_expect(is_alike, "the tiles at %s differ" % place)
	quit()


## The pixels of each wall and floor tile, by cell and layer. Of a feature, only that it is there.
func _drawn_tiles(level: Node) -> Dictionary:
	var tiles: Dictionary = {}
	var names: Array[String] = ["Floor", "Walls", "Features"]
	for index: int in names.size() if level.has_node("Art/Floor") else 0:
		var layer: TileMapLayer = level.get_node_or_null("Art/" + names[index])
		if not layer or not layer.get_used_cells():
			continue
		var source: TileSetAtlasSource = layer.tile_set.get_source(0)
		var image: Image = source.texture.get_image()
		image.convert(Image.FORMAT_RGBA8)
		for cell: Vector2i in layer.get_used_cells():
			var region: Rect2i = source.get_tile_texture_region(layer.get_cell_atlas_coords(cell))
			tiles[Vector3i(cell.x, cell.y, index)] = hash(image.get_region(region).get_data()) if index < 2 else 0
	return tiles


func _expect(holds: bool, otherwise: String) -> void:
	if not holds:
		print("ERROR: %s: %s" % [_stage, otherwise])


func _check(stage: String, level: Node2D) -> Array:
	_stage = stage
	_level = level
	_cell = level.get_meta("cell_size")
	await physics_frame
	await physics_frame
	_check_cells()
	var joins: int = _check_door_nodes()
	var steps: int = _walk()
	print("%s: walked %d cells; %d pairs of door nodes meet" % [stage, steps, joins])
	return _facts()


func _middle(cell: Vector2i) -> Vector2:
	return (Vector2(cell) + Vector2(0.5, 0.5)) * _cell


func _check_cells() -> void:
	var space: PhysicsDirectSpaceState2D = _level.get_world_2d().direct_space_state
	var query: PhysicsPointQueryParameters2D = PhysicsPointQueryParameters2D.new()
	var ray: PhysicsRayQueryParameters2D = PhysicsRayQueryParameters2D.new()
	var wrong: Array[Vector2i] = []
	for y: int in _plan.size.y:
		for x: int in _plan.size.x:
			var cell: Vector2i = Vector2i(x, y)
			# Off the middle, where the pieces of a polygon may meet.
			query.position = _middle(cell) + _cell * Vector2(0.11, 0.03)
			var is_solid: bool = _plan.kind_at(cell) != " " and not _plan.is_walkable(cell)
			if space.intersect_point(query, 1).is_empty() == is_solid:
				wrong.append(cell)
			for next: Vector2i in [cell + Vector2i.RIGHT, cell + Vector2i.DOWN]:
				ray.from = _middle(cell)
				ray.to = _middle(next)
				if _plan.is_walkable(cell) and _plan.is_walkable(next) and space.intersect_ray(ray):
					wrong.append(cell)
	_expect(wrong.is_empty(), "collision is wrong in %d cells: %s" % [wrong.size(), wrong.slice(0, 9)])


## The tests' doors are in the middle of their doorways, and note what they knew in _ready.
func _check_door_nodes() -> int:
	var ends: Dictionary[int, Vector2] = {}
	var joins: int = 0
	for door: Node2D in get_nodes_in_group("test_door"):
		var facts: Dictionary = door.get_meta("dungeon_facts")
		var link: int = facts["connection"]
		var told: Array = [door.get("joined_when_ready"), door.get_meta("joined"), door.visible]
		_expect(told.count(link >= 0) == 3, "%s was told %s" % [door.get_path(), told])
		var cell: Vector2i = (door.global_position / _cell).floor()
		_expect(_plan.kind_at(cell) == ("+" if link >= 0 else "#"), "%s is astray" % door.get_path())
		var out: Vector2 = DungeonFloor.STEPS[facts["facing"]]
		var threshold: Vector2 = door.global_position + out * _cell / 2
		if ends.has(link) and link >= 0 and not _plan.is_carved:
			_expect(ends[link].distance_to(threshold) < 0.01, "%s misses its partner" % door.get_path())
			joins += 1
		ends[link] = threshold
	return joins


func _way_to_goal() -> Array[Vector2i]:
	var goal: Rect2i
	for room: DungeonFloor.Part in _plan.rooms:
		goal = room.box.grow(-1) if room.facts["goal"] else goal
	var came_from: Dictionary[Vector2i, Vector2i] = {_plan.start: _plan.start}
	var reached: Array[Vector2i] = [_plan.start]
	var last: Vector2i = _plan.start
	for cell: Vector2i in reached:
		last = cell if goal.has_point(cell) else last
		for side: Vector2i in _SIDES:
			if _plan.is_walkable(cell + side) and not came_from.has(cell + side):
				came_from[cell + side] = cell
				reached.append(cell + side)
	var way: Array[Vector2i] = []
	while last != _plan.start:
		way.push_front(last)
		last = came_from[last]
	return way


func _walk() -> int:
	var shape: RectangleShape2D = RectangleShape2D.new()
	shape.size = _cell * 0.75
	var collider: CollisionShape2D = CollisionShape2D.new()
	collider.shape = shape
	var body: CharacterBody2D = CharacterBody2D.new()
	body.collision_mask = 0xffffffff
	body.add_child(collider)
	var start: Marker2D = _level.get_node("Start")
	body.position = start.global_position
	root.add_child(body)
	var steps: int = 0
	for cell: Vector2i in _way_to_goal():
		if body.move_and_collide(_middle(cell) - body.position):
			_expect(false, "the body is stopped before %s" % cell)
			break
		steps += 1
	body.free()
	return steps


## The place, size and metadata of each room, door, lock, key and marker.
func _facts() -> Array:
	var facts: Array = [_metadata(_level)]
	for kind: String in ["room", "door", "lock", "key", "marker", "start"]:
		for node: Node2D in get_nodes_in_group("dungeon_" + kind):
			var shape: CollisionShape2D = node.get_node_or_null("Shape")
			var size: Vector2 = shape.shape.get_rect().size if shape else Vector2.ZERO
			facts.append([kind, node.get_class(), node.global_position, size, _metadata(node)])
	return facts


func _metadata(node: Node) -> Dictionary:
	var metadata: Dictionary = {}
	for key: String in node.get_meta_list():
		var value: Variant = node.get_meta(key)
		if value is NodePath:
			var path: NodePath = value
			value = node.get_node(path).get_meta("index")
		# JSON has one type of number, and Godot reads it as a float.
		metadata[key] = JSON.parse_string(JSON.stringify(value)) if key != "seed" else value
	return metadata
