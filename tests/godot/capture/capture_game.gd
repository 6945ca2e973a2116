extends "../checks.gd"
## Captures the small game in several ways, for rangelab-cli to diagnose. The project holds the
## capture script and no binary.

const Capture := preload("res://rangelab_capture.gd")
const SmallGame := preload("small_game.gd")


func run() -> String:
	var game := SmallGame.new()
	var board := {
		cells = game.ground, cost = game.cost, terrain = func(cell): return game.ground[cell],
		units = game.units, rules = {ally = "share"}, unit = "knight",
	}
	var spent := game.reach(game.units[0])
	var left := {}
	for cell: Vector3i in spent:
		left[cell] = 6 - spent[cell]
	capture("right", board, {range = spent})
	capture("right-cells", board, {range = spent.keys()})
	capture("right-left", board, {left = left})
	capture("right-hawk", board, {unit = "hawk", range = game.reach(game.units[1])})
	game.pays_for_the_cell_left = true
	capture("wrong", board, {range = game.reach(game.units[0])})

	var map: Dictionary = read_json("res://right.json")
	for cell: Vector3i in game.ground:
		same(int(map.heights[cell.z + 4][cell.x + 5]), cell.y, "the height of %s" % cell)
	capture("again", board, {range = spent})
	capture("again", board, {})
	same(FileAccess.file_exists("res://again.dump.json"), false, "a dump of an earlier board")
	capture_many_costs()
	capture_grid_map()
	make_mistakes(board)
	return "captures and mistakes"


func capture(name: String, board: Dictionary, more: Dictionary) -> void:
	same(Capture.write("res://%s.json" % name, more.merged(board)), "", name)


func capture_many_costs() -> void:
	var lane := range(200).map(func(x): return Vector2(x, 0))
	var spent := {lane[0]: 0}
	for x in range(1, 200):
		spent[lane[x]] = spent[lane[x - 1]] + 1 + x / 100.0
	capture("right-lane", {}, {
		cells = lane, cost = func(cell): return 1 + cell.x / 100.0,
		units = [{id = 1, at = lane[0], move = 1000}], unit = 1, range = spent,
	})


## A step of two levels stops the guard, who threatens its own side and the top of the step.
func capture_grid_map() -> void:
	var blocks := GridMap.new()
	for cell in [[0, 0], [1, 0], [2, 0], [2, 1], [2, 2], [3, 0]]:
		blocks.set_cell_item(Vector3i(cell[0], cell[1], -4), 0)
	capture("right-threat", {}, {
		cells = blocks, cost = func(_cell): return true, rules = {climb = 1},
		units = [{id = "guard", at = Vector3i(0, 0, -4), team = "red", move = 3}],
		team = "red", threat = [Vector3i(0, 0, -4), Vector3i(1, 0, -4), Vector3i(2, 2, -4)],
	})
	same(read_json("res://right-threat.json").heights, [[0.0, 0.0, 2.0, 0.0]], "the columns' tops")
	blocks.free()


func make_mistakes(board: Dictionary) -> void:
	var before := FileAccess.get_file_as_string("res://right.dump.json")
	var mistakes := {
		"not empty": {cells = []},
		"whole numbers": {cells = [Vector2(0.5, 0)]},
		"cells across": {cells = [Vector2i.MIN, Vector2i.MAX], cost = func(_cell): return 1, terrain = str},
		"above 0": {cost = func(_cell): return 0},
		"<null>": {cost = func(_cell): return null},
		"function of a cell": {cost = 3},
		"no units": {units = []},
		"an id and a cell": {units = [{id = "a"}]},
		"only one": {range = [], left = {}},
		"array or a dictionary": {range = 3},
	}
	for cause: String in mistakes:
		var error: String = Capture.write("res://right.json", mistakes[cause].merged(board))
		same(cause in error, true, "%s, in \"%s\"" % [cause, error])
	same(FileAccess.get_file_as_string("res://right.dump.json"), before, "the last good dump")
	same("cannot write" in Capture.write("res://no/such/folder.json", board), true, "no folder")
