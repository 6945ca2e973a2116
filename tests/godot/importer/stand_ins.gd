extends ResourceFormatLoader
## Lets Godot load a scene that has not been imported, or that comes without its pictures, sounds
## and scripts.

const PICTURES := ["png", "svg", "jpg", "webp", "aseprite"]


func _recognize_path(path: String, _type: StringName) -> bool:
	return path.get_extension() in PICTURES or not FileAccess.file_exists(path)


func _load(path: String, _original: String, _threads: bool, _cache: int) -> Variant:
	if path.get_extension() in PICTURES:
		if FileAccess.file_exists(path):
			return ImageTexture.create_from_image(Image.load_from_file(path))
		var texture := PlaceholderTexture2D.new()
		texture.size = Vector2(16384, 16384)
		return texture
	if path.get_extension() == "tscn":
		var node := Node2D.new()
		node.name = "Missing"
		var scene := PackedScene.new()
		scene.pack(node)
		node.free()
		return scene
	if path.get_extension() in ["gd", "cs"]:
		var script := GDScript.new()
		script.source_code = "extends Object"
		script.reload()
		return script
	return Resource.new()
