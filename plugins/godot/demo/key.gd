class_name DemoKey
extends Area2D
## A child of a key's marker. Picking it up opens the locks that name that marker.


## Each key and its locks have a colour of their own.
static func colour_of(key: Node) -> Color:
	var index: int = key.get_meta("index")
	return Color.from_hsv(fmod(0.13 + index * 0.41, 1.0), 0.7, 1.0)


func _ready() -> void:
	body_entered.connect(_on_body_entered)


func _on_body_entered(body: Node2D) -> void:
	if body is not CharacterBody2D:
		return
	for lock: Node in get_tree().get_nodes_in_group("dungeon_lock"):
		var opener: NodePath = lock.get_meta("opened_by")
		if lock.get_node(opener) == get_parent():
			lock.queue_free()
	queue_free()


func _draw() -> void:
	var colour: Color = colour_of(get_parent())
	draw_circle(Vector2(-3, 0), 2.5, colour, false, 1.5)
	draw_polyline([Vector2(-1, 0), Vector2(6, 0), Vector2(6, 3)], colour, 1.5)
	draw_line(Vector2(3, 0), Vector2(3, 3), colour, 1.5)
