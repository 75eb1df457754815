class_name DungeonTiles
extends RefCounted
## Paints a floor's cells with a sheet, as Dungeon Editor does, in tile layers with collision.

const _SHEET_COLUMNS: int = 5
const _FIXED_ROWS: int = 3
const _WALL_MIDDLE: Vector2i = Vector2i(1, 1)
const _INNER_CORNERS: Vector2i = Vector2i(3, 0)
const _DOORWAY: Vector2i = Vector2i(3, 1)
const _BELOW_WALL: Vector2i = Vector2i(3, 2)
const _FLOOR: Vector2i = Vector2i(4, 0)
const _QUARTERS: Array[Vector2i] = [Vector2i(-1, -1), Vector2i(1, -1), Vector2i(-1, 1), Vector2i(1, 1)]
## Enough for the 47 shapes of wall, the floors, and a kind of cell for each ASCII character.
const _ATLAS_COLUMNS: int = 13

var _plan: DungeonFloor
var _sheet: Image
var _side: int
var _atlas: Image
var _source: TileSetAtlasSource = TileSetAtlasSource.new()
var _tile_set: TileSet = TileSet.new()
## The atlas's tile for a kind of cell and the sheet's tiles that its four quarters come from.
var _tiles: Dictionary[Array, Vector2i]
## By a bit for each of the nine cells round a wall that is wall.
var _walls: Dictionary[int, Vector2i]


## In pixels. 0 if the picture is not five square tiles across and three or more down.
static func side_of(sheet: Texture2D) -> int:
	var side: int = floori(sheet.get_width() / float(_SHEET_COLUMNS)) if sheet else 0
	if side < 2 or sheet.get_width() != side * _SHEET_COLUMNS:
		return 0
	return side if sheet.get_height() >= side * _FIXED_ROWS else 0


func _init(plan: DungeonFloor, sheet: Texture2D) -> void:
	_plan = plan
	_side = side_of(sheet)
	_sheet = sheet.get_image().duplicate()
	_sheet.decompress()
	_sheet.convert(Image.FORMAT_RGBA8)
	_atlas = Image.create_empty(_side * _ATLAS_COLUMNS, _side * _ATLAS_COLUMNS, false, Image.FORMAT_RGBA8)
	_source.texture = ImageTexture.create_from_image(_atlas)
	_source.texture_region_size = Vector2i.ONE * _side
	_tile_set.tile_size = Vector2i.ONE * _side
	_tile_set.add_physics_layer()
	_tile_set.add_custom_data_layer()
	_tile_set.set_custom_data_layer_name(0, "kind")
	_tile_set.set_custom_data_layer_type(0, TYPE_STRING)
	_tile_set.add_source(_source, 0)


## A node with the layers Floor, Features and Walls, for all cells but those that are [param taken].
func paint(taken: Dictionary[Vector2i, bool], collision_layer: int) -> Node2D:
	_tile_set.set_physics_layer_collision_layer(0, collision_layer)
	var art: Node2D = Node2D.new()
	art.name = "Art"
	if _side <= 64:
		art.texture_filter = CanvasItem.TEXTURE_FILTER_NEAREST
	var ground: TileMapLayer = _add_layer(art, "Floor")
	var features: TileMapLayer = _add_layer(art, "Features")
	var walls: TileMapLayer = _add_layer(art, "Walls")
	var block: Image = _sheet.get_region(Rect2i(0, 0, _side * 3, _side * 3))
	var floor_shows_under_walls: bool = block.detect_alpha() != Image.ALPHA_NONE
	for y: int in _plan.cells.size():
		var row: String = _plan.cells[y]
		for x: int in row.length():
			var kind: String = row[x]
			var cell: Vector2i = Vector2i(x, y)
			if kind == " " or taken.has(cell):
				continue
			if kind != "#" or floor_shows_under_walls:
				ground.set_cell(cell, 0, _floor_tile(cell, kind))
			if kind == "#":
				walls.set_cell(cell, 0, _wall_tile(cell))
			var feature: String = _kind_through(cell) if kind == "+" else kind
			if _plan.legend.has(feature):
				features.set_cell(cell, 0, _feature_tile(feature))
	_source.texture = ImageTexture.create_from_image(_atlas)
	for layer: TileMapLayer in [ground, features, walls]:
		layer.tile_set = _tile_set
	return art


static func _add_layer(art: Node2D, name: String) -> TileMapLayer:
	var layer: TileMapLayer = TileMapLayer.new()
	layer.name = name
	art.add_child(layer)
	return layer


