extends RefCounted
## A game with a generated 3D board, costs that live in its code, and a search of its own.

const SIDES: Array[Vector2i] = [Vector2i.LEFT, Vector2i.RIGHT, Vector2i.UP, Vector2i.DOWN]

## The planted bug.
var pays_for_the_cell_left := false

var ground := {}  # From a cell, with its height, to the kind of ground.
var units := [
	{id = "knight", at = Vector2i(1, 0), team = "blue", move = 6, node = {flies = false}},
	{id = "hawk", at = Vector2i(-3, -2), team = "blue", move = 3, node = {flies = true}},
]
var _columns := {}


func _init() -> void:
	var random := RandomNumberGenerator.new()
	random.seed = 7
	for x in range(-5, 7):
		for z in range(-4, 6):
			var cell := Vector3i(x, random.randi_range(0, 1), z)
			ground[cell] = ["grass", "grass", "grass", "mud", "mud", "lake"][random.randi() % 6]
			_columns[Vector2i(x, z)] = cell
	for unit: Dictionary in units:
		ground[_columns[unit.at]] = "grass"


func cost(cell: Vector3i, unit: Dictionary) -> float:
	return 1.0 if unit.node.flies else {grass = 1.0, mud = 2.5, lake = INF}[ground[cell]]


## From each cell that the unit reaches to the points spent.
func reach(unit: Dictionary) -> Dictionary:
	var spent := {_columns[unit.at]: 0.0}
	var open := spent.keys()
	while open:
		var from: Vector3i = open.pop_front()
		for side in SIDES:
			var to: Variant = _columns.get(Vector2i(from.x, from.z) + side)
			if to == null or is_inf(cost(to, unit)):
				continue
			var total: float = spent[from] + cost(from if pays_for_the_cell_left else to, unit)
			if total <= unit.move and total < spent.get(to, INF):
				spent[to] = total
				open.append(to)
	return spent
