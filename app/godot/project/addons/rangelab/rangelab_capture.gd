class_name RangelabCapture
extends RefCounted
## Writes a running game's board as a Rangelab map, and beside it the range that the game computed.
## The Rangelab editor follows both files. This script needs nothing else: copy it anywhere.
##
## [codeblock]
## RangelabCapture.write("user://battle.json", {
##     cells = $Board, cost = move_cost,
##     units = [{id = "knight", at = Vector2i(2, 3), team = "blue", move = 5}],
##     unit = "knight", range = reachable_cells,
## })
## [/codeblock]

const _OWN_KEYS := ["cells", "cost", "terrain", "height", "unit", "range", "left", "team", "threat"]
const _SYMBOLS := ".,:;~=+-*^%&@#!?$/|<>()[]{}_abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"
const _MOST_COST := 1_000_000
const _MOST_SIDE := 4096
const _MOST_TERRAINS := 4096

## Why [method map_text] or [method dump_text] last returned nothing.
var error := ""


## Writes the map to [param path] and, if [param game] has a range or a threat, the dump beside it:
## for "battle.json", "battle.dump.json". Returns what went wrong, which is also pushed as an error,
## or else an empty string.
static func write(path: String, game: Dictionary) -> String:
	var capture := new()
	var map_path := path.trim_suffix(".json") + ".json"
	var dump_path := path.trim_suffix(".json") + ".dump.json"
	var map: String = capture.map_text(game)
	var dump: String = capture.dump_text(game) if map else ""
	capture._replace(map_path, map)
	capture._replace(dump_path, dump)
	if capture.error:
		push_error("Rangelab: " + capture.error)
	return capture.error


## The text of a map file. [param game] holds:
## [br]- [code]cells[/code]: a TileMapLayer, a GridMap, or an array or dictionary of vectors. Of a 3D
## cell, x and z are the place and y is the height.
## [br]- [code]cost[/code]: a function of a cell, or of a cell and a unit, that gives the price of
## entering. INF, false, a negative number or more than a million means blocked.
## [br]- [code]terrain[/code] and [code]height[/code], if you like: functions of a cell.
## [br]- [code]units[/code]: dictionaries of id, at, team, move and any other key of the map file.
## One more key, node, is only passed on to the cost function.
## [br]- Any other key of the map file, such as grid, rules or links, with vectors for cells.
func map_text(game: Dictionary) -> String:
	error = ""
	var cells := _cells_of(game.get("cells"))
	var map := {format = "rangelab", version = 2, grid = game.get("grid")}
	if not map.grid:
		map.grid = _grid_of(game.get("cells"))
	var units := _units_of(game)
	var movers := _movers_among(units, game.get("cost"))
	var terrains := {}
	var terrain_at := {}
	for at: Vector2i in cells:
		if error:
			break
		var terrain := _terrain_of(cells[at], game, movers.values())
		terrain_at[at] = terrains.get_or_add(terrain, terrains.size())
	var bounds := _bounds_of(cells.keys())
	if terrains.size() > _MOST_TERRAINS:
		_fail("there are more than %d different terrains and costs" % _MOST_TERRAINS)
	if error:
		return ""

	var profiles := _profiles_of(game, units)
	map.origin = bounds.position
	map.terrains = _terrain_table(terrains.keys(), movers.keys(), profiles)
	map.rows = _grid(bounds, func(at): return _symbol(terrain_at.get(at, -1), terrains.size()))
	map.rows = map.rows.map(func(row): return "".join(row))
	var heights := _grid(bounds, func(at): return _height_of(cells.get(at), game))
	if heights.any(func(row): return row.count(0) < row.size()):
		map.heights = heights
	map.profiles = profiles.values()
	map.units = units
	for unit: Dictionary in units:
		unit.erase("node")
	for key: String in game:
		if key not in _OWN_KEYS and key not in ["units", "profiles"]:
			map[key] = game[key]
	return _json(map)


## The text of a dump, or nothing if [param game] has none of these:
## [br]- [code]range[/code]: an array of cells, or a dictionary from a cell to the points spent.
## [br]- [code]left[/code]: the same with the points that are left.
## [br]- [code]threat[/code]: the same with the number of attackers.
## [br][code]unit[/code] says whose it is; for a threat, [code]team[/code] may.
func dump_text(game: Dictionary) -> String:
	error = ""
	var numbers := {"range": "cost", "left": "left", "threat": "count"}
	var given := numbers.keys().filter(func(key): return game.has(key))
	if given.size() != 1:
		return _fail("give only one of range, left and threat") if given else ""
	var found: Variant = game[given[0]]
	if found is not Dictionary and typeof(found) < TYPE_ARRAY:
		return _fail(given[0] + " should be an array or a dictionary of cells")
	var dump := {kind = "threat"} if game.has("threat") else {}
	for key in ["unit", "team"]:
		if game.has(key):
			dump[key] = str(game[key])
	var entries := {}
	for cell: Variant in found:
		var entry := {at = _place_of(cell)}
		var value: Variant = found[cell] if found is Dictionary else null
		if value is int or value is float:
			entry[numbers[given[0]]] = value
		elif value is Dictionary:
			for key in ["cost", "left", "count", "stop", "turn"]:
				if value.has(key):
					entry[key] = value[key]
		if not (value is bool and not value) and not (value is float and is_inf(value)):
			entries[entry.at] = entry
	dump.cells = entries.values()
	return _json(dump)


