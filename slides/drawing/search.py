"""Pictures of searches: a road map, a maze and sliding tiles."""

import json
import math
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import pairwise

from bowdrill.show import Picture, Widget, graph, grid, steps
from snippets.maze import Maze, Square
from snippets.puzzle import Board
from snippets.routes import Roads, Route
from snippets.search import Node, Priority, Steps

# In points. Like a metro map, it keeps the connections but not the scale.
# Four cities to a row leave the names legible on a phone.
PLACES = {
    "Zerind": (0, 264),
    "Oradea": (120, 264),
    "Neamt": (270, 264),
    "Iasi": (380, 264),
    "Arad": (0, 198),
    "Sibiu": (120, 198),
    "Fagaras": (235, 198),
    "Vaslui": (380, 198),
    "Timisoara": (0, 132),
    "Rimnicu Vilcea": (120, 132),
    "Bucharest": (268, 132),
    "Urziceni": (380, 132),
    "Lugoj": (0, 66),
    "Pitesti": (218, 66),
    "Giurgiu": (299, 66),
    "Hirsova": (380, 66),
    "Mehadia": (0, 0),
    "Drobeta": (105, 0),
    "Craiova": (210, 0),
    "Eforie": (380, 0),
}
# Roads whose length goes on the other side, where there is more room.
CROWDED = [{"Craiova", "Pitesti"}, {"Craiova", "Rimnicu Vilcea"}]
MAP_STYLE = """
layout=neato inputscale=72
node [shape=box style=rounded fixedsize=shape height=0.58 fontsize=16 color="#6b6560"]
edge [fontsize=15 color="#6b6560" penwidth=1.5]
"""
CURRENT = 'style="rounded,filled" fillcolor="#fde3d0" color="#c8480f" penwidth=3'
WAITING = 'style="rounded,filled,dashed" fillcolor="#d9eafa" color="#1769aa" penwidth=2'
EXAMINED = 'style="rounded,filled" fillcolor="#dedad5"'
ON_PATH = 'color="#c8480f" penwidth=4'


@dataclass
class Frame:
    """One step of a search, copied before the search moves on."""

    node: Node
    frontier: list[Node]
    examined: set[str]


def frames(start: str, search: Steps) -> Iterator[Frame]:
    examined: set[str] = set()
    for node, frontier in search:
        if node.parent is None and node.state == start:  # Iterative deepening starts afresh.
            examined = set()
        examined = examined | {node.state}
        yield Frame(node, list(frontier), examined)


def quoted(text: object) -> str:
    return json.dumps(str(text), ensure_ascii=False)


def city_dot(city: str, label: str, style: str) -> str:
    place = 'pos="{},{}!"'.format(*PLACES[city]) if city in PLACES else ""
    width = max(0.96, 0.12 + 0.115 * len(str(city)))
    return f"{quoted(city)} [label={quoted(label)} width={width} {place} {style}]"


def road_dot(city: str, to: str, cost: float, style: str) -> str:
    road = f"{quoted(city)} -> {quoted(to)}"
    if city == to or city not in PLACES or to not in PLACES:
        return f'{road} [label="{cost:g}" {style}]'
    # Graphviz puts the label of a short road against a city, so ours is a node beside the road.
    (x, y), (u, v) = sorted([PLACES[city], PLACES[to]])
    x_label, y_label = (x + u) / 2, (y + v) / 2
    if y == v:
        y_label += 10
    else:
        is_left = (v > y) != ({city, to} in CROWDED)
        clearance = 5 + 4 * len(f"{cost:g}") + 6 * abs((u - x) / (v - y))
        x_label += -clearance if is_left else clearance
    label = f'label="{cost:g}" shape=plain fixedsize=false pos="{x_label:.0f},{y_label:.0f}!"'
    return f"{road} [{style}] {quoted(f'{city} to {to}')} [{label} fontsize=15]"


def road_map(
    roads: Roads, description: str, frame: Frame | None = None, number: Priority | None = None
) -> Picture:
    """The map, with the current node and the frontier marked with their `number`."""
    styles, labels, path = {}, {}, []
    if frame:
        path = frame.node.path()
        styles = dict.fromkeys(frame.examined, EXAMINED)
        # A city can wait twice, as where the two halves of a bidirectional search meet.
        marked: dict[str, list[Node]] = {}
        for node in frame.frontier:
            marked.setdefault(node.state, []).append(node)
        marked[frame.node.state] = [frame.node]
        for city, nodes in marked.items():
            styles[city] = CURRENT if city == frame.node.state else WAITING
            if number:
                labels[city] = f"{city}\n" + ", ".join(f"{number(node):g}" for node in nodes)
    driven = [set(pair) for pair in pairwise(path)]
    lines = [city_dot(city, labels.get(city, city), styles.get(city, "")) for city in roads]
    for city in roads:
        for to, cost in roads[city].items():
            both_ways = roads[to].get(city) == cost
            if str(city) < str(to) or not both_ways:
                style = ON_PATH if {city, to} in driven else ""
                lines.append(road_dot(city, to, cost, f"{style} dir=none" if both_ways else style))
    return graph("\n".join(["digraph {", MAP_STYLE, *lines, "}"]), description)


def frame_map(trip: Route, frame: Frame, number: Priority | None = None) -> Picture:
    """A screen reader hears the path to the current node, then the frontier."""
    path = " → ".join(map(str, frame.node.path()))
    frontier = ", ".join(str(node.state) for node in frame.frontier)
    return road_map(trip.roads, f"{path}; ({frontier})", frame, number)


def map_player(trip: Route, search: Steps, number: Priority | None = None) -> Widget:
    """Plays a search on the map."""
    return steps(frames(trip.start, search), lambda frame: frame_map(trip, frame, number))


def final_map(trip: Route, search: Steps) -> Picture:
    """The map as a search leaves it."""
    *_, frame = frames(trip.start, search)
    return frame_map(trip, frame)


def maze_picture(maze: Maze, examined: Iterable[Square], path: list[Square] | None) -> Picture:
    marks = dict.fromkeys(path or [], "•") | {maze.start: "S", maze.goal: "G"}
    colors = dict.fromkeys(examined, "blue") | dict.fromkeys(path or [], "orange")
    colors |= dict.fromkeys(maze.walls, "wall")
    rows = [[marks.get((y, x), "") for x in range(maze.width)] for y in range(maze.height)]
    return grid(rows, colors, size=1.95)


def tiles(board: Board) -> Picture:
    """A sliding puzzle. Tiles that are in their own place are green."""
    side = math.isqrt(len(board))
    rows = [[tile or "" for tile in board[y * side : (y + 1) * side]] for y in range(side)]
    colors = {
        divmod(place, side): "green" if tile == place else "grey"
        for place, tile in enumerate(board)
        if tile
    }
    return grid(rows, colors, size=3.6)
