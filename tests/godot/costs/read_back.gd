extends "../checks.gd"
## The TileSet of save_level.gd, after the costs of tuned.csv were sent to it.

const TILES := [
	["grass", true, 0.5, 2],
	["forest", true, 4.0, 5],
	["water", true, 6.0, 0],
	["hill", false, 3.0, 0],
	["forest", true, 4.0, 5],
]


func run() -> String:
	var tile_set: TileSet = load("res://tiles.tres")
	var atlas: TileSetAtlasSource = tile_set.get_source(0)
	for x in TILES.size():
		for layer in tile_set.get_custom_data_layers_count():
			var found: Variant = atlas.get_tile_data(Vector2i(x, 0), 0).get_custom_data_by_layer_id(layer)
			same(found, TILES[x][layer], "%s of tile %d" % [tile_set.get_custom_data_layer_name(layer), x])
	return "read back the costs of %d tiles" % TILES.size()
