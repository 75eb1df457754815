class_name DungeonRoomScene
extends RefCounted
## One copy of a designer's scene, which is fitted to its place before it enters the tree.

## How far from its door a door's node may lie, in cells.
const _DOOR_REACH: float = 2.5

var root: Node
## The size of a cell in the scene's pixels. Zero if it has no tiles.
var cell_size: Vector2

## The transform of each Node2D to the pixels of the root's parent.
var _frames: Dictionary[Node2D, Transform2D]
## Those that do not follow their parent, as it is a plain Node or they are top level.
var _detached: Array[Node2D]
var _layers: Array[TileMapLayer]
var _grid_origin: Vector2
## From the floor's cells to the scene's pixels.
var _from_floor: Transform2D
## From the scene's pixels to the template's cells.
var _to_template: Transform2D
var _template: DungeonTemplate


func _init(scene: PackedScene) -> void:
	root = scene.instantiate()
	_gather(root, Transform2D.IDENTITY)
	var most: int = -1
	for layer: TileMapLayer in _layers:
		if layer.get_used_cells().size() > most:
			most = layer.get_used_cells().size()
			cell_size = _frames[layer].basis_xform(layer.tile_set.tile_size).abs()
			var corner: Vector2 = _frames[layer].origin / cell_size
			_grid_origin = Vector2(_past_nearest(corner.x), _past_nearest(corner.y)) * cell_size


## Gives the node that holds the scene in its place, on a floor with cells of [param floor_cell].
func place(
	template: DungeonTemplate, room: DungeonFloor.Part, own_cell: Vector2, floor_cell: Vector2
) -> Node2D:
	var from_template: Transform2D = Transform2D(0.0, own_cell, 0.0, _grid_origin)
	_template = template
	_to_template = from_template.affine_inverse()
	_from_floor = from_template * template.placement(room).affine_inverse()
	var holder: Node2D = Node2D.new()
	holder.transform = _from_floor.affine_inverse().scaled(floor_cell)
	holder.add_child(root)
	root.set_meta("dungeon_facts", room.facts)
	for node: Node2D in _detached:
		node.transform = holder.transform * _frames[node]
	# Filler round the room would lie over its neighbours.
	for layer: TileMapLayer in _layers:
		var to_template: Transform2D = _to_template * _frames[layer]
		for cell: Vector2i in layer.get_used_cells():
			if not template.footprint.has(Vector2i((to_template * layer.map_to_local(cell)).floor())):
				layer.erase_cell(cell)
	return holder


## Walls up and opens the room's doorways, and tells the node of each door.
func fit_doors(doors: Array[DungeonFloor.Part], marks: DungeonDoorNodes, collision_layer: int) -> void:
	var nodes: Array[Node2D] = []
	nodes.assign(_frames.keys().filter(marks.matches.bind(root)))
	var told: Dictionary[Node2D, DungeonFloor.Part] = {}
	for door: DungeonFloor.Part in doors:
		var out: Vector2i = DungeonFloor.STEPS[door.facts["facing"]]
		if door.facts["joined"]:
			_open(door.box, out, nodes)
		else:
			_wall_up(door.box, out, collision_layer)
		var node: Node2D = _nearest(nodes, door.box)
		if node and not (told.has(node) and told[node].facts["joined"]):
			told[node] = door
	for node: Node2D in told:
		var joined: bool = told[node].facts["joined"]
		# Tiles in a door's node may be the very wall that shuts it.
		node.visible = node.visible and (joined or _layers.any(node.is_ancestor_of))
		node.set("joined", joined)
		node.set_meta("joined", joined)
		node.set_meta("dungeon_facts", told[node].facts)
	for child: Node in root.get_children():
		_put_away_parked(child, told)