# From each place to the game's own cell. Of the cells in one column, the highest counts.
func _cells_of(source: Variant) -> Dictionary:
	if source is Object and source.has_method("get_used_cells"):
		source = source.get_used_cells()
	var cells := {}
	if (source is not Dictionary and typeof(source) < TYPE_ARRAY) or source.is_empty():
		_fail("cells should be a TileMapLayer, a GridMap, an array or a dictionary, and not empty")
		return cells
	var covered := 0
	for cell: Variant in source:
		var at := _place_of(cell)
		if cells.has(at) and _level_of(cells[at]) != _level_of(cell):
			covered += 1
		if not cells.has(at) or _level_of(cells[at]) < _level_of(cell):
			cells[at] = cell
	if covered:
		push_warning("Rangelab: %d cells lie under others, and are left out" % covered)
	return cells


func _place_of(cell: Variant) -> Vector2i:
	if cell is Vector2i or (cell is Vector2 and cell == cell.round()):
		return Vector2i(cell)
	if cell is Vector3i or (cell is Vector3 and cell == cell.round()):
		return Vector2i(int(cell.x), int(cell.z))
	_fail("a cell should be a vector of whole numbers, not %s" % str(cell))
	return Vector2i.ZERO


func _level_of(cell: Variant) -> int:
	return int(cell.y) if cell is Vector3i or cell is Vector3 else 0


func _height_of(cell: Variant, game: Dictionary) -> Variant:
	return game.height.call(cell) if game.has("height") and cell != null else _level_of(cell)


func _grid_of(source: Variant) -> String:
	var tiles: TileSet = source.tile_set if source is TileMapLayer else null
	if not tiles or tiles.tile_shape == TileSet.TILE_SHAPE_SQUARE:
		return "square4"
	if tiles.tile_shape == TileSet.TILE_SHAPE_ISOMETRIC:
		if tiles.tile_layout >= TileSet.TILE_LAYOUT_DIAMOND_RIGHT:
			return "square4"
	elif tiles.tile_layout <= TileSet.TILE_LAYOUT_STACKED_OFFSET:
		return "hex-%s-%s" % [["odd", "even"][tiles.tile_layout], "rq"[tiles.tile_offset_axis]]
	return _fail("hexes need a Stacked layout and isometric tiles a Diamond one")


func _bounds_of(places: Array) -> Rect2i:
	var bounds := Rect2i(places[0] if places else Vector2i.ZERO, Vector2i.ZERO)
	var high := bounds.position
	for at: Vector2i in places:
		bounds.position = bounds.position.min(at)
		high = high.max(at)
	if maxi(high.x - bounds.position.x, high.y - bounds.position.y) >= _MOST_SIDE:
		_fail("the board is more than %d cells across" % _MOST_SIDE)
	bounds.end = high + Vector2i.ONE
	return bounds


func _units_of(game: Dictionary) -> Array:
	var units := []
	for given: Variant in game.get("units", []):
		if given is not Dictionary or not given.has("id") or not given.has("at"):
			_fail("a unit should be a dictionary with an id and a cell, at")
			return []
		var unit: Dictionary = given.duplicate()
		for key in ["id", "team", "profile"]:
			if unit.has(key):
				unit[key] = str(unit[key])
		units.append(unit)
	return units


# From each profile to its first unit, if costs depend on the unit.
func _movers_among(units: Array, cost: Variant) -> Dictionary:
	var movers := {}
	if cost is Callable and cost.get_argument_count() > 1:
		for unit: Dictionary in units:
			movers.get_or_add(unit.get_or_add("profile", unit.id), unit)
		if not movers:
			_fail("the cost function takes a unit, but there are no units")
	return movers


# Its name, and then what each mover pays for it.
func _terrain_of(cell: Variant, game: Dictionary, movers: Array) -> Array:
	var data: TileData = game.cells.get_cell_tile_data(cell) if game.cells is TileMapLayer else null
	var name: Variant = game.terrain.call(cell) if game.has("terrain") else _custom(data, "terrain", "")
	var costs := []
	if movers:
		costs = movers.map(func(unit): return game.cost.call(cell, unit))
	elif game.get("cost") is Callable:
		costs = [game.cost.call(cell)]
	elif not game.has("cost") and (_custom(data, "walkable") != null or _custom(data, "move_cost") != null):
		costs = [_custom(data, "move_cost", 1) if _custom(data, "walkable", true) else INF]
	else:
		_fail("cost should be a function of a cell, or the tile at %s have a move_cost" % str(cell))
	return [str(name)] + costs.map(_price.bind(cell))


