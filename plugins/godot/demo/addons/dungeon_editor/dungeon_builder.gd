class_name DungeonBuilder
extends Node2D
## Builds a floor file of Dungeon Editor while the game runs.
##
## The floor has the same nodes, groups and metadata as an exported scene. A room is a copy of its
## scene if it has one. All other cells are painted with [member sheet].

## The floor is in the tree, and its scenes are ready.
signal built(level: Node2D)

## The cells that the import gives a scene with no tiles.
const _BARE_CELL: Vector2 = Vector2(16, 16)

## Built as soon as this node is ready.
@export_file("*.json") var floor_file: String
## The floor's library. Without it, no room gets a scene.
@export_file("*.json") var library_file: String
## Five tiles across, as "Save a Copy to Paint Over" writes it.
@export var sheet: Texture2D = preload("stone.png")
## In pixels. Zero takes that of the rooms' tiles, or else that of the sheet.
@export var cell_size: Vector2
## For the sheet's solid tiles, and for doorways that a scene's own tiles do not shut.
@export_flags_2d_physics var collision_layer: int = 1

@export_group("Scenes")
## By template. A room that was imported from a scene has that one unless it is listed here.
@export var room_scenes: Dictionary[String, PackedScene]
## By kind. Each marker of that kind gets a copy as its child.
@export var marker_scenes: Dictionary[String, PackedScene]
@export var key_scene: PackedScene
@export var lock_scene: PackedScene

## The floor that was last built, as its file describes it.
var plan: DungeonFloor
## The root of its nodes.
var level: Node2D

var _cell: Vector2
var _door_nodes: DungeonDoorNodes


func _ready() -> void:
	var error: String = build(floor_file) if floor_file else ""
	if error:
		push_error(error)


## Replaces the floor. Returns what is wrong, if anything, and then leaves the old floor as it was.
func build(file: String) -> String:
	var next: DungeonFloor = DungeonFloor.read(file)
	var templates: Dictionary[String, DungeonTemplate] = {}
	var scenes: Dictionary[String, PackedScene] = {}
	var error: String = next.error if next.error else _find_scenes(next, templates, scenes)
	if error:
		return error
	var needs_tiles: bool = next.is_carved or next.rooms.any(
		func(room: DungeonFloor.Part) -> bool: return not scenes.has(room.facts["template"])
	)
	if needs_tiles and next.cells.is_empty():
		return "%s: it was written without its cells, and not all of it has scenes" % file
	if needs_tiles and DungeonTiles.side_of(sheet) == 0:
		return "%s: the sheet must be five square tiles across, and three or more down" % name

	if level:
		remove_child(level)
		level.queue_free()
	plan = next
	level = Node2D.new()
	level.name = "Floor"
	var taken: Dictionary[Vector2i, bool] = _add_scenes(templates, scenes)
	if needs_tiles:
		var art: Node2D = DungeonTiles.new(plan, sheet).paint(taken, collision_layer)
		art.scale = _cell / DungeonTiles.side_of(sheet)
		level.add_child(art)
		level.move_child(art, 0)
	_add_facts()
	add_child(level)
	built.emit(level)
	return ""


## Fills in the templates and scenes of the rooms that have a scene. Returns what is wrong.
func _find_scenes(
	next: DungeonFloor,
	templates: Dictionary[String, DungeonTemplate],
	scenes: Dictionary[String, PackedScene]
) -> String:
	if library_file.is_empty():
		return "%s: room_scenes needs library_file too" % name if room_scenes else ""
	# The editor stores a chosen file by its uid.
	var path: String = library_file
	if path.begins_with("uid://"):
		path = ResourceUID.get_id_path(ResourceUID.text_to_id(path))
	var library: DungeonJson = DungeonJson.read(path, "dungeon-library")
	_door_nodes = DungeonDoorNodes.new(library.at("import", {}).at("doors", []).texts())
	var entries: Dictionary[String, DungeonJson] = {}
	for entry: DungeonJson in library.at("rooms").items():
		entries[entry.at("id").word()] = entry
	for room: DungeonFloor.Part in next.rooms:
		var id: String = room.facts["template"]
		if id and not entries.has(id):
			library.refuse("it has no room '%s', which the floor uses" % id)
		if id.is_empty() or library.error():
			continue
		if not templates.has(id):
			templates[id] = DungeonTemplate.new(entries[id], path)
			var scene: PackedScene = room_scenes.get(id)
			var file: String = templates[id].scene_file
			if not scene and file:
				scene = load(file) if ResourceLoader.exists(file) else null
				if not scene:
					entries[id].refuse("the scene %s cannot be loaded" % file)
			if scene:
				scenes[id] = scene
		var size: Vector2 = (templates[id].placement(room) * Rect2(templates[id].box)).size
		if Vector2i(size) != room.box.size:
			library.refuse("the room '%s' has changed in size since the floor was made" % id)
	var doors: Dictionary[int, Array] = _doors_by_room(next)
	for index: int in next.rooms.size():
		var room: DungeonFloor.Part = next.rooms[index]
		var id: String = room.facts["template"]
		var own: Array = doors.get(index, [])
		if scenes.has(id) and not templates[id].has_doors(room, own):
			library.refuse("the doors of '%s' have changed since the floor was made" % id)
	return library.error()