## Hides and stops what lies beside the room, as an exported scene does.
func _put_away_parked(node: Node, doors: Dictionary[Node2D, DungeonFloor.Part]) -> void:
	var placed: Node2D = node as Node2D
	if placed and _frames.has(placed) and not _is_folder(placed):
		if doors.has(placed) or _touches_room(placed):
			return
		var is_thing: bool = placed is CollisionObject2D or placed.get_class().ends_with("Sprite2D")
		if (is_thing or _bounds_of(placed).has_area()) and not _holds_part_of_room(placed, doors):
			placed.visible = false
			placed.process_mode = Node.PROCESS_MODE_DISABLED
			placed.set("disabled", true)
	for child: Node in node.get_children():
		_put_away_parked(child, doors)


## A point at the origin was never placed.
func _is_folder(node: Node2D) -> bool:
	return _frames[node].origin == Vector2.ZERO and not _bounds_of(node).has_area()


func _holds_part_of_room(node: Node2D, doors: Dictionary[Node2D, DungeonFloor.Part]) -> bool:
	for other: Node2D in _frames:
		if node.is_ancestor_of(other) and (other is TileMapLayer or doors.has(other) or _touches_room(other)):
			return true
	return false


## In the node's own pixels.
static func _bounds_of(node: Node2D) -> Rect2:
	var sprite: Sprite2D = node as Sprite2D
	var collider: CollisionShape2D = node as CollisionShape2D
	if sprite or (collider and collider.shape):
		return sprite.get_rect() if sprite else collider.shape.get_rect()
	var points: PackedVector2Array = []
	if node is CollisionPolygon2D or node is Polygon2D or node is Line2D:
		points = node.get("points" if node is Line2D else "polygon")
	var bounds: Rect2 = Rect2(points[0], Vector2.ZERO) if points else Rect2()
	for point: Vector2 in points:
		bounds = bounds.expand(point)
	return bounds


func _touches_room(node: Node2D) -> bool:
	var bounds: Rect2 = _to_template * _frames[node] * _bounds_of(node)
	bounds = bounds.grow(-0.01 if bounds.size[bounds.size.min_axis_index()] > 0.02 else 0.01)
	var near: Rect2i = Rect2i(bounds.position.floor(), bounds.end.ceil() - bounds.position.floor())
	near = near.intersection(_template.box)
	for y: int in range(near.position.y, near.end.y):
		for x: int in range(near.position.x, near.end.x):
			if _template.footprint.has(Vector2i(x, y)):
				return true
	return false


## What is left over from the nearest whole number, or from the even one of two, as the import has it.
static func _past_nearest(number: float) -> float:
	var rest: float = number - roundf(number)
	return number - roundf(number / 2) * 2 if is_equal_approx(absf(rest), 0.5) else rest


func _gather(node: Node, above: Transform2D) -> void:
	if node is CanvasLayer or node is Viewport:
		return
	var frame: Transform2D = Transform2D.IDENTITY
	if node is Node2D:
		var placed: Node2D = node
		var is_detached: bool = placed.top_level or (node != root and node.get_parent() is not CanvasItem)
		frame = placed.transform if is_detached else above * placed.transform
		_frames[placed] = frame
		if is_detached:
			_detached.append(placed)
	elif node is Control:
		var control: Control = node
		frame = above * control.get_transform()
	if node is TileMapLayer and node.get("tile_set"):
		_layers.append(node)
	# A TileMap keeps its layers as internal children.
	for child: Node in node.get_children(true):
		_gather(child, frame)


static func _cells_of(box: Rect2i) -> Array[Vector2i]:
	var cells: Array[Vector2i] = []
	for y: int in range(box.position.y, box.end.y):
		for x: int in range(box.position.x, box.end.x):
			cells.append(Vector2i(x, y))
	return cells


func _cell_in(layer: TileMapLayer, cell: Vector2i) -> Vector2i:
	var pixel: Vector2 = _from_floor * (Vector2(cell) + Vector2(0.5, 0.5))
	return layer.local_to_map(_frames[layer].affine_inverse() * pixel)


