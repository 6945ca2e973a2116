extends "../checks.gd"
## Compares the add-on's answers with those of the command line. The project's folder "answers" has
## a file for each: four lines of the question, and then what rangelab-cli printed.


func run() -> String:
	var counts := {range = 0, threat = 0, routes = 0}
	var maps := {}
	for file in files_under("res://answers"):
		var lines := FileAccess.get_file_as_string(file).split("\n", true, 4)
		var asked := {map = lines[0], command = lines[1], who = lines[2], turns = int(lines[3])}
		asked.merge(JSON.parse_string(lines[4]))
		var map := RangelabMap.open(asked.map)
		var what := "%s, %s of %s" % [asked.map, asked.command, asked.who]
		if asked.command == "threat":
			var wanted := {}
			for cell: Dictionary in asked.cells:
				wanted[cell_of(cell.at)] = int(cell.count)
			same(map.threat_from(asked.who), wanted, what)
		else:
			counts.routes += compare_range(map, asked, what)
		counts[asked.command] += 1
		maps[asked.map] = true
	if not maps:
		return ""
	return "%d maps: {range} ranges, {routes} routes, {threat} threats".format(counts) % maps.size()


func compare_range(map: RangelabMap, asked: Dictionary, what: String) -> int:
	var wanted := {}
	for cell: Dictionary in asked.cells:
		wanted[cell_of(cell.at)] = {
			"cost": cell.cost,
			"from": cell_of(cell.from if cell.from else cell.at),
			"stop": cell.stop,
			"turn": int(cell.turn),
			"ended": cell.get("ended", false),
		}
	same(map.range_of(asked.who, asked.turns), wanted, what)
	var stops := wanted.keys().filter(func(cell): return wanted[cell].stop and asked.turns == 1)
	for cell: Vector2i in stops:
		var route := map.route_to(asked.who, cell)
		var verdict := map.judge(asked.who, route)
		same([route.back(), verdict.legal, verdict.cost], [cell, true, wanted[cell].cost], what)
	return stops.size()
