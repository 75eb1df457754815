class_name DungeonFloor
extends RefCounted
## A floor file of Dungeon Editor. All places are in cells, with x to the right and y down.

const STEPS: Dictionary[String, Vector2i] = {
	"north": Vector2i.UP, "east": Vector2i.RIGHT, "south": Vector2i.DOWN, "west": Vector2i.LEFT
}


## A room, door, lock, key or marker.
class Part:
	var name: String
	var box: Rect2i
	## What becomes its node's metadata.
	var facts: Dictionary[String, Variant]

	func _init(called: String, cells: Rect2i, known: Dictionary[String, Variant]) -> void:
		name = called
		box = cells
		facts = known

	## A property of the designer's that has the name of a fact is kept under another.
	func add_own(properties: Dictionary) -> void:
		for key: String in properties:
			var free_key: String = key
			while facts.has(free_key):
				free_key = "own_" + free_key
			facts[free_key] = properties[key]


## Why the file could not be read, with the place. Empty if it was read.
var error: String
## The recipe, seed, solver and fingerprint.
var facts: Dictionary[String, Variant]
var size: Vector2i
var start: Vector2i
## A row for each y. Empty if the floor was written without its cells.
var cells: Array[String]
## The name of each of the library's own kinds of cell, by its character.
var legend: Dictionary[String, String]
## Whether corridors or rolled rooms were dug, which only [member cells] describes.
var is_carved: bool
var rooms: Array[Part]
var doors: Array[Part]
var locks: Array[Part]
var keys: Array[Part]
var markers: Array[Part]

var _walkable: String = ".+"
## The rooms beyond each room, by [room], and beyond each doorway, by [room, cell, facing].
var _beyond: Dictionary[Array, Array]


## Always gives a floor. See [member error].
static func read(file: String) -> DungeonFloor:
	var json: DungeonJson = DungeonJson.read(file, "dungeon-floor")
	var plan: DungeonFloor = DungeonFloor.new()
	# Each step counts on the indices that the earlier ones have checked.
	var steps: Array[Callable] = [
		plan._read_ground, plan._read_ways, plan._read_rooms, plan._read_spots, plan._read_doors
	]
	for step: Callable in steps:
		if json.error().is_empty():
			step.call(json)
	plan.error = json.error()
	return plan


## "#" is wall, "." floor, "+" an open door and " " nothing. Any other is in [member legend].
func kind_at(cell: Vector2i) -> String:
	var is_inside: bool = cell.y >= 0 and cell.y < cells.size() and cell.x >= 0
	return cells[cell.y][cell.x] if is_inside and cell.x < cells[cell.y].length() else " "


func is_walkable(cell: Vector2i) -> bool:
	return can_walk_on(kind_at(cell))


func can_walk_on(kind: String) -> bool:
	return _walkable.contains(kind)


func _read_ground(json: DungeonJson) -> void:
	facts = {
		"recipe": json.at("recipe").text(),
		"seed": json.at("seed").whole(),
		"solver": json.at("solver").whole(),
		"fingerprint": json.at("fingerprint").text(),
	}
	size = json.at("size").pair()
	start = json.at("start").pair()
	cells = json.at("cells", []).texts()
	var kinds: DungeonJson = json.at("legend", {})
	for kind: String in kinds.members():
		legend[kind] = kinds.at(kind).at("name").text()
		_walkable += kind if kinds.at(kind).at("walkable", false).flag() else ""


func _read_ways(json: DungeonJson) -> void:
	for connection: DungeonJson in json.at("connections").items():
		var ends: Vector2i = connection.at("rooms").pair()
		var cell: Vector2i = connection.at("at").pair()
		var facing: String = connection.at("facing").text()
		_add_way([ends.x, cell, facing], ends.y)
		if connection.has("end"):
			var end: DungeonJson = connection.at("end")
			_add_way([ends.y, end.at("at").pair(), end.at("facing").text()], ends.x)
		elif STEPS.has(facing):
			_add_way([ends.y, cell + STEPS[facing], STEPS.find_key(-STEPS[facing])], ends.x)


func _add_way(doorway: Array, to_room: int) -> void:
	for place: Array in [doorway, [doorway[0]]]:
		var known: Array = _beyond.get_or_add(place, [])
		if to_room not in known:
			known.insert(known.bsearch(to_room), to_room)


func _rooms_beyond(place: Array) -> String:
	var known: Array = _beyond.get(place, [])
	return ",".join(PackedStringArray(known))


