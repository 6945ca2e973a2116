extends SceneTree
## What the scripts of ./dev check godot share. Each overrides `run`. Godot carries on after an
## error in a script, so only the last line, "passed: ...", shows that one went well.

var _failures := 0


## Returns what was checked, in a few words.
func run() -> String:
	return ""


func _initialize() -> void:
	await process_frame
	@warning_ignore("redundant_await")
	var summary: String = await run()
	if _failures == 0 and summary:
		print("passed: ", summary)
	quit()


func fail(what: String) -> void:
	_failures += 1
	print("FAILED: ", what)


func same(found: Variant, wanted: Variant, what: String) -> bool:
	var equal: bool = typeof(found) == typeof(wanted) and found == wanted
	if not equal:
		fail("%s: expected %s, found %s" % [what, str(wanted).left(300), str(found).left(300)])
	return equal


static func read_json(path: String) -> Variant:
	return JSON.parse_string(FileAccess.get_file_as_string(path))


static func cell_of(pair: Array) -> Vector2i:
	return Vector2i(int(pair[0]), int(pair[1]))


static func files_under(folder: String) -> PackedStringArray:
	var files := PackedStringArray()
	for file in DirAccess.get_files_at(folder):
		files.append(folder.path_join(file))
	for inner in DirAccess.get_directories_at(folder):
		files.append_array(files_under(folder.path_join(inner)))
	return files
