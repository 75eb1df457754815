extends StaticBody2D
## A child of a lock's area, which it fills.

@onready var _shape: CollisionShape2D = $Shape


func _ready() -> void:
	var doorway: CollisionShape2D = $"../Shape"
	_shape.shape = doorway.shape


func _draw() -> void:
	var opener: NodePath = get_parent().get_meta("opened_by")
	var colour: Color = DemoKey.colour_of(get_parent().get_node(opener))
	draw_rect(_shape.shape.get_rect(), colour.darkened(0.5))
	draw_rect(_shape.shape.get_rect().grow(-1.5), colour)
	draw_circle(Vector2(0, -1.5), 2.0, Color("14161b"))
	draw_rect(Rect2(-1, -1, 2, 5), Color("14161b"))
