# for: constructGridLayout(n: i32, edges: Vec<Vec<i32>>) -> Vec<Vec<i32>>
# keeps: can form a 2D grid

from __future__ import annotations

import random

MAX_NODES = 50_000


def adjacent_pairs(grid: list[list[int]]) -> set[tuple[int, int]]:
    lines = grid + [list(column) for column in zip(*grid)]
    return {(min(pair), max(pair)) for line in lines for pair in zip(line, line[1:])}


def find_fault(n: int, edges: list[list[int]], grid: list[list[int]]) -> str | None:
    if len({len(row) for row in grid}) > 1:
        return "the rows differ in length"
    if sorted(node for row in grid for node in row) != list(range(n)):
        return f"the grid must hold each node from 0 to {n - 1} once"
    adjacent, joined = adjacent_pairs(grid), {(u, v) for u, v in edges}
    if joined - adjacent:
        u, v = min(joined - adjacent)
        return f"nodes {u} and {v} have an edge, and are not adjacent"
    if adjacent - joined:
        u, v = min(adjacent - joined)
        return f"nodes {u} and {v} are adjacent, and have no edge"
    return None


def distances_from(start: int, neighbours: list[list[int]]) -> dict[int, int]:
    distances = {start: 0}
    queue = [start]
    for node in queue:
        for other in neighbours[node]:
            if other not in distances:
                distances[other] = distances[node] + 1
                queue.append(other)
    return distances


def lay_out(n: int, edges: list[list[int]]) -> list[list[int]]:
    """The grid, if the edges form one. A node's distances from two corners of one side fix its cell."""
    neighbours: list[list[int]] = [[] for _ in range(n)]
    for u, v in edges:
        neighbours[u].append(v)
        neighbours[v].append(u)
    least_degree = min(map(len, neighbours))
    corners = [node for node in range(n) if len(neighbours[node]) == least_degree]
    from_left = distances_from(corners[0], neighbours)
    if len(corners) < 2 or len(from_left) < n:
        return []
    right = min(corners[1:], key=from_left.__getitem__)
    from_right = distances_from(right, neighbours)
    order = sorted(range(n), key=lambda node: (from_left[node] + from_right[node], from_left[node]))
    width = from_left[right] + 1
    return [order[start : start + width] for start in range(0, n, width)]


def validate(given: tuple[int, list[list[int]]]) -> str | None:
    n, edges = given
    if n < 2 or not all(len(edge) == 2 and 0 <= edge[0] < edge[1] < n for edge in edges):
        return "there must be two nodes or more, and each edge must join a node to a later one"
    if len(edges) < n - 1 or find_fault(n, edges, lay_out(n, edges)) is not None:
        return "the edges do not form a grid"
    return None


def scrambled_grid(rng: random.Random, n: int, width: int) -> tuple[int, list[list[int]]]:
    nodes = rng.sample(range(n), n)
    grid = [nodes[start : start + width] for start in range(0, n, width)]
    edges = [list(pair) for pair in sorted(adjacent_pairs(grid))]
    rng.shuffle(edges)
    return n, edges


def repair(given: tuple[int, list[list[int]]]) -> tuple[int, list[list[int]]]:
    """Draws a grid with about as many edges, so that a small input stays small."""
    if validate(given) is None:
        return given
    n, edges = given
    n = max(2, min(n, len(edges) + 1, MAX_NODES))
    rng = random.Random(str(given))
    return scrambled_grid(rng, n, rng.choice([width for width in range(1, n + 1) if n % width == 0]))


def shape_grid(rng: random.Random, size: int) -> tuple[int, list[list[int]]]:
    nodes = min(size + 4, MAX_NODES)
    side = int(nodes**0.5)
    width = rng.choice([1, 2, 3, side, rng.randint(1, side)])
    return scrambled_grid(rng, nodes - nodes % width, width)


def check(given: tuple[int, list[list[int]]], expected: list[list[int]], actual: list[list[int]]) -> str | None:
    n, edges = given
    return find_fault(n, edges, actual)
