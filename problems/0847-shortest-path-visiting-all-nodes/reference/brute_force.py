"""Try every order of first visits. O(V·V!)."""

from __future__ import annotations

from itertools import permutations, product


class Solution:
    def shortestPathLength(self, graph: list[list[int]]) -> int:
        n = len(graph)
        apart = [[n] * n for _ in range(n)]
        for node in range(n):
            apart[node][node] = 0
            for other in graph[node]:
                apart[node][other] = 1
        for via, a, b in product(range(n), repeat=3):  # The Floyd-Warshall algorithm.
            apart[a][b] = min(apart[a][b], apart[a][via] + apart[via][b])

        best = n * n
        for order in permutations(range(n)):
            length = sum(apart[a][b] for a, b in zip(order, order[1:]))
            best = min(best, length)
        return best