func _is_solid(cell: Vector2i) -> bool:
	for layer: TileMapLayer in _layers:
		var data: TileData = layer.get_cell_tile_data(_cell_in(layer, cell))
		for physics_layer: int in layer.tile_set.get_physics_layers_count() if data else 0:
			if data.get_collision_polygons_count(physics_layer) > 0:
				return true
	return false


## Walls need have no collision: a cell is one, too, if it is like the jamb and unlike the floor.
func _is_wall(cell: Vector2i, jamb: Vector2i, inside: Vector2i) -> bool:
	for layer: TileMapLayer in _layers:
		var tile: TileData = layer.get_cell_tile_data(_cell_in(layer, cell))
		var wall: TileData = layer.get_cell_tile_data(_cell_in(layer, jamb))
		var ground: TileData = layer.get_cell_tile_data(_cell_in(layer, inside))
		if tile and wall and tile != ground and (tile == wall or not ground):
			return true
	return _is_solid(cell)


static func _jamb_of(cell: Vector2i, doorway: Rect2i, out: Vector2i) -> Vector2i:
	return cell - (Vector2i.ONE - out.abs()) * (cell - doorway.position + Vector2i.ONE)


func _copy(from: Vector2i, to: Vector2i) -> void:
	for layer: TileMapLayer in _layers:
		var source: Vector2i = _cell_in(layer, from)
		# A scene in a cell, such as a chest, is not copied.
		var id: int = layer.get_cell_source_id(source) if layer.get_cell_tile_data(source) else -1
		var tile: Vector2i = layer.get_cell_atlas_coords(source)
		layer.set_cell(_cell_in(layer, to), id, tile, layer.get_cell_alternative_tile(source))


func _wall_up(doorway: Rect2i, out: Vector2i, collision_layer: int) -> void:
	var is_shut: bool = true
	for cell: Vector2i in _cells_of(doorway):
		if not _is_solid(cell):
			_copy(_jamb_of(cell, doorway, out), cell)
		is_shut = is_shut and _is_solid(cell)
	if not is_shut:
		var body: StaticBody2D = StaticBody2D.new()
		body.name = "Doorway Walls"
		body.collision_layer = collision_layer
		body.add_child(DungeonShapes.polygon(_from_floor * DungeonShapes.corners(doorway)))
		root.add_sibling(body, true)


## A door with a script opens and shuts its own body.
func _open(doorway: Rect2i, out: Vector2i, doors: Array[Node2D]) -> void:
	for cell: Vector2i in _cells_of(doorway):
		var inside: Vector2i = cell
		while doorway.has_point(inside):
			inside -= out
		if _is_wall(cell, _jamb_of(cell, doorway, out), inside):
			_copy(inside, cell)
	for node: Node2D in _frames.keys():
		var body: Node = node.get_parent()
		if not body or body.get_class() != "StaticBody2D":
			continue
		var owns_it: Callable = func(door: Node) -> bool:
			return door.get_script() != null and door.is_ancestor_of(node)
		if not doors.any(owns_it):
			var to_collider: Transform2D = _frames[node].affine_inverse() * _from_floor
			for piece: Node2D in DungeonShapes.cut(node, doorway, out, to_collider):
				_frames[piece] = _frames[node]


## A door's sprite or area does not count apart from the door.
func _nearest(nodes: Array[Node2D], doorway: Rect2) -> Node2D:
	var best: Node2D = null
	var least: float = _DOOR_REACH
	for node: Node2D in nodes:
		var at: Vector2 = _from_floor.affine_inverse() * _middle_of(node)
		var apart: float = at.distance_to(at.clamp(doorway.position, doorway.end))
		if apart < least and not (best and best.is_ancestor_of(node)):
			best = node
			least = apart
	return best


func _middle_of(node: Node2D) -> Vector2:
	for child: Node in node.get_children():
		if child is CollisionShape2D:
			var shape: CollisionShape2D = child
			return _frames[shape].origin
	var line: Line2D = node as Line2D
	if line and line.points:
		return _frames[node] * line.points[0].lerp(line.points[-1], 0.5)
	return _frames[node].origin
