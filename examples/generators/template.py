"""A generator for `rampcheck levers --generator`. Put yours in place of `kind_at`."""

import hashlib
import json
import sys
from pathlib import Path

request = json.load(sys.stdin)
left, top, right, bottom = request["region"]
defaults = {"ore.density": 0.1, "tree.density": 0.2}
# Read back only the controls that are really used, with the values that they get.
controls = {name: request["controls"].get(name, it) for name, it in defaults.items()}


def kind_at(x: int, y: int) -> str | None:
    """Ore displaces trees. Each kind has its own random stream, keyed by position."""
    for kind in ("ore", "tree"):
        digest = hashlib.sha256(f"{request['seed']} {kind} {x} {y}".encode()).digest()
        if int.from_bytes(digest[:4], "big") / 2**32 < controls[f"{kind}.density"]:
            return kind
    return None


tiles = [(x, y) for y in range(top, bottom) for x in range(left, right)]
arm = {
    "seed": request["seed"],
    "region": request["region"],
    "read_back": controls,
    "kinds": {"ore": {}, "tree": {}},
    "entities": [[kind, x + 0.5, y + 0.5] for x, y in tiles if (kind := kind_at(x, y))],
}
Path(request["file"]).write_text(json.dumps(arm), encoding="utf-8")
