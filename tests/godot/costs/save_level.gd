extends "../checks.gd"
## Has Godot save a level and its TileSet, for the command line to send costs to.

const LAYERS := {
	"terrain": TYPE_STRING, "walkable": TYPE_BOOL, "move_cost": TYPE_FLOAT, "cavalry_cost": TYPE_INT
}
## The last is in the TileSet, but not in the level.
const TILES := [
	["grass", true, 0.0, 0],
	["forest", true, 2.0, 3],
	["water", false, 0.0, 0],
	["hill", true, 3.0, 0],
	["forest", true, 2.0, 3],
]


func run() -> String:
	var tile_set := TileSet.new()
	for layer: String in LAYERS:
		var index := tile_set.get_custom_data_layers_count()
		tile_set.add_custom_data_layer()
		tile_set.set_custom_data_layer_name(index, layer)
		tile_set.set_custom_data_layer_type(index, LAYERS[layer])
	var texture := PlaceholderTexture2D.new()
	texture.size = Vector2(16 * TILES.size(), 16)
	var atlas := TileSetAtlasSource.new()
	atlas.texture = texture
	tile_set.add_source(atlas, 0)

	var level := TileMapLayer.new()
	level.name = "Ground"
	for x in TILES.size():
		atlas.create_tile(Vector2i(x, 0))
		for layer in LAYERS.size():
			atlas.get_tile_data(Vector2i(x, 0), 0).set_custom_data_by_layer_id(layer, TILES[x][layer])
		if x < TILES.size() - 1:
			level.set_cell(Vector2i(x, 0), 0, Vector2i(x, 0))
	same(ResourceSaver.save(tile_set, "res://tiles.tres"), OK, "saving the TileSet")
	level.tile_set = load("res://tiles.tres")
	var scene := PackedScene.new()
	scene.pack(level)
	same(ResourceSaver.save(scene, "res://level.tscn"), OK, "saving the level")
	level.free()
	return "saved a level"
