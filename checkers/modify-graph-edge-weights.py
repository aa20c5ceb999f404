# for: modifiedGraphEdges(n: i32, edges: Vec<Vec<i32>>, source: i32, destination: i32, target: i32) -> Vec<Vec<i32>>

from __future__ import annotations

import heapq
import random

FREE = -1
MAX_WEIGHT = 2 * 10**9


def distance(n: int, edges: list[list[int]], source: int, destination: int) -> int:
    """The graph is connected, so the destination is always reached."""
    neighbours: list[list[tuple[int, int]]] = [[] for _ in range(n)]
    for a, b, weight in edges:
        neighbours[a].append((b, weight))
        neighbours[b].append((a, weight))
    settled: dict[int, int] = {}
    queue = [(0, source)]
    while destination not in settled:
        length, node = heapq.heappop(queue)
        if node not in settled:
            settled[node] = length
            for other, weight in neighbours[node]:
                heapq.heappush(queue, (length + weight, other))
    return settled[destination]


def shape_reachable_target(rng: random.Random, size: int) -> tuple[int, list[list[int]], int, int, int]:
    """Takes the target from a weighted graph, then hides some of the weights."""
    n = min(size + 2, 100)
    pairs = {(rng.randrange(node), node) for node in range(1, n)}
    for _ in range(rng.randint(0, min(2 * size, n * n))):
        a, b = sorted(rng.sample(range(n), 2))
        pairs.add((a, b))
    heaviest = rng.choice([3, 20, 10**7])
    edges = [[*rng.sample(pair, 2), rng.randint(1, heaviest)] for pair in sorted(pairs)]
    source, destination = rng.sample(range(n), 2)
    target = distance(n, edges, source, destination)
    rng.shuffle(edges)
    for edge in rng.sample(edges, rng.randint(1, len(edges))):
        edge[2] = FREE
    return n, edges, source, destination, target


def weights_by_ends(edges: list[list[int]]) -> dict[tuple[int, int], int]:
    return {(min(a, b), max(a, b)): weight for a, b, weight in edges}


def check(
    given: tuple[int, list[list[int]], int, int, int], expected: list[list[int]], actual: list[list[int]]
) -> str | None:
    n, edges, source, destination, target = given
    if not actual:
        return "the answer is empty, but the target can be met" if expected else None
    if [len(edge) for edge in actual] != [3] * len(edges):
        return f"the answer must list all {len(edges)} edges, each as two nodes and a weight"
    chosen = weights_by_ends(actual)
    for (a, b), old in weights_by_ends(edges).items():
        new = chosen.get((a, b))
        if new is None:
            return f"the edge between {a} and {b} is missing"
        if old not in (FREE, new):
            return f"the edge between {a} and {b} must keep its weight of {old}"
        if not 1 <= new <= MAX_WEIGHT:
            return f"the edge between {a} and {b} has weight {new}, outside 1 to {MAX_WEIGHT}"
    shortest = distance(n, actual, source, destination)
    if shortest != target:
        return f"the shortest distance is {shortest}, not {target}"
    return None
