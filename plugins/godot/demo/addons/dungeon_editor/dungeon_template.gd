class_name DungeonTemplate
extends RefCounted
## What a library says of a room, as far as is needed to place a scene for it.

## The scene that it was imported from, if any.
var scene_file: String
## Its cells, counted from the scene's origin.
var footprint: Dictionary[Vector2i, bool]
var box: Rect2i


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


## From the template's cells to the floor's, for a room of the floor.
func placement(room: DungeonFloor.Part) -> Transform2D:
	var degrees: int = room.facts["turn"]
	var right: Vector2 = Vector2.RIGHT.rotated(deg_to_rad(degrees)).round()
	var down: Vector2 = Vector2(-right.y, right.x)
	var turned: Transform2D = Transform2D(-right if room.facts["mirror"] else right, down, Vector2.ZERO)
	return turned.translated(Vector2(room.box.position) - (turned * Rect2(box)).position)
