extends SceneTree
## Loads every script, with warnings as errors, plays each floor of the demo, and then builds
## each file in the folder "trials".


func _initialize() -> void:
	_load_scripts("res://")
	var scene: PackedScene = load("res://demo.tscn")
	var demo: Node = scene.instantiate()
	root.add_child(demo)
	for file: String in DirAccess.get_files_at("res://floors"):
		await _play(demo)
		var press: InputEventKey = InputEventKey.new()
		press.keycode = KEY_N
		press.pressed = true
		root.push_input(press)
	var builder: DungeonBuilder = demo.get_node("Builder")
	var level: Node = builder.level
	for file: String in PackedStringArray(["absent.json"]) + DirAccess.get_files_at("trials"):
		print(builder.build("trials/" + file), "; kept: ", builder.level == level)
	for file: String in DirAccess.get_files_at("libraries"):
		builder.library_file = "res://libraries/" + file
		print(file, " gives [", builder.build("made/scenes.json"), "]")
	quit()


func _load_scripts(folder: String) -> void:
	for file: String in DirAccess.get_files_at(folder):
		if file.ends_with(".gd"):
			load(folder.path_join(file))
	for inner: String in DirAccess.get_directories_at(folder):
		_load_scripts(folder.path_join(inner))


func _play(demo: Node) -> void:
	await physics_frame
	var locks: int = get_node_count_in_group("dungeon_lock")
	var player: Node2D = demo.get_node("Player")
	for spot: Node2D in get_nodes_in_group("dungeon_key") + [demo.get_node("Goal")]:
		player.global_position = spot.global_position
		for frame: int in 4:
			await physics_frame
	var status: Label = demo.get_node("Hud/Status")
	print("%d of %d locks left: %s" % [get_node_count_in_group("dungeon_lock"), locks, status.text])
