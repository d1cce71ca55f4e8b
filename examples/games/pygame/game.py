"""A small isometric game with roads and slope tiles. It knows nothing of rampcheck."""

import json
import math
from dataclasses import dataclass, field
from functools import cache

import pygame

Cell = tuple[int, int]
Colour = tuple[int, int, int]

WIDTH = 64
HEIGHT = 32
LEVEL = 16
TICKS_PER_BLINK = 4
FLAT = (0, 0)
STONES = [(176, 160, 130), (160, 146, 120), (190, 174, 142), (146, 134, 112)]

# Bugs that can be switched on, with the invariant that finds each.
BUGS = {
    "thin-tiles": "opaque-tread",
    "eager-culling": "view-is-pure",
    "flat-picking": "feet-and-picking",
    "half-built-road": "refusal-is-free",
    "sticky-preview": "cancel-restores",
    "unsaved-slopes": "save-round-trip",
    "rounded-clock": "load-continues",
    "narrow-slopes": "no-cliff-witness",
}
bugs: set[str] = set()


class RefusedError(Exception):
    """The rules forbid a move."""


@dataclass
class Game:
    """The land, and what stands on it."""

    levels: dict[Cell, int]
    roads: set[Cell] = field(default_factory=set)
    # A slope tile fills a low cell, and leans on a high one.
    slopes: dict[Cell, Cell] = field(default_factory=dict)
    drag: tuple[Cell, Cell] | None = None
    clock: int = 0

    def build_road(self, start: Cell, end: Cell) -> None:
        """Lay road along x, and then along y."""
        if start not in self.levels or end not in self.levels:
            if "half-built-road" in bugs and start in self.levels:
                self.roads.add(start)
            raise RefusedError("it leaves the map")
        self.roads.update((x, start[1]) for x in between(start[0], end[0]))
        self.roads.update((end[0], y) for y in between(start[1], end[1]))

    def remove_road(self, cell: Cell) -> None:
        """Take up a road that no slope needs."""
        if cell not in self.roads:
            raise RefusedError("there is no road")
        if cell in self.slopes or cell in self.slopes.values():
            raise RefusedError("a slope needs it")
        self.roads.remove(cell)

    def plan_slope(self, start: Cell, end: Cell) -> dict[Cell, Cell]:
        """Return the slope between two cells, or nothing if the rules forbid it."""
        if not {start, end} <= self.roads or math.dist(start, end) != 1:
            return {}
        low, high = sorted([start, end], key=lambda cell: self.levels[cell])
        if self.levels[high] != self.levels[low] + 1 or low in self.slopes:
            return {}
        return {low: high}

    def build_slope(self, start: Cell, end: Cell) -> None:
        """Join two roads that are one level apart."""
        slope = self.plan_slope(start, end)
        if not slope:
            raise RefusedError("a slope joins two roads, one level apart")
        self.slopes.update(slope)

    def release(self) -> None:
        """End the drag, and build what it showed."""
        drag = self.drag
        self.drag = None
        if drag is None:
            raise RefusedError("nothing is being dragged")
        self.build_slope(*drag)

    def cancel(self) -> None:
        """End the drag, and build nothing."""
        if "sticky-preview" not in bugs:
            self.drag = None

    def save(self) -> str:
        """Return the game as text."""
        slopes = {} if "unsaved-slopes" in bugs else self.slopes
        clock = self.clock
        if "rounded-clock" in bugs:
            clock -= clock % TICKS_PER_BLINK
        return json.dumps([[*self.levels.items()], [*self.roads], [*slopes.items()], clock])

    @staticmethod
    def load(text: str) -> "Game":
        """Return the game that `save` wrote."""
        levels, roads, slopes, clock = json.loads(text)
        return Game(
            levels={tuple(cell): level for cell, level in levels},
            roads={tuple(cell) for cell in roads},
            slopes={tuple(low): tuple(high) for low, high in slopes},
            clock=clock,
        )

    def pick(self, x: float, y: float) -> Cell | None:
        """Return the cell whose top or cliff is at a world pixel."""
        highest = 0 if "flat-picking" in bugs else max(self.levels.values())
        for level in range(highest, -1, -1):
            down = (y + LEVEL * level) / HEIGHT
            cell = (round(down + x / WIDTH), round(down - x / WIDTH))
            if self.levels.get(cell, -1) >= level:
                return cell
        return None

    def paint(self, canvas: pygame.Surface, left: int, top: int) -> None:
        """Paint from back to front, with the world pixel (left, top) in the corner."""
        ghosts = self.plan_slope(*self.drag) if self.drag else {}
        lit = self.clock // TICKS_PER_BLINK % 2 == 1
        for cell in sorted(self.levels, key=sum):
            x, y = cell
            column = [tile("grass", height=LEVEL)] * self.levels[cell]
            if high := self.slopes.get(cell) or ghosts.get(cell):
                kind = "ghost" if cell in ghosts else "stone"
                rise = (high[0] - x, high[1] - y)
                # Slopes side by side get different stones, so that they read as one.
                column.append(tile(kind, LEVEL // 2, rise, variant=(x + y) % 2))
            elif cell in self.roads:
                column.append(tile("road", variant=int(lit)))
            else:
                column.append(tile("grass", variant=(x + y) % 2))
            centre_x = WIDTH // 2 * (x - y) - left
            if "eager-culling" in bugs and centre_x < 0:
                continue
            for level, sprite in enumerate(column):
                centre_y = HEIGHT // 2 * (x + y) - LEVEL * level - top
                canvas.blit(sprite, (centre_x - WIDTH // 2, centre_y - HEIGHT // 2 - LEVEL))


def between(a: int, b: int) -> range:
    """Return the numbers from one to the other, both included."""
    return range(min(a, b), max(a, b) + 1)


@cache
def tile(kind: str, height: int = 0, rise: Cell = FLAT, variant: int = 0) -> pygame.Surface:
    """Stand in for an artist: draw a block whose top, `height` up at its middle, may tilt."""
    sprite = pygame.Surface((WIDTH, HEIGHT + LEVEL), pygame.SRCALPHA)
    tilt_u = LEVEL * rise[0]
    tilt_v = LEVEL * rise[1]
    reach = 0.48 if "thin-tiles" in bugs else 0.501
    for column in range(WIDTH):
        # (u, v) is a place in the cell, from -0.5 to 0.5 along x and y. A column has one u - v.
        across = (column + 0.5) / (WIDTH / 2) - 1
        for row in range(HEIGHT + LEVEL):
            y = row + 0.5 - HEIGHT / 2 - LEVEL
            v = (y + height + (tilt_u - HEIGHT / 2) * across) / (HEIGHT - tilt_u - tilt_v)
            u = v + across
            sideways = v if rise[0] else u
            if "narrow-slopes" in bugs and rise != FLAT and abs(sideways) > 0.4:
                continue
            if max(abs(u), abs(v)) < reach:
                sprite.set_at((column, row), top_colour(kind, variant, u, v))
            elif max(u, v) > 0.5 and y < HEIGHT / 2 * (1 - abs(across)):
                sprite.set_at((column, row), (112, 84, 60) if across < 0 else (88, 66, 48))
    return sprite


def top_colour(kind: str, variant: int, u: float, v: float) -> Colour:
    """Return the colour at a place on a tile's top."""
    from_middle = max(abs(u), abs(v))
    if kind == "ghost":
        return (150, 200, 240)
    if kind == "stone":
        return STONES[hash((variant, math.floor(u * 8) + 8, math.floor(v * 8) + 8)) % len(STONES)]
    if kind == "road" and from_middle < 0.1:
        return (250, 220, 90) if variant else (70, 70, 76)
    if kind == "road":
        return (120, 120, 126)
    return (104, 164, 84) if variant else (96, 154, 78)
