extends "../checks.gd"
## Loads each scene of this project that has a listing by list-cells beside it, and compares the
## layers and their order, every cell's tile and custom data, the grid, and the placed nodes.

const StandIns := preload("stand_ins.gd")

var _counts := {scenes = 0, refused = 0, cells = 0, nodes = 0}


func run() -> String:
	var stand_ins := StandIns.new()
	ResourceLoader.add_resource_format_loader(stand_ins, true)
	var files := files_under("res://")
	for file in files:
		if file.get_extension() in ["tscn", "tres"]:
			register_uid(file)
	for file in files:
		if file.ends_with(".tscn.listing"):
			compare_scene(file.get_basename(), read_json(file))
	ResourceLoader.remove_resource_format_loader(stand_ins)
	return "{scenes} scenes, {cells} cells, {nodes} placed nodes, {refused} refusals".format(_counts)


## As the editor does when it first opens a project.
func register_uid(file: String) -> void:
	var heading := FileAccess.open(file, FileAccess.READ).get_line()
	var uid := RegEx.create_from_string("uid://\\w+").search(heading)
	if uid and not ResourceUID.has_id(ResourceUID.text_to_id(uid.get_string())):
		ResourceUID.add_id(ResourceUID.text_to_id(uid.get_string()), file)


func compare_scene(path: String, ours: Dictionary) -> void:
	if ours.has("refusal"):
		_counts.refused += 1
		print("refused: ", path)
		return
	if FileAccess.open(path, FileAccess.READ).get_line().contains("format=2"):
		print("skipped: %s is for Godot 3" % path)
		return
	var packed: PackedScene = load(path)
	var scene: Node = packed.instantiate() if packed else null
	if not scene:
		fail(path + ": Godot cannot load it")
		return
	root.add_child(scene)
	var theirs := layers_in(scene)
	var tiled: Array = ours.layers.filter(func(layer): return not layer.nodes)
	var names := tiled.map(func(layer): return layer.name)
	if same(names, theirs.keys(), path + ": the layers, bottom first"):
		var main: TileMapLayer = theirs[main_of(tiled).name]
		for layer: Dictionary in ours.layers:
			if layer.nodes:
				if not main_of(tiled).refusal:
					compare_nodes(path, layer, scene, main)
			elif layer.refusal:
				_counts.refused += 1
			else:
				compare_layer(path + ": " + layer.name, layer, ours.tiles, theirs[layer.name], main)
	_counts.scenes += 1
	scene.free()


## By name, in the order in which they are drawn. A TileMap's layers are its internal children.
func layers_in(scene: Node) -> Dictionary:
	var layers := ([scene] + scene.find_children("*", "", true, false)).filter(
		func(node): return node is TileMapLayer and node.get_used_cells()
	)
	var drawn := layers.duplicate()
	drawn.sort_custom(func(a, b): return [z_of(a), layers.find(a)] < [z_of(b), layers.find(b)])
	var named := {}
	for layer: TileMapLayer in drawn:
		var parent := layer.get_parent()
		if parent is TileMap and layer not in parent.get_children():
			var number := layer.get_index(true)
			var own: String = parent.get_layer_name(number)
			own = "layer_%d" % number if own in ["", "Layer%d" % number] else own
			named[name_of(parent, scene) + "/" + own] = layer
		else:
			named[name_of(layer, scene)] = layer
	return named


func name_of(node: Node, scene: Node) -> String:
	return str(node.name) if node == scene else str(scene.get_path_to(node))


func z_of(node: Node) -> int:
	if node is not CanvasItem:
		return 0
	return node.z_index + (z_of(node.get_parent()) if node.z_as_relative else 0)


func main_of(layers: Array) -> Dictionary:
	var rank := func(layer): return [not layer.misfit, layer.visible, layer.cells.size()]
	return layers.reduce(func(best, layer): return layer if rank.call(layer) > rank.call(best) else best)


