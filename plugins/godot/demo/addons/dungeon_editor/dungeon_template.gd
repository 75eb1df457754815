class_name DungeonTemplate
extends RefCounted
## What a library says of a room, as far as is needed to place a scene for it.

## The scene that it was imported from, if any.
var scene_file: String
## Its cells, counted from the scene's origin.
var footprint: Dictionary[Vector2i, bool]
var box: Rect2i

## The cells of each door along the room's edge, by its id.
var _doors: Dictionary[String, Rect2i]


func _init(room: DungeonJson, library_file: String) -> void:
	var source: DungeonJson = room.at("source", {})
	var file: String = source.at("file", "").text()
	if file.get_extension().to_lower() == "tscn":
		scene_file = library_file.get_base_dir().path_join(file).simplify_path()
	var origin: Vector2i = source.at("origin", [0, 0]).pair() if scene_file else Vector2i.ZERO
	var rows: Array[String] = room.at("cells").texts()
	for y: int in rows.size():
		for x: int in rows[y].length():
			if rows[y][x] != " ":
				var cell: Rect2i = Rect2i(origin + Vector2i(x, y), Vector2i.ONE)
				box = box.merge(cell) if box.has_area() else cell
				footprint[cell.position] = true
	for door: DungeonJson in room.at("doors", []).items():
		var runs_across: bool = door.at("facing").word().to_lower() in ["north", "south"]
		var length: int = maxi(door.at("span", 1).whole(), door.at("width", 1).whole())
		var size: Vector2i = Vector2i(length, 1) if runs_across else Vector2i(1, length)
		_doors[door.at("id", str(_doors.size())).word()] = Rect2i(origin + door.at("at").pair(), size)


## Whether these doors of a room of the floor are still the template's, and all of them.
func has_doors(room: DungeonFloor.Part, doors: Array) -> bool:
	var seen: Dictionary[String, bool] = {}
	for door: DungeonFloor.Part in doors:
		var id: String = door.facts["door"]
		if not _doors.has(id):
			return false
		var edge: Rect2i = Rect2i(placement(room) * Rect2(_doors[id]))
		var common: Vector2i = edge.intersection(door.box).size
		var is_upright: bool = door.facts["facing"] in ["east", "west"]
		if not common or (common.y != door.box.size.y if is_upright else common.x != door.box.size.x):
			return false
		seen[id] = true
	return seen.size() == _doors.size()


## From the template's cells to the floor's, for a room of the floor.
func placement(room: DungeonFloor.Part) -> Transform2D:
	var degrees: int = room.facts["turn"]
	var right: Vector2 = Vector2.RIGHT.rotated(deg_to_rad(degrees)).round()
	var down: Vector2 = Vector2(-right.y, right.x)
	var turned: Transform2D = Transform2D(-right if room.facts["mirror"] else right, down, Vector2.ZERO)
	return turned.translated(Vector2(room.box.position) - (turned * Rect2(box)).position)
