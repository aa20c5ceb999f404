"""Tries every order of first visits. O(n · n!)."""

from __future__ import annotations

from itertools import permutations, product


class Solution:
    def shortestPathLength(self, graph: list[list[int]]) -> int:
        nodes = range(len(graph))
        apart = [[0 if a == b else 1 if b in graph[a] else len(graph) for b in nodes] for a in nodes]
        for via, a, b in product(nodes, repeat=3):
            apart[a][b] = min(apart[a][b], apart[a][via] + apart[via][b])
        return min(sum(apart[a][b] for a, b in zip(order, order[1:])) for order in permutations(nodes))