func compare_layer(what: String, ours: Dictionary, tiles: Array, layer: TileMapLayer, main: TileMapLayer) -> void:
	same(ours.visible, layer.is_visible_in_tree(), what + ": visible")
	same(ours.misfit == "is disabled", not layer.enabled, what + ": disabled")
	for entry: Dictionary in ours.neighbours if layer.tile_set else []:
		var around: Array = entry.around.map(cell_of)
		var surrounding := Array(layer.get_surrounding_cells(cell_of(entry.at)))
		around.sort()
		surrounding.sort()
		same(around, surrounding, "%s: the neighbours of %s" % [what, entry.at])

	var tile_at := {}
	for cell: Dictionary in ours.cells:
		tile_at[cell_of(cell.at)] = tiles[cell.tile]
	same(tile_at.size(), layer.get_used_cells().size(), what + ": cells")
	for cell in layer.get_used_cells():
		var at := cell if ours.misfit else cell_in_main(cell, layer, main)
		var place := "%s at %s" % [what, at]
		if not (same(tile_at.has(at), true, place) and same_tile(place, tile_at[at], layer, cell)):
			return
		_counts.cells += 1


## A layer that is drawn off the grid, or raised above an isometric one, keeps its own cells.
func cell_in_main(cell: Vector2i, layer: TileMapLayer, main: TileMapLayer) -> Vector2i:
	if not layer.tile_set or not main.tile_set:
		return cell
	var is_isometric := main.tile_set.tile_shape == TileSet.TILE_SHAPE_ISOMETRIC
	if is_isometric and is_zero_approx(main.to_local(layer.global_position).x):
		return cell
	var centre := main.to_local(layer.to_global(layer.map_to_local(cell)))
	var nearest := main.local_to_map(centre)
	return nearest if main.map_to_local(nearest).distance_to(centre) < 0.1 else cell


func same_tile(what: String, ours: Dictionary, layer: TileMapLayer, cell: Vector2i) -> bool:
	var atlas := layer.get_cell_atlas_coords(cell)
	var alternative := layer.get_cell_alternative_tile(cell) % TileSetAtlasSource.TRANSFORM_FLIP_H
	var id := ":%d/%d:%d/%d" % [layer.get_cell_source_id(cell), atlas.x, atlas.y, alternative]
	if ours.key and not same(ours.key.right(id.length()), id, what + ": the tile"):
		return false
	var data := layer.get_cell_tile_data(cell) if layer.tile_set else null
	if not data:
		return same(ours.data, {}, what + ": custom data")
	var collides := range(layer.tile_set.get_physics_layers_count()).any(
		func(physics): return range(data.get_collision_polygons_count(physics)).any(
			func(polygon): return data.get_collision_polygon_points(physics, polygon).size() > 0
		)
	)
	var agrees := same(ours.data.has("collision shape"), collides, what + ": collision")
	for number in layer.tile_set.get_custom_data_layers_count():
		var key := layer.tile_set.get_custom_data_layer_name(number)
		var value: Variant = data.get_custom_data_by_layer_id(number)
		var text: String = ours.data.get(key if key else "custom_data_%d" % number, "missing")
		if value is int or value is float:
			agrees = same(float(text), float(value), what + ": " + key) and agrees
		elif value is bool or value is String:
			agrees = same(text, str(value), what + ": " + key) and agrees
	return agrees


func compare_nodes(path: String, ours: Dictionary, scene: Node, main: TileMapLayer) -> void:
	for entry: Dictionary in ours.nodes if not ours.misfit else []:
		var what: String = path + ": " + entry.path
		var node := scene.get_node_or_null(entry.path) as Node2D
		if not node:
			print("skipped: %s lies in a scene that is missing" % what)
			continue
		var cell := main.local_to_map(main.to_local(node.global_position))
		same(cell_of(entry.at), cell, what + ": cell")
		same(entry.visible, node.is_visible_in_tree(), what + ": visible")
		_counts.nodes += 1
