class_name DungeonJson
extends RefCounted
## A value in a JSON file. One of the wrong type reads as empty, and the first such fault is kept.
## It forgives what Dungeon Editor does in a file that was edited by hand.

var value: Variant
var _place: String
var _file: String
var _faults: Array[String] = []


static func read(file: String, format: String) -> DungeonJson:
	var root: DungeonJson = DungeonJson.new()
	root._file = file
	var json: JSON = JSON.new()
	if not FileAccess.file_exists(file):
		root.refuse("there is no such file")
	elif json.parse(_without_comments(FileAccess.get_file_as_string(file))) != OK:
		root.refuse("line %d: %s" % [json.get_error_line() + 1, json.get_error_message()])
	root.value = json.data
	if root.at("format", "").word().to_lower() != format:
		root.refuse("this is not a %s file" % format)
	elif root.at("version").whole() != 1:
		root.at("version").refuse("this add-on reads only version 1")
	return root


## Lines keep their numbers.
static func _without_comments(source: String) -> String:
	if not source.contains("//") and not source.contains("/*"):
		return source
	var kept: PackedStringArray = []
	var parts: RegEx = RegEx.create_from_string(r'(?s)((?:"(?:[^"\\]|\\.)*+"|[^/"]++)++)|//[^\n]*|/\*.*?\*/|(.)')
	for part: RegExMatch in parts.search_all(source):
		var code: String = part.get_string(1) + part.get_string(2)
		kept.append(code if code else "\n".repeat(part.get_string().count("\n")))
	return "".join(kept)


## The first fault in the whole file, with its place. Empty if there is none.
func error() -> String:
	return "" if _faults.is_empty() else _faults[0]


func refuse(cause: String) -> void:
	if _faults.is_empty():
		_faults.append("%s: %s%s" % [_file, _place + ": " if _place else "", cause])


func has(key: String) -> bool:
	return members().has(key)


func at(key: String, fallback: Variant = null) -> DungeonJson:
	var all: Dictionary = members()
	var found: Variant = all.get(key)
	if not all.has(key) and key.length() > 1:
		for other: String in all:
			found = all[other] if other.strip_edges().to_lower() == key else found
	return _child(fallback if found == null else found, _place + "." + key if _place else key)


func members() -> Dictionary:
	return _checked(TYPE_DICTIONARY, "an object", {})


func items() -> Array[DungeonJson]:
	var children: Array[DungeonJson] = []
	for item: Variant in [value] if value is String else _checked(TYPE_ARRAY, "a list", []):
		children.append(_child(item, "%s[%d]" % [_place, children.size()]))
	return children


func text() -> String:
	return _checked(TYPE_STRING, "text", "")


## An id, which may be written as a number, or with spaces round it.
func word() -> String:
	return str(whole()) if value is float else text().strip_edges()


func texts() -> Array[String]:
	var list: Array[String] = []
	for item: DungeonJson in items():
		list.append(item.text())
	return list


func flag() -> bool:
	return _checked(TYPE_BOOL, "true or false", false)


func whole() -> int:
	var number: float = value if value is int else _checked(TYPE_FLOAT, "a number", 0.0)
	if number != floorf(number):
		refuse("this must be a whole number")
	return int(number)


func index_in(list: Array) -> int:
	var index: int = whole()
	if index < 0 or index >= list.size():
		refuse("%d is no index in a list of %d" % [index, list.size()])
	return index


func pair() -> Vector2i:
	var numbers: Array[DungeonJson] = items()
	if numbers.size() != 2:
		refuse("this must be a pair of numbers")
		return Vector2i.ZERO
	return Vector2i(numbers[0].whole(), numbers[1].whole())


func _checked(type: Variant.Type, wanted: String, empty: Variant) -> Variant:
	if typeof(value) == type:
		return value
	refuse("this is missing" if value == null else "this must be " + wanted)
	return empty


func _child(content: Variant, place: String) -> DungeonJson:
	var child: DungeonJson = DungeonJson.new()
	child.value = content
	child._place = place
	child._file = _file
	child._faults = _faults
	return child