## The walkable kind that lies at both ends of a doorway, such as a ladder through a hatch.
func _kind_through(doorway: Vector2i) -> String:
	for way: Vector2i in [Vector2i.UP, Vector2i.RIGHT]:
		var kind: String = _kind_beyond(doorway, way)
		if kind != "#" and kind == _kind_beyond(doorway, -way):
			return kind if _plan.can_walk_on(kind) else "."
	return "."


func _kind_beyond(cell: Vector2i, way: Vector2i) -> String:
	return _kind_beyond(cell + way, way) if _plan.kind_at(cell) == "+" else _plan.kind_at(cell)


func _floor_tile(cell: Vector2i, kind: String) -> Vector2i:
	if kind != "#" and _plan.kind_at(cell + Vector2i.UP) == "#":
		return _tile("floor", false, [_BELOW_WALL])
	if kind == "+":
		return _tile("doorway", false, [_DOORWAY])
	# As in an exported scene.
	var roll: int = (((cell.x * 2654435761 ^ cell.y * 2246822519) * 3266489917) >> 28) & 15
	return _tile("floor", false, [_FLOOR + Vector2i.DOWN * (1 if roll < 3 else 2 if roll == 3 else 0)])


func _wall_tile(cell: Vector2i) -> Vector2i:
	var mask: int = 0
	for y: int in range(-1, 2):
		for x: int in range(-1, 2):
			mask |= _bit(x, y) if _plan.kind_at(cell + Vector2i(x, y)) == "#" else 0
	if not _walls.has(mask):
		_walls[mask] = _tile("wall", true, _wall_quarters(mask))
	return _walls[mask]


## A kind that the sheet has no tile for looks like a block of wall, or else like the floor.
func _feature_tile(kind: String) -> Vector2i:
	var kinds: Array = _plan.legend.keys()
	kinds.sort()
	var place: Vector2i = _place_of(kinds.find(kind), _SHEET_COLUMNS) + Vector2i.DOWN * _FIXED_ROWS
	var is_solid: bool = not _plan.can_walk_on(kind)
	var area: Rect2i = Rect2i(place * _side, Vector2i.ONE * _side)
	if is_solid and (area.end.y > _sheet.get_height() or _sheet.get_region(area).is_invisible()):
		return _tile(_plan.legend[kind], true, _wall_quarters(0))
	return _tile(_plan.legend[kind], is_solid, [place])


static func _bit(x: int, y: int) -> int:
	return 1 << (y * 3 + x + 4)


static func _place_of(index: int, columns: int) -> Vector2i:
	return Vector2i(index % columns, floori(index / float(columns)))


static func _toward_edge(mask: int, own: Vector2i) -> Vector2i:
	if not mask & _bit(own.x, own.y):
		return own
	return Vector2i.ZERO if mask & _bit(-own.x, -own.y) else -own


static func _wall_quarters(mask: int) -> Array[Vector2i]:
	var places: Array[Vector2i] = []
	for way: Vector2i in _QUARTERS:
		var edges: Vector2i = _toward_edge(mask, way * Vector2i.RIGHT) + _toward_edge(mask, way * Vector2i.DOWN)
		var sides: int = _bit(way.x, 0) | _bit(0, way.y)
		var is_inner_corner: bool = (mask & sides) == sides and not mask & _bit(way.x, way.y)
		places.append(_INNER_CORNERS if is_inner_corner else _WALL_MIDDLE + edges)
	return places


## [param places] has one tile of the sheet, or one for each quarter.
func _tile(kind: String, is_solid: bool, places: Array[Vector2i]) -> Vector2i:
	var key: Array = [kind, is_solid, places]
	if _tiles.has(key):
		return _tiles[key]
	var tile: Vector2i = _place_of(_tiles.size(), _ATLAS_COLUMNS)
	_tiles[key] = tile
	var half: int = _side >> 1
	var square: PackedVector2Array = []
	for quarter: int in _QUARTERS.size():
		var second: Vector2i = _QUARTERS[quarter].maxi(0)
		var area: Rect2i = Rect2i(second * half, Vector2i.ONE * half + second * (_side % 2))
		var from: Vector2i = places[quarter % places.size()] * _side + area.position
		_atlas.blit_rect(_sheet, Rect2i(from, area.size), tile * _side + area.position)
		square.append(Vector2(_side, _side).rotated(quarter * PI / 2).round() / 2)
	_source.create_tile(tile)
	var data: TileData = _source.get_tile_data(tile, 0)
	data.set_custom_data("kind", kind)
	if is_solid:
		data.add_collision_polygon(0)
		data.set_collision_polygon_points(0, 0, square)
	return tile
