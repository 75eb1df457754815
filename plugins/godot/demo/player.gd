extends CharacterBody2D

const _SPEED: float = 130.0
const _LETTERS: Dictionary[Key, Vector2] = {
	KEY_W: Vector2.UP, KEY_A: Vector2.LEFT, KEY_S: Vector2.DOWN, KEY_D: Vector2.RIGHT
}


func _physics_process(_delta: float) -> void:
	var way: Vector2 = Input.get_vector("ui_left", "ui_right", "ui_up", "ui_down")
	for key: Key in _LETTERS:
		if Input.is_physical_key_pressed(key):
			way += _LETTERS[key]
	velocity = way.limit_length() * _SPEED
	move_and_slide()


func _draw() -> void:
	draw_circle(Vector2.ZERO, 5.5, Color("14161b"))
	draw_circle(Vector2.ZERO, 4.5, Color("62d68b"))