static func _doors_by_room(of: DungeonFloor) -> Dictionary[int, Array]:
	var doors: Dictionary[int, Array] = {}
	for door: DungeonFloor.Part in of.doors:
		var of_room: Array = doors.get_or_add(door.facts["room"], [])
		of_room.append(door)
	return doors


## Settles the size of a cell, and returns the cells that the scenes cover.
func _add_scenes(
	templates: Dictionary[String, DungeonTemplate], scenes: Dictionary[String, PackedScene]
) -> Dictionary[Vector2i, bool]:
	var copies: Dictionary[int, DungeonRoomScene] = {}
	_cell = cell_size
	for index: int in plan.rooms.size():
		var id: String = plan.rooms[index].facts["template"]
		if scenes.has(id):
			copies[index] = DungeonRoomScene.new(scenes[id])
			if templates[id].scene_file and not copies[index].cell_size:
				copies[index].cell_size = _BARE_CELL
			_cell = _cell if _cell else copies[index].cell_size
	_cell = _cell if _cell else Vector2.ONE * DungeonTiles.side_of(sheet)

	var doors: Dictionary[int, Array] = _doors_by_room(plan)
	var folder: Node2D = _add_node(level, "Scenes", Node2D.new()) if copies else null
	var taken: Dictionary[Vector2i, bool] = {}
	for index: int in copies:
		var room: DungeonFloor.Part = plan.rooms[index]
		var template: DungeonTemplate = templates[room.facts["template"]]
		var copy: DungeonRoomScene = copies[index]
		var own_cell: Vector2 = copy.cell_size if copy.cell_size else _cell
		_add_node(folder, room.name, copy.place(template, room, own_cell, _cell))
		var own_doors: Array[DungeonFloor.Part] = []
		if doors.has(index):
			own_doors.assign(doors[index])
		copy.fit_doors(own_doors, _door_nodes, collision_layer)
		var placement: Transform2D = template.placement(room)
		for cell: Vector2i in template.footprint:
			taken[Vector2i((placement * (Vector2(cell) + Vector2(0.5, 0.5))).floor())] = true
	return taken


func _add_facts() -> void:
	_set_metadata(level, plan.facts)
	_set_metadata(level, {"dungeon_floor": true, "size": plan.size, "cell_size": _cell})
	var folders: Dictionary[String, Node2D] = {}
	for title: String in ["Rooms", "Doors", "Locks", "Keys", "Markers"]:
		folders[title] = _add_node(level, title, Node2D.new())
	for room: DungeonFloor.Part in plan.rooms:
		_add_part(folders["Rooms"], "room", room, _area(room), null)
	for door: DungeonFloor.Part in plan.doors:
		_add_part(folders["Doors"], "door", door, _area(door), null)
	for key: DungeonFloor.Part in plan.keys:
		_add_part(folders["Keys"], "key", key, Marker2D.new(), key_scene)
	for lock: DungeonFloor.Part in plan.locks:
		var node: Node2D = _add_part(folders["Locks"], "lock", lock, _area(lock), lock_scene)
		var key: int = lock.facts["opened_by"]
		node.set_meta("opened_by", node.get_path_to(folders["Keys"].get_child(key)))
	for marker: DungeonFloor.Part in plan.markers:
		var scene: PackedScene = marker_scenes.get(marker.name)
		_add_part(folders["Markers"], "marker", marker, Marker2D.new(), scene)
	var start: Rect2i = Rect2i(plan.start, Vector2i.ONE)
	_add_part(level, "start", DungeonFloor.Part.new("Start", start, {"room": 0}), Marker2D.new(), null)


func _area(part: DungeonFloor.Part) -> Area2D:
	var shape: RectangleShape2D = RectangleShape2D.new()
	shape.size = Vector2(part.box.size) * _cell
	var collider: CollisionShape2D = CollisionShape2D.new()
	collider.shape = shape
	var area: Area2D = Area2D.new()
	area.collision_layer = 0
	_add_node(area, "Shape", collider)
	return area


func _add_part(
	folder: Node2D, kind: String, part: DungeonFloor.Part, node: Node2D, scene: PackedScene
) -> Node2D:
	node.position = Rect2(part.box).get_center() * _cell
	node.add_to_group("dungeon_" + kind, true)
	_set_metadata(node, part.facts)
	if scene:
		node.add_child(scene.instantiate())
	return _add_node(folder, part.name, node)


## Godot takes only identifiers as the names of metadata.
static func _set_metadata(node: Node, facts: Dictionary[String, Variant]) -> void:
	var others: Dictionary = {}
	for key: String in facts:
		if key.is_valid_ascii_identifier() and key != "other_properties":
			node.set_meta(key, facts[key])
		else:
			others[key] = facts[key]
	if others:
		node.set_meta("other_properties", others)


static func _add_node(parent: Node, title: String, node: Node2D) -> Node2D:
	var stem: String = title.validate_node_name() if title else "Node"
	var is_taken: bool = parent.has_node(stem)
	node.name = "%s_%d" % [stem, parent.get_child_count()] if is_taken else stem
	parent.add_child(node, true)
	return node
