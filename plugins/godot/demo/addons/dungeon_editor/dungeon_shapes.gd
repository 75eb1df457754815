class_name DungeonShapes
extends RefCounted
## Makes and cuts collision shapes.


## If the collider shuts the doorway, disables it, and adds and returns what is left of it.
## [param to_collider] leads from the doorway's cells to the collider's pixels.
static func cut(
	collider: Node2D, doorway: Rect2, out: Vector2i, to_collider: Transform2D
) -> Array[Node2D]:
	# The cut goes half a cell past the wall's faces, as a shape may be thicker than its cells.
	var through: Rect2 = Rect2(doorway.position - out.abs() * 0.5, doorway.size + out.abs() * 1.0)
	var hole: PackedVector2Array = to_collider * corners(through)
	var core: PackedVector2Array = to_collider * corners(doorway.grow(-0.4))
	var outline: PackedVector2Array = _outline_of(collider)
	if outline.size() < 2 or collider.get("disabled"):
		return []
	var pieces: Array[Node2D] = []
	if outline.size() == 2 or collider.get("build_mode") == CollisionPolygon2D.BUILD_SEGMENTS:
		if Geometry2D.intersect_polyline_with_polygon(outline, hole).is_empty():
			return []
		for chain: PackedVector2Array in Geometry2D.clip_polyline_with_polygon(outline, hole):
			for end: int in range(1, chain.size()):
				pieces.append(_segment(chain[end - 1], chain[end]))
	else:
		if Geometry2D.intersect_polygons(outline, core).is_empty():
			return []
		for points: PackedVector2Array in Geometry2D.clip_polygons(outline, hole):
			pieces.append(polygon(points))
	collider.set("disabled", true)
	for piece: Node2D in pieces:
		piece.transform = collider.transform
		collider.add_sibling(piece)
	return pieces


static func _outline_of(collider: Node2D) -> PackedVector2Array:
	if collider is CollisionPolygon2D:
		var drawn: CollisionPolygon2D = collider
		var is_hollow: bool = drawn.build_mode == CollisionPolygon2D.BUILD_SEGMENTS
		return drawn.polygon + drawn.polygon.slice(0, 1 if is_hollow else 0)
	var shape: Shape2D = collider.get("shape") if collider is CollisionShape2D else null
	if shape is RectangleShape2D:
		return corners(shape.get_rect())
	if shape is SegmentShape2D:
		return [shape.get("a"), shape.get("b")]
	return shape.get("points") if shape is ConvexPolygonShape2D else PackedVector2Array()


static func _segment(from: Vector2, to: Vector2) -> CollisionShape2D:
	var segment: SegmentShape2D = SegmentShape2D.new()
	segment.a = from
	segment.b = to
	var collider: CollisionShape2D = CollisionShape2D.new()
	collider.shape = segment
	return collider


static func corners(box: Rect2) -> PackedVector2Array:
	return [box.position, Vector2(box.end.x, box.position.y), box.end, Vector2(box.position.x, box.end.y)]


static func polygon(points: PackedVector2Array) -> CollisionPolygon2D:
	var collider: CollisionPolygon2D = CollisionPolygon2D.new()
	collider.polygon = points
	return collider
