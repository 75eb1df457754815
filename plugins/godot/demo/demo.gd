extends Node2D
## Walk from the start to the goal. Floors come from res://floors, or from the command line.

const _FOLDER: String = "res://floors"
const _HELP: String = "Walk: arrows or WASD     Map: Tab     Next floor: N, or drop a floor's JSON here"

var _files: PackedStringArray = OS.get_cmdline_user_args()
var _shown: int = -1

@onready var _builder: DungeonBuilder = $Builder
@onready var _player: CharacterBody2D = $Player
@onready var _camera: Camera2D = $Player/Camera
@onready var _map: Camera2D = $Map
@onready var _status: Label = $Hud/Status
@onready var _help: Label = $Hud/Help


func _ready() -> void:
	if _files.is_empty():
		for file: String in DirAccess.get_files_at(_FOLDER):
			_files.append(_FOLDER.path_join(file))
	_help.text = _HELP
	get_window().files_dropped.connect(_on_files_dropped)
	_next_floor()


func _unhandled_key_input(event: InputEvent) -> void:
	var key: InputEventKey = event
	if not key.pressed or key.echo:
		return
	if key.keycode == KEY_N:
		_next_floor()
	elif key.keycode == KEY_TAB:
		(_camera if _map.is_current() else _map).make_current()


func _on_files_dropped(files: PackedStringArray) -> void:
	_files = files
	_shown = -1
	_next_floor()


func _next_floor() -> void:
	_shown = (_shown + 1) % _files.size()
	var error: String = _builder.build(_files[_shown])
	if error:
		_status.text = error
		return
	var start: Marker2D = _builder.level.get_node("Start")
	_player.global_position = start.global_position
	_camera.reset_smoothing()
	var cell: Vector2 = _builder.level.get_meta("cell_size")
	var whole: Vector2 = Vector2(_builder.plan.size) * cell
	var fit: Vector2 = get_viewport_rect().size * 0.85 / whole
	_map.position = whole / 2
	_map.zoom = Vector2.ONE * minf(fit.x, fit.y)
	for room: Area2D in get_tree().get_nodes_in_group("dungeon_room"):
		room.body_entered.connect(_on_room_entered.bind(room))
		if room.get_meta("goal"):
			var goal: Node2D = $Goal
			goal.global_position = room.global_position


func _on_room_entered(body: Node2D, room: Area2D) -> void:
	if body != _player:
		return
	var template: String = room.get_meta("template")
	var place: String = template.capitalize() if template else "Room %d" % room.get_meta("index")
	var floor_name: String = "%s, seed %d" % [_builder.plan.facts["recipe"], _builder.plan.facts["seed"]]
	var note: String = "You have reached the goal!" if room.get_meta("goal") else "Find the star."
	_status.text = "%s     %s, depth %d     %s" % [floor_name, place, room.get_meta("depth"), note]