func _read_rooms(json: DungeonJson) -> void:
	for room: DungeonJson in json.at("rooms").items():
		var index: int = rooms.size()
		var template: String = room.at("template", "").text()
		var turn: int = room.at("turn", 0).whole()
		if turn not in [0, 90, 180, 270]:
			room.at("turn").refuse("this must be 0, 90, 180 or 270")
		var known: Dictionary[String, Variant] = {
			"index": index,
			"template": template,
			"turn": turn,
			"mirror": room.at("mirror", false).flag(),
			"node": room.at("node", "").text(),
			"depth": room.at("depth", 0).whole(),
			"main_path": room.at("main_path", false).flag(),
			"corridor": room.at("corridor", false).flag(),
			"start": index == 0,
			"goal": index == json.at("goal", 0).whole(),
			"seed": room.at("seed", 0).whole(),
			"tags": room.at("tags", []).texts(),
			"to_rooms": _rooms_beyond([index]),
		}
		var box: Rect2i = Rect2i(room.at("at").pair(), room.at("size").pair())
		rooms.append(Part.new("%s_%d" % [template if template else "rolled", index], box, known))
		rooms[index].add_own(room.at("properties", {}).members())
		is_carved = is_carved or template.is_empty()


func _read_spots(json: DungeonJson) -> void:
	for key: DungeonJson in json.at("keys", []).items():
		var known: Dictionary[String, Variant] = {
			"key": key.at("name").text(),
			"index": keys.size(),
			"room": key.at("room").index_in(rooms),
		}
		keys.append(Part.new(key.at("name").text(), Rect2i(key.at("at").pair(), Vector2i.ONE), known))
	for marker: DungeonJson in json.at("markers", []).items():
		var kind: String = marker.at("kind").text()
		var known: Dictionary[String, Variant] = {
			"kind": kind,
			"room": marker.at("room").index_in(rooms),
			"facing": marker.at("facing", "").text(),
		}
		markers.append(Part.new(kind, Rect2i(marker.at("at").pair(), Vector2i.ONE), known))
		markers[-1].add_own(marker.at("properties", {}).members())


func _read_doors(json: DungeonJson) -> void:
	var connections: Array[DungeonJson] = json.at("connections").items()
	var depths: Dictionary[Vector3i, int] = {}  # By room and cell.
	for door: DungeonJson in json.at("doors", []).items():
		var room: int = door.at("room").index_in(rooms)
		var link: int = door.at("connection").index_in(connections) if door.has("connection") else -1
		if json.error():
			return
		var ends: Vector2i = connections[link].at("rooms").pair() if link >= 0 else -Vector2i.ONE
		var id: String = door.at("id", "").text()
		var known: Dictionary[String, Variant] = {
			"room": room,
			"door": id,
			"facing": door.at("facing").text(),
			"door_type": door.at("type", "default").text(),
			"flow": door.at("flow", "both").text(),
			"joined": link >= 0,
			"connection": link,
			"to_room": ends.y if ends.x == room else ends.x,
			"to_rooms": _rooms_beyond([room, door.at("at").pair(), door.at("facing").text()]),
			"key": _key_of(connections[link]) if link >= 0 else "",
		}
		var depth: int = door.at("depth", 1).whole()
		depths[Vector3i(room, door.at("at").pair().x, door.at("at").pair().y)] = depth
		var title: String = "%s_%s" % [rooms[room].name, id if id else "door"]
		doors.append(Part.new(title, _doorway(door, depth), known))
	# Corridors that merge share a doorway, so a lock's connection need not be any door's.
	for link: int in connections.size():
		is_carved = is_carved or connections[link].has("path")
		if connections[link].has("lock"):
			_add_lock(connections[link], link, depths)


## Empty if the connection has no lock.
func _key_of(connection: DungeonJson) -> String:
	var index: int = connection.at("lock").index_in(keys) if connection.has("lock") else -1
	return "" if index < 0 or connection.error() else keys[index].name


func _add_lock(connection: DungeonJson, link: int, depths: Dictionary[Vector3i, int]) -> void:
	var ends: Vector2i = connection.at("rooms").pair()
	var at: Vector2i = connection.at("at").pair()
	var known: Dictionary[String, Variant] = {
		"key": _key_of(connection),
		"opened_by": connection.at("lock").whole(),
		"connection": link,
		"facing": connection.at("facing").text(),
		"room": ends.x,
		"to_room": ends.y,
	}
	var depth: int = depths.get(Vector3i(ends.x, at.x, at.y), 1)
	locks.append(Part.new(_key_of(connection), _doorway(connection, depth), known))


static func _doorway(door: DungeonJson, depth: int) -> Rect2i:
	var facing: String = door.at("facing").text()
	if not STEPS.has(facing):
		door.at("facing").refuse("this must be north, east, south or west")
		return Rect2i()
	var out: Vector2i = STEPS[facing]
	var along: Vector2i = Vector2i.ONE - out.abs()
	var first: Vector2i = door.at("at").pair()
	var last: Vector2i = first + along * (door.at("width", 1).whole() - 1)
	last -= out * (depth - 1)
	return Rect2i(first, Vector2i.ONE).merge(Rect2i(last, Vector2i.ONE))
