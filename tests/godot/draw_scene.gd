extends SceneTree
## Usage: -- SCENE.tscn...
## Saves each exported scene as Godot draws it, in SCENE.tscn.png.


func _initialize() -> void:
	for file: String in OS.get_cmdline_user_args():
		var scene: PackedScene = load(file)
		var level: Node = scene.instantiate()
		var cells: Vector2 = level.get_meta("size")
		var cell: Vector2 = level.get_meta("cell_size")
		var view: SubViewport = SubViewport.new()
		view.size = cells * cell
		view.transparent_bg = true
		view.render_target_update_mode = SubViewport.UPDATE_ALWAYS
		view.add_child(level)
		root.add_child(view)
		await process_frame
		await RenderingServer.frame_post_draw
		view.get_texture().get_image().save_png(file + ".png")
		view.queue_free()
	quit()
