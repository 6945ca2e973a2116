extends "../checks.gd"
## Everything else that a script can do with a RangelabMap, and what it gets for a mistake.

const RULES := """{"format": "rangelab-rulebook", "version": 1,
	"terrains": [{"id": "plain", "symbol": "."}, {"id": "forêt", "symbol": "f", "cost": 2}],
	"profiles": [{"id": "foot", "move": 4}],
	"variants": [{"id": "rain", "costs": {"foot": {"forêt": 3}}}]}"""
const LANE := """{"format": "rangelab", "version": 2, "name": "地図", "rulebook": "../rules.json",
	"rows": [".f..."], "objects": [{"kind": "door", "at": [3, 0]}],
	"units": [{"id": "knight", "at": [0, 0], "team": "blue"}]}"""


func run() -> String:
	failed_for(RangelabMap.from_text(LANE, "res://maps/lane.json"), "res://rules.json")
	FileAccess.open("res://rules.json", FileAccess.WRITE).store_string(RULES)
	same(costs(RangelabMap.from_text(LANE, "res://maps/lane.json", "rain")), [0.0, 3.0, 4.0], "rain")
	change(RangelabMap.from_text(LANE, "res://maps/lane.json"))
	make_mistakes(RangelabMap.from_text(LANE, "res://maps/lane.json"))
	read_layers()
	return "rulebooks, changes, mistakes and layers"


func costs(map: RangelabMap, unit := "knight") -> Array:
	return map.range_of(unit).values().map(func(reach): return reach.cost)


func failed_for(result: Variant, cause: String) -> void:
	if result or cause not in RangelabMap.last_error:
		fail("expected an error about %s, found %s" % [cause, RangelabMap.last_error])
	RangelabMap.last_error = ""


func change(map: RangelabMap) -> void:
	same([map.name, map.grid, map.bounds], ["地図", "square4", Rect2i(0, 0, 5, 1)], "its facts")
	same([map.terrain_at(Vector2i(1, 0)), map.terrain_at(Vector2i(9, 9))], ["forêt", ""], "terrain")
	same(costs(map), [0.0, 2.0, 3.0], "at first")
	map.set_door(Vector2i(3, 0), Vector2i(3, 0), true)
	same(map.explain("knight", Vector2i(4, 0)).short_by, 1.0, "short by")
	map.set_cost("forêt", 0.25)
	map.set_terrain(Vector2i(2, 0), "forêt")
	same(costs(map), [0.0, 0.25, 0.5, 1.5, 2.5], "painted")
	map.add_profile("boat")
	map.set_cost("forêt", INF, "boat")
	map.add_unit("ferry", Vector2i(4, 0), "red", "boat", 3)
	same(costs(map, "ferry"), [1.0, 0.0], "the ferry")
	map.set_rule("enemy", "pass")
	map.set_rule("enemy_cost", 0.5)
	map.move_unit("knight", Vector2i(3, 0), 2.5)
	same(costs(map), [1.5, 0.5, 0.25, 0.0, 1.5], "moved")
	same(map.judge("knight", [Vector2i(3, 0), Vector2i(4, 0)]).refusal, "enemy", "onto the ferry")
	map.remove_unit("ferry")
	var knight := {"at": Vector2i(3, 0), "team": "blue", "profile": "foot", "spent": 2.5}
	same(map.units(), {"knight": knight}, "units")


func make_mistakes(map: RangelabMap) -> void:
	failed_for(RangelabMap.open("res://gone.json"), "res://gone.json")
	failed_for(RangelabMap.from_text(LANE, "res://maps/lane.json", "snow"), "snow")
	failed_for(map.range_of("nobody"), "nobody")
	failed_for(map.range_of("knight", 1 << 32 | 1), "turns")
	failed_for(map.move_unit("knight", Vector2i(-1, 0)), "off the board")
	failed_for(map.set_cost("plain", NAN), "0 or more")
	failed_for(map.set_cost("plain", 1e300), "1000000")
	failed_for(map.add_unit("a", Vector2i(1, 0), "red", "", "far"), "wrong type")
	failed_for(RangelabMap.new().units(), "not that of a map")
	same(RangelabNative.range(), "the number of arguments is wrong", "no arguments")
	same(costs(map), [0.0, 2.0, 3.0], "after the mistakes")
	var handle: int = RangelabMap.open("res://maps/zones.json")._handle
	same(RangelabNative.units(handle), "the map was destroyed", "a map that nothing holds")


## One step reaches the cells that Godot itself has around a cell, on every grid that is read.
func read_layers() -> void:
	var layer := TileMapLayer.new()
	layer.tile_set = TileSet.new()
	for cell in range(49).map(func(n): return Vector2i(n % 7 - 3, floori(n / 7.0) - 3)):
		layer.set_cell(cell, 0, Vector2i.ZERO)
	var read := 0
	for number in 4 * 6 * 2:
		layer.tile_set.set("tile_shape", number % 4)
		layer.tile_set.set("tile_layout", (number >> 2) % 6)
		layer.tile_set.set("tile_offset_axis", int(number >= 24))
		var map := RangelabMap.from_layer(layer, {cost = func(_cell): return 1})
		if not map:
			failed_for(map, "layout")
			continue
		read += 1
		for cell: Vector2i in [Vector2i(0, 0), Vector2i(-1, -1)]:
			map.add_unit("a", cell, "blue", "", 1)
			var around := Array(layer.get_surrounding_cells(cell)) + [cell]
			var reached := map.range_of("a").keys()
			around.sort()
			reached.sort()
			same(reached, around, "one step on tile set %d" % number)
			map.remove_unit("a")
	same(read, 12 + 4 + 4 + 4, "tile sets that are read")
	layer.free()