func _custom(data: TileData, key: String, otherwise: Variant = null) -> Variant:
	return data.get_custom_data(key) if data and data.has_custom_data(key) else otherwise


func _price(cost: Variant, cell: Variant) -> Variant:
	if cost is bool:
		cost = 1 if cost else -1
	if not (cost is int or cost is float) or is_nan(cost) or absf(cost) < 0.00005:
		return _fail("the cost of %s is %s; it should be above 0, or INF for blocked" % [cell, cost])
	if cost < 0 or cost > _MOST_COST:
		return "blocked"
	return _plain(float(cost))


func _profiles_of(game: Dictionary, units: Array) -> Dictionary:
	var profiles := {}
	for profile: Dictionary in game.get("profiles", []):
		profiles[str(profile.get("id"))] = profile.duplicate(true)
	if not profiles:
		profiles.default = {id = "default"}
	for unit: Dictionary in units:
		if unit.has("profile"):
			profiles.get_or_add(unit.profile, {id = unit.profile})
	return profiles


# A terrain costs what the first mover pays. What the others pay goes into their profiles.
func _terrain_table(terrains: Array, movers: Array, profiles: Dictionary) -> Array:
	var table := []
	var taken := {}
	for terrain: Array in terrains:
		var cost: Variant = terrain[1]
		var name: String = terrain[0] if terrain[0] else ("" if cost is String else "cost ") + str(cost)
		var id := name
		var repeats := 1
		while taken.has(id):
			repeats += 1
			id = "%s (%d)" % [name, repeats]
		taken[id] = true
		table.append({id = id, symbol = _symbol(table.size(), terrains.size()), cost = cost})
		for number in movers.size():
			if not is_same(terrain[number + 1], cost):
				profiles[movers[number]].get_or_add("costs", {})[id] = terrain[number + 1]
	return table


# Spaces for -1, which is no tile.
func _symbol(number: int, count: int) -> String:
	var base := _SYMBOLS.length()
	if number < 0:
		return " " if count <= base else "  "
	@warning_ignore("integer_division")
	return ("" if count <= base else _SYMBOLS[number / base]) + _SYMBOLS[number % base]


func _grid(bounds: Rect2i, value_at: Callable) -> Array:
	var rows := []
	for y in range(bounds.position.y, bounds.end.y):
		rows.append(range(bounds.position.x, bounds.end.x).map(func(x): return value_at.call(Vector2i(x, y))))
	return rows


# A value as the files spell it: cells as pairs, and numbers to four places.
func _plain(value: Variant) -> Variant:
	match typeof(value):
		TYPE_VECTOR2, TYPE_VECTOR2I, TYPE_VECTOR3, TYPE_VECTOR3I:
			return [_place_of(value).x, _place_of(value).y]
		TYPE_FLOAT:
			if is_inf(value):
				return "blocked"
			var rounded := roundf(value * 10_000) / 10_000
			if rounded == roundf(rounded):
				return int(rounded)
			return rounded
		TYPE_ARRAY:
			return value.map(_plain)
		TYPE_DICTIONARY:
			var plain := {}
			for key: Variant in value:
				plain[key] = _plain(value[key])
			return plain
	return value


# One row or entry a line.
func _json(file: Dictionary) -> String:
	var members := PackedStringArray()
	var on_a_line := func(value): return JSON.stringify(value, "", false)
	for key: String in file:
		var value: Variant = _plain(file[key])
		var text: String = on_a_line.call(value)
		if file[key] is Array and value:
			text = "[\n    %s\n  ]" % ",\n    ".join(value.map(on_a_line))
		members.append("  %s: %s" % [on_a_line.call(key), text])
	return "" if error else "{\n%s\n}\n" % ",\n".join(members)


# The editor never sees half a file, and is not woken for one that is the same. No text removes it.
func _replace(path: String, text: String) -> void:
	var exists := FileAccess.file_exists(path)
	if error or text == (FileAccess.get_file_as_string(path) if exists else ""):
		return
	if not text:
		DirAccess.remove_absolute(path)
		return
	var file := FileAccess.open(path + ".part", FileAccess.WRITE)
	var status := FileAccess.get_open_error()
	if file:
		status = OK if file.store_string(text) else ERR_FILE_CANT_WRITE
		file.close()
	if status == OK:
		status = DirAccess.rename_absolute(path + ".part", path)
	if status != OK:
		_fail("cannot write %s: %s" % [path, error_string(status)])


func _fail(message: String) -> String:
	if not error:
		error = message
	return ""
