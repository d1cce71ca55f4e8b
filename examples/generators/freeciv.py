"""Freeciv 3.0's map generator, for `rampcheck levers --generator`.

The server plays one turn and saves the game as text, and the arm is read from that
save. Freeciv makes no part of a map, so the region is always the whole.
"""

import csv
import json
import os
import shutil
import socket
import subprocess
import sys
from pathlib import Path

SIDE = 48
CONTROLS = ("huts", "specials", "landmass", "wetness")
# Every other extra of a new map is a special resource.
EXTRAS = {"Hut": "hut", "River": "river"}
KINDS = {"hut": {"control": "huts"}, "special": {"control": "specials"}, "river": {}}
# The server saves as text after one turn, with nobody connected.
SETUP = {
    "minplayers": 0,
    "timeout": -1,
    "endturn": 1,
    "autosaves": "TURN",
    "compresstype": "PLAIN",
    "mapsize": "XYSIZE",
    "xsize": SIDE,
    "ysize": SIDE,
}

Entity = tuple[str, float, float]


def free_port() -> int:
    """Several servers run at once, and each insists on listening."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


def play_one_turn(settings: dict[str, object], folder: Path) -> list[str]:
    """Runs the server in `folder`, and returns the lines of its save."""
    script = [f"set {name} {value}" for name, value in settings.items()]
    (folder / "start.serv").write_text("\n".join([*script, "start", ""]), "utf-8")
    server = shutil.which("freeciv-server") or "/usr/games/freeciv-server"
    command = [server, "--bind", "127.0.0.1", "--port", str(free_port())]
    command += ["--Announce", "none", "--exit-on-end"]
    command += ["--read", "start.serv", "--saves", "."]
    # The server refuses to run as root.
    user = "nobody" if os.geteuid() == 0 else None
    if user:
        shutil.chown(folder, user)
    subprocess.run(
        command,
        cwd=folder,
        env={**os.environ, "HOME": str(folder)},
        stdin=subprocess.DEVNULL,
        user=user,
        check=True,
    )
    return min(folder.glob("*.sav")).read_text("utf-8").splitlines()


def value(save: list[str], key: str) -> list[str]:
    """The fields of the line `key=...`."""
    line = next(line for line in save if line.startswith(f"{key}="))
    return next(csv.reader([line.removeprefix(f"{key}=")]))


def table(save: list[str], first_line: str) -> list[list[str]]:
    """The rows under a table's heading."""
    start = save.index(first_line) + 1
    return list(csv.reader(save[start : save.index("}", start)]))


def terrain(save: list[str]) -> list[Entity]:
    """One entity for each tile, named after its terrain."""
    rows = table(save, 'terrident={"name","identifier"')
    names = {letter: name.lower() for name, letter in rows}
    return [
        (names[letter], x + 0.5, y + 0.5)
        for y in range(SIDE)
        for x, letter in enumerate(value(save, f"t{y:04}")[0])
    ]


def extras(save: list[str]) -> list[Entity]:
    """Huts, rivers and specials. Each hexadecimal digit of a layer holds four."""
    entities: list[Entity] = []
    for index, name in enumerate(value(save, "extras_vector")):
        layer, bit = divmod(index, 4)
        for y in range(SIDE):
            for x, digit in enumerate(value(save, f"e{layer:02}_{y:04}")[0]):
                if int(digit, 16) >> bit & 1:
                    entities.append((EXTRAS.get(name, "special"), x + 0.5, y + 0.5))
    return entities


def main() -> None:
    """Answers one request."""
    request = json.load(sys.stdin)
    if not 0 < request["seed"] < 2**31:
        sys.exit("Freeciv's seeds run from 1 to 2147483647; 0 picks one at random.")
    file = Path(request["file"])
    seeds = {"mapseed": request["seed"], "gameseed": request["seed"]}
    save = play_one_turn({**SETUP, **seeds, **request["controls"]}, file.parent)

    used = {row[0]: row[1] for row in table(save, 'set={"name","value","gamestart"')}
    tiles = terrain(save)
    arm = {
        "seed": int(used["mapseed"]),
        "region": [0, 0, SIDE, SIDE],
        "read_back": {control: int(used[control]) for control in CONTROLS},
        "kinds": {**KINDS, **{name: {} for name, _, _ in tiles}},
        "entities": tiles + extras(save),
    }
    file.write_text(json.dumps(arm), "utf-8")


if __name__ == "__main__":
    main()
