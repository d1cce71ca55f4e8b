"""Lets rampcheck test how Tiled's tmxrasterizer draws an isometric map.

apt install tiled
python3 -m pip install -r requirements.txt
rampcheck hunt --game "python3 adapter.py"
"""

import argparse
import json
import math
import os
import subprocess
import sys
from functools import lru_cache
from pathlib import Path
from typing import Any

from PIL import Image

Message = dict[str, Any]

WIDTH = 64
HEIGHT = 32

parser = argparse.ArgumentParser(description="Tiled's tmxrasterizer, as a game for rampcheck.")
parser.add_argument("--zooms", type=int, nargs="+", default=[50, 100, 150, 200])
parser.add_argument("--tile", type=Path, default=Path(__file__).parent / "../tile.png")
parser.add_argument("--no-smoothing", action="store_true", help="pass this to tmxrasterizer")
options = parser.parse_args()


@lru_cache(maxsize=64)
def rasterize(columns: int, rows: int, zoom: int, folder: Path) -> Image.Image:
    """Return Tiled's picture of a whole map, which has a clear background."""
    tile_size = {"tilewidth": WIDTH, "tileheight": HEIGHT}
    map_size = {"width": columns, "height": rows}
    tileset = {"firstgid": 1, "name": "tile", "image": str(options.tile.resolve()), **tile_size}
    layer = {"type": "tilelayer", "data": [1] * columns * rows, "opacity": 1, "visible": True}
    tiled_map = {"orientation": "isometric", "tilesets": [tileset], "layers": [layer | map_size]}
    source = folder / "map.json"
    source.write_text(json.dumps(tiled_map | tile_size | map_size))

    picture = folder / "map.png"
    smoothing = ["--no-smoothing"] if options.no_smoothing else []
    command = ["tmxrasterizer", "--scale", str(zoom / 100), *smoothing, str(source), str(picture)]
    subprocess.run(command, check=True, env=os.environ | {"QT_QPA_PLATFORM": "offscreen"})
    with Image.open(picture) as image:
        return image.convert("RGBA")


def write_frame(columns: int, rows: int, request: Message) -> None:
    """Cut a frame out of the whole picture. rampcheck lays it over the background."""
    file = Path(request["file"])
    whole = rasterize(columns, rows, request["zoom"], file.parent)
    # The picture starts at the map's leftmost and topmost points.
    scale = request["zoom"] / 100
    left = math.floor((request["corner"][0] + rows * WIDTH / 2) * scale)
    top = math.floor((request["corner"][1] + HEIGHT / 2) * scale)
    width, height = request["size"]
    whole.crop((left, top, left + width, top + height)).save(file, compress_level=1)


def main() -> None:
    """Answer each line of input with a line of output."""
    levels = [[0]]
    for line in sys.stdin:
        request = json.loads(line)
        reply: Message = {}
        if request["do"] == "hello":
            reply = {
                "tile": [WIDTH, HEIGHT],
                "size": [8, 8],
                "zooms": options.zooms,
                "can": ["background"],
            }
        elif request["do"] == "start":
            levels = request["levels"]
        elif request["do"] == "frame":
            write_frame(len(levels[0]), len(levels), request)
        else:
            reply = {"error": f"unknown request: {request}"}
        print(json.dumps(reply), flush=True)


if __name__ == "__main__":
    main()
