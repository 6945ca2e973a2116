extends "../checks.gd"
## Has Godot save a scene for every shape, layout and axis of tile. Each has a second layer some
## cells away, and markers all over a few cells, their borders and corners included.

const TILE := Vector2i(64, 32)


func run() -> String:
	var saved := 0
	for shape in 4:
		for layout in 6 if shape != TileSet.TILE_SHAPE_SQUARE else 1:
			for axis in 2:
				var scene := scene_of(tile_set_of(shape, layout, axis))
				var path := "res://shape%d-layout%d-axis%d.tscn" % [shape, layout, axis]
				same(ResourceSaver.save(scene, path), OK, path)
				saved += 1
	return "%d scenes saved" % saved


func tile_set_of(shape: int, layout: int, axis: int) -> TileSet:
	var atlas := TileSetAtlasSource.new()
	atlas.texture = PlaceholderTexture2D.new()
	atlas.texture.size = Vector2(32, 16)
	atlas.create_tile(Vector2i(0, 0))
	atlas.create_tile(Vector2i(1, 0))
	var tiles := TileSet.new()
	tiles.tile_size = TILE
	tiles.set("tile_shape", shape)
	tiles.set("tile_layout", layout)
	tiles.set("tile_offset_axis", axis)
	tiles.add_source(atlas)
	return tiles


func scene_of(tiles: TileSet) -> PackedScene:
	var top := Node2D.new()
	top.name = "Level"
	var ground: TileMapLayer = add(top, TileMapLayer.new(), "Ground", Vector2.ZERO)
	ground.tile_set = tiles
	for x in range(-3, 4):
		for y in range(-3, 4):
			ground.set_cell(Vector2i(x, y), 0, Vector2i(0, 0))
	var shift := ground.map_to_local(Vector2i(2, 1)) - ground.map_to_local(Vector2i(0, 0))
	var rocks: TileMapLayer = add(top, TileMapLayer.new(), "Rocks", shift)
	rocks.tile_set = tiles
	for cell in [Vector2i(0, 0), Vector2i(-1, -1), Vector2i(-2, 1)]:
		rocks.set_cell(cell, 0, Vector2i(1, 0))
	for x in range(-8, 9):
		for y in range(-8, 9):
			add(top, Marker2D.new(), "At%d_%d" % [x, y], Vector2(TILE * Vector2i(x, y)) / 8)
	var scene := PackedScene.new()
	scene.pack(top)
	top.free()
	return scene


func add(top: Node, node: Node2D, node_name: String, position: Vector2) -> Node2D:
	node.name = node_name
	node.position = position
	top.add_child(node)
	node.owner = top
	return node
