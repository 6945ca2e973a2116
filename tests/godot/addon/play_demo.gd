extends "../checks.gd"
## Works the demo with the mouse. "demo.range.json" is the knight's range as rangelab-cli finds it
## in the demo's scene.

var demo: Node2D


func run() -> String:
	demo = load("res://demo/demo.tscn").instantiate()
	root.add_child(demo)
	var knight: Node2D = demo.get_node("Units/Knight")

	click(Vector2i(3, 5))
	var marks := {}
	for cell: Vector2i in demo.highlight.get_used_cells():
		marks[cell] = demo.highlight.get_cell_atlas_coords(cell) == demo.STOP_MARK
	var wanted := {}
	for cell: Dictionary in read_json("res://demo.range.json").cells:
		wanted[cell_of(cell.at)] = cell.stop
	same(marks, wanted, "the highlight")

	send(InputEventMouseMotion.new(), Vector2i(7, 3))
	same(demo.route_line.points.size(), 0, "a route into the river")
	same("river is blocked" in demo.caption.text, true, demo.caption.text)
	send(InputEventMouseMotion.new(), Vector2i(7, 2))
	var road := [[3, 5], [4, 5], [4, 4], [4, 3], [4, 2], [5, 2], [6, 2], [7, 2]].map(cell_of)
	same(Array(demo.route_line.points).map(demo.board.local_to_map), road, "the route")

	click(Vector2i(7, 2))
	await demo.arrived
	same(demo.board.local_to_map(knight.position), Vector2i(7, 2), "the sprite")
	same(demo.map.units().Knight.at, Vector2i(7, 2), "the unit")
	same(demo.highlight.get_used_cells().size(), 0, "marks after the move")

	click(Vector2i(8, 2))
	same(demo.selected, "Guard", "the next unit")
	same(demo.highlight.get_cell_source_id(Vector2i(6, 2)), -1, "the bridge is held")
	demo.queue_free()
	return "select, hover and move"


func send(event: InputEventMouse, cell: Vector2i) -> void:
	event.position = demo.board.to_global(demo.board.map_to_local(cell))
	root.push_input(event, true)


func click(cell: Vector2i) -> void:
	for pressed in [true, false]:
		var event := InputEventMouseButton.new()
		event.button_index = MOUSE_BUTTON_LEFT
		event.pressed = pressed
		send(event, cell)
