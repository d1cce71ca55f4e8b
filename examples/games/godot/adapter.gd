# Lets rampcheck test how Godot 3 draws and picks an isometric TileMap.
#
#   apt install godot3-runner xvfb xauth
#   xvfb-run -a rampcheck hunt --game ./run
#
# Switches: --zooms=100,200, --nudge=0.03 and --tile=FILE, whose path starts from this folder.
extends SceneTree

const TILE := Vector2(64, 32)

var zooms: Array = [90, 100, 150, 200]
var tile_file := "../tile.png"
var nudge := 0.0
var viewport := Viewport.new()
var map := TileMap.new()


func _initialize() -> void:
	for argument in OS.get_cmdline_args():
		if argument.begins_with("--zooms="):
			zooms = Array(argument.trim_prefix("--zooms=").split_floats(","))
		elif argument.begins_with("--nudge="):
			nudge = argument.trim_prefix("--nudge=").to_float()
		elif argument.begins_with("--tile="):
			tile_file = argument.trim_prefix("--tile=")

	map.mode = TileMap.MODE_ISOMETRIC
	map.cell_size = TILE
	map.tile_set = load_tile_set()
	# Godot puts the top of cell (0, 0) at the origin, and rampcheck its centre.
	map.position = Vector2(0, -TILE.y / 2)
	viewport.usage = Viewport.USAGE_2D
	viewport.render_target_v_flip = true
	viewport.render_target_update_mode = Viewport.UPDATE_ALWAYS
	viewport.add_child(map)
	root.add_child(viewport)


# Answers one request in each turn of the main loop.
func _idle(_delta: float) -> bool:
	# GDScript 3.2 can't read standard input, but a child can. Only one line is ever waiting.
	var output: Array = []
	OS.execute("head", ["-n", "1"], true, output)
	if output[0].empty():
		quit()
	else:
		print(to_json(answer(parse_json(output[0]))))
	return false


func load_tile_set() -> TileSet:
	var image := Image.new()
	if image.load(tile_file) != OK:
		quit(1)
	var texture := ImageTexture.new()
	var unfiltered := 0
	texture.create_from_image(image, unfiltered)
	var tile_set := TileSet.new()
	tile_set.create_tile(0)
	tile_set.tile_set_texture(0, texture)
	return tile_set


func answer(request: Dictionary) -> Dictionary:
	match request["do"]:
		"hello":
			return {
				"tile": [TILE.x, TILE.y],
				"size": [16, 16],
				"zooms": zooms,
				"negative": true,
				"can": ["pick", "background"],
			}
		"start":
			start(vector(request["origin"]), request["levels"])
		"frame":
			write_frame(request)
		"pick":
			return {"cell": pick(request)}
		_:
			return {"error": "unknown request: %s" % request["do"]}
	return {}


func start(origin: Vector2, rows: Array) -> void:
	map.clear()
	for y in rows.size():
		for x in rows[y].size():
			map.set_cellv(origin + Vector2(x, y), 0)
	map.update_dirty_quadrants()


# Does what a Camera2D would.
func aim(request: Dictionary) -> void:
	var scale: float = request["zoom"] / 100.0
	var panned := Transform2D(0, -vector(request["corner"]) - Vector2(nudge, nudge))
	viewport.canvas_transform = panned.scaled(Vector2(scale, scale))


func write_frame(request: Dictionary) -> void:
	aim(request)
	viewport.size = vector(request["size"])
	VisualServer.set_default_clear_color(Color(request["background"]))
	VisualServer.force_draw(false)
	viewport.get_texture().get_data().save_png(request["file"])


# Returns [x, y] or null.
func pick(request: Dictionary):
	aim(request)
	var pixel := vector(request["at"]) + Vector2(0.5, 0.5)
	var cell := map.world_to_map(map.make_canvas_position_local(pixel))
	if map.get_cellv(cell) == TileMap.INVALID_CELL:
		return null
	return [cell.x, cell.y]


func vector(pair: Array) -> Vector2:
	return Vector2(pair[0], pair[1])
