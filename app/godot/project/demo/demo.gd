extends Node2D
## Click a unit to see its range, hover to see a route, and click again to walk it.

signal arrived

const STOP_MARK := Vector2i(4, 0)
const CROSS_MARK := Vector2i(5, 0)
const SECONDS_A_STEP := 0.08

var map: RangelabMap
var selected := ""
var is_walking := false

@onready var board: TileMapLayer = $Board
@onready var highlight: TileMapLayer = $Highlight
@onready var route_line: Line2D = $Route
@onready var caption: Label = $Caption


func _ready() -> void:
	map = RangelabMap.from_layer(board)
	for unit: Node2D in $Units.get_children():
		var cell := board.local_to_map(unit.position)
		map.add_unit(unit.name, cell, unit.get_meta("team"), "", unit.get_meta("move"))


func _unhandled_input(event: InputEvent) -> void:
	if event is not InputEventMouse or is_walking:
		return
	var cell := board.local_to_map(board.make_input_local(event).position)
	if event is InputEventMouseMotion:
		hover(cell)
	elif event.pressed and event.button_index == MOUSE_BUTTON_LEFT:
		click(cell)


func hover(cell: Vector2i) -> void:
	if selected and map.bounds.has_point(cell):
		route_line.points = map.route_to(selected, cell).map(board.map_to_local)
		caption.text = "%s: %s" % [selected, map.explain(selected, cell).sentence]


func click(cell: Vector2i) -> void:
	if selected and map.route_to(selected, cell).size() > 1:
		walk(selected, map.route_to(selected, cell))
		return
	var units := map.units()
	var here := units.keys().filter(func(id): return units[id].at == cell)
	select(here[0] if here else "")


func select(unit: String) -> void:
	selected = unit
	caption.text = unit if unit else "Click a unit."
	route_line.clear_points()
	highlight.clear()
	var reached := map.range_of(unit) if unit else {}
	for cell: Vector2i in reached:
		highlight.set_cell(cell, 0, STOP_MARK if reached[cell].stop else CROSS_MARK)


func walk(unit: String, route: Array[Vector2i]) -> void:
	select("")
	map.move_unit(unit, route.back())
	is_walking = true
	var steps := create_tween()
	for cell: Vector2i in route.slice(1):
		steps.tween_property($Units.get_node(unit), "position", board.map_to_local(cell), SECONDS_A_STEP)
	await steps.finished
	is_walking = false
	arrived.emit()
