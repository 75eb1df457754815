class_name DungeonDoorNodes
extends RefCounted
## Tells which nodes of a scene may mark doors, by what its library took for doors.

const _USUAL: String = "door|exit|link|connect|portal|gate"
const _SIDES: String = "north|south|east|west|up|down|left|right|top|bottom"
const _SIDE_VARIABLES: PackedStringArray = ["direction", "dir", "facing", "side"]

var _names: RegEx
var _takes_sides: bool


## [param choices] are those under "import" and "doors" in the library.
func _init(choices: Array[String] = []) -> void:
	var patterns: PackedStringArray = [_USUAL]
	var not_a_letter: RegEx = RegEx.create_from_string(r"[^\p{L}\p{N}]+")
	for choice: String in choices:
		if choice.begins_with("object:"):
			patterns.append(not_a_letter.sub(choice.trim_prefix("object:"), ".?", true))
	_takes_sides = choices.has("sides")
	if _takes_sides:
		patterns.append(_SIDES)
	_names = RegEx.create_from_string("(?i)" + "|".join(patterns))


func matches(node: Node2D, root: Node) -> bool:
	if node == root or node is TileMapLayer or node is CollisionShape2D or node is CollisionPolygon2D:
		return false
	if "joined" in node:
		return true
	for variable: String in _SIDE_VARIABLES:
		if _takes_sides and (variable in node or node.has_meta(variable)):
			return true
	var words: Array = [node.name, node.get_class(), node.scene_file_path.get_file()]
	words.append_array(node.get_groups())
	words.append_array(node.get_meta_list())
	var script: Script = node.get_script()
	if script:
		words.append(script.resource_path.get_file())
	if node.get_parent() != root:
		words.append(node.get_parent().name)
	return _names.search(str(words)) != null and not _is_folder(node)


## Such as a plain node "Doors", which only holds them.
static func _is_folder(node: Node) -> bool:
	var is_plain: bool = node.get_class() == "Node2D" and node.scene_file_path.is_empty()
	return is_plain and node.get_child_count() > 0 and node.name.to_lower().ends_with("s")
