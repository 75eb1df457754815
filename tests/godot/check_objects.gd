extends SceneTree
## Usage: -- SCENE.tscn
## Prints each node that was an object of the first room, with its metadata.


func _initialize() -> void:
	var scene: PackedScene = load(OS.get_cmdline_user_args()[0])
	var level: Node = scene.instantiate()
	for node: Node in level.find_children("*"):
		if node.get_meta("dungeon_room", -1) == 0:
			print(node.name, ": ", node.get_class(), " ", node.get("position"), " ", node.get_groups())
			for key: String in node.get_meta_list():
				var value: Variant = node.get_meta(key)
				if value is NodePath and value:
					var path: NodePath = value
					value = node.get_node(path).name
				print(node.name, ".", key, " = ", var_to_str(value).replace("\n", "|"))
	level.free()
	quit()
