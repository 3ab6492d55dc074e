"""A* against the aima package, and how its cost grows with the problem."""

import random
from collections.abc import Iterator
from importlib import import_module

from bench.measure import Row, Trial, compare, timed
from snippets.maze import Maze
from snippets.puzzle import Board, Puzzle, manhattan
from snippets.search import a_star, solve

TEXTBOOK_BOARD = (7, 2, 4, 5, 0, 6, 8, 3, 1)


def scrambled(rng: random.Random, moves: int) -> Board:
    """Returns the end of a random walk from the goal that never crosses itself."""
    puzzle = Puzzle(range(9))
    walk = [puzzle.goal]
    for _ in range(moves):
        if fresh := [board for board, _ in puzzle.moves(walk[-1]) if board not in walk]:
            walk.append(rng.choice(fresh))
    return walk[-1]


def puzzle_row(name: str, boards: list[Board]) -> Row:
    aima = import_module("aima.search")

    def ours() -> list[float]:
        return [solve(a_star, Puzzle(board), manhattan).cost for board in boards]

    def theirs() -> list[float]:
        problems = [aima.EightPuzzle(board, tuple(range(9))) for board in boards]
        return [
            aima.astar_search(p, lambda node: manhattan(node.state)).path_cost for p in problems
        ]

    if ours() != theirs():
        raise AssertionError(f"{name}: the two searches disagree about the shortest solution")
    return compare(name, timed(ours), timed(theirs), target=2)


def walled_in(side: int) -> Trial:
    """Times A* on a square maze whose goal is cut off, so that it examines every open square."""
    maze = Maze(side, side, {(0, 1), (1, 0)}, start=(side // 2, side // 2), goal=(0, 0))
    return timed(lambda: solve(a_star, maze, maze.distance))


def rows() -> Iterator[Row]:
    rng = random.Random(0)
    boards = [scrambled(rng, 20) for _ in range(20)]
    yield puzzle_row("A*, 8-puzzle, the textbook's 26 moves, against aima", [TEXTBOOK_BOARD])
    yield puzzle_row("A*, 8-puzzle, 20 boards of up to 20 moves, against aima", boards)
    name = "A*, maze of 10,000 squares against 100,000 (n log n predicts 12.5×)"
    yield compare(name, walled_in(100), walled_in(316), target=None)
