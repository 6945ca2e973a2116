class_name RangelabMap
extends RefCounted
## A board with its rules and units, which answers exactly as the Rangelab editor does.
##
## [codeblock]
## var map := RangelabMap.open("res://maps/river-crossing.json")
## var reached := map.range_of("captain")
## var route := map.route_to("captain", Vector2i(13, 4))
## [/codeblock]
## A call that fails pushes an error, leaves its message in [member last_error], changes nothing,
## and returns [code]null[/code], [code]false[/code] or something empty.

const _Capture := preload("rangelab_capture.gd")

## Why the latest call that failed did so.
static var last_error := ""

## The map's name.
var name: String
## "square4", "square8", "hex-odd-r", "hex-even-r", "hex-odd-q" or "hex-even-q".
var grid: String
## The rectangle of its cells.
var bounds: Rect2i
## What is legal in its file, but odd.
var warnings: PackedStringArray

var _handle := 0


## Reads a map file and the rulebook that it names, and lays a [param variant] over its rules.
static func open(path: String, variant := "") -> RangelabMap:
	if not FileAccess.file_exists(path):
		_fail(path + ": there is no such file")
		return null
	return from_text(_read(path), path, variant)


## The same from a map file's text. Its rulebook is found relative to [param path].
static func from_text(text: String, path := "res://map.json", variant := "") -> RangelabMap:
	var handle: Variant = RangelabNative.load_text(text, path, variant, _read)
	if not _fine(handle):
		return null
	var info: Dictionary = RangelabNative.describe(handle)
	var map := RangelabMap.new()
	map._handle = handle
	map.name = info.name
	map.grid = info.grid
	map.bounds = Rect2i(info.origin, info.size)
	map.warnings = info.warnings.split("\n", false)
	return map


## Reads a layer's cells as they are now. [param game] may add a cost function, units, rules and all
## else that [method RangelabCapture.map_text] takes; without a cost function, the tiles' custom data
## "move_cost", "walkable" and "terrain" are read.
static func from_layer(layer: TileMapLayer, game := {}) -> RangelabMap:
	return from_game(game.merged({cells = layer}))


## Makes a map of whatever [method RangelabCapture.map_text] takes, such as a generated board.
static func from_game(game: Dictionary) -> RangelabMap:
	var capture := _Capture.new()
	var text: String = capture.map_text(game)
	if not text:
		_fail(capture.error)
		return null
	return from_text(text, "res://(the game's board)")


## For each cell that the unit can reach, a dictionary of [code]cost[/code], [code]from[/code] (the
## cell before), [code]stop[/code] (false if it can only cross), [code]turn[/code] and
## [code]ended[/code] (arriving ends the move).
func range_of(unit: String, turns := 1) -> Dictionary:
	return _or(RangelabNative.range(_handle, unit, turns), {})


## That range's route to a cell, start first; empty unless the unit can stop there. It searches
## nothing after [method range_of], so call it on every move of the mouse.
func route_to(unit: String, cell: Vector2i, turns := 1) -> Array[Vector2i]:
	var route: Array[Vector2i] = []
	if bounds.has_point(cell):
		route.assign(_or(RangelabNative.route(_handle, unit, turns, cell), []))
	return route


## Judges a move that begins on the unit's cell: [code]legal[/code], [code]refusal[/code] (a word
## such as "enemy"), and of the part that can be walked [code]legal_cells[/code], [code]cost[/code]
## and [code]ended[/code].
func judge(unit: String, cells: Array[Vector2i]) -> Dictionary:
	return _or(RangelabNative.judge(_handle, unit, cells), {})


## Why the unit can or cannot stop on a cell: [code]reason[/code], [code]sentence[/code] and
## [code]short_by[/code].
func explain(unit: String, cell: Vector2i, turns := 1) -> Dictionary:
	return _or(RangelabNative.explain(_handle, unit, turns, cell), {})


## For each cell that the team can strike with a fresh turn, how many of its units can.
func threat_from(team: String) -> Dictionary:
	return _or(RangelabNative.threat(_handle, team), {})


## For each unit's id, a dictionary of [code]at[/code], [code]team[/code], [code]profile[/code] and
## [code]spent[/code].
func units() -> Dictionary:
	return _or(RangelabNative.units(_handle), {})


## The id of the cell's terrain; empty where there is no tile.
func terrain_at(cell: Vector2i) -> String:
	if not bounds.has_point(cell):
		return ""
	return _or(RangelabNative.terrain_at(_handle, cell), {id = ""}).id


## What is left out comes from the profile, which is the map's first unless one is named.
## [param attack] is the least and the most distance.
func add_unit(
	id: String, cell: Vector2i, team: String, profile := "", move: Variant = null,
	attack := Vector2i.ZERO
) -> bool:
	if move is int:
		move = float(move)
	return _fine(RangelabNative.add_unit(_handle, id, cell, team, profile, move, attack))


func remove_unit(unit: String) -> bool:
	return _fine(RangelabNative.remove_unit(_handle, unit))


## Puts the unit on a cell, with [param spent] points used this turn. It asks no rule.
func move_unit(unit: String, cell: Vector2i, spent := 0.0) -> bool:
	return _fine(RangelabNative.move_unit(_handle, unit, cell, spent))


func set_terrain(cell: Vector2i, terrain: String) -> bool:
	return _fine(RangelabNative.set_terrain(_handle, cell, terrain))


## Opens or shuts the edge between two cells or, if they are one cell, the door on it.
func set_door(a: Vector2i, b: Vector2i, is_open: bool) -> bool:
	return _fine(RangelabNative.set_door(_handle, a, b, is_open))


## A new profile that moves as [param like] does, or else by the terrains' own costs.
func add_profile(profile: String, like := "") -> bool:
	return _fine(RangelabNative.add_profile(_handle, profile, like))


## A terrain's own cost, or what one profile pays for it. [constant @GDScript.INF] blocks it.
func set_cost(terrain: String, cost: float, profile := "") -> bool:
	return _fine(RangelabNative.set_cost(_handle, profile, terrain, cost))


## One rule of the map or of a profile, as in the map file: [code]set_rule("zoc", "stop")[/code].
func set_rule(rule: String, value: Variant, profile := "") -> bool:
	return _fine(RangelabNative.set_rule(_handle, profile, rule, str(value)))


func _notification(what: int) -> void:
	if what == NOTIFICATION_PREDELETE:
		RangelabNative.destroy(_handle)


static func _read(path: String) -> Variant:
	if not FileAccess.file_exists(path):
		return null
	return FileAccess.get_file_as_string(path)


static func _fail(message: String) -> void:
	last_error = message
	push_error("Rangelab: " + message)


# A native method answers with a String only when it has failed.
static func _fine(result: Variant) -> bool:
	if result is String:
		_fail(result)
	return result is not String


static func _or(result: Variant, otherwise: Variant) -> Variant:
	return result if _fine(result) else otherwise
