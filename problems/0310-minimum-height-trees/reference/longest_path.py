from __future__ import annotations

from collections import defaultdict


class Solution:
    def findMinHeightTrees(self, n: int, edges: list[list[int]]) -> list[int]:
        neighbours = defaultdict(list)
        for a, b in edges:
            neighbours[a].append(b)
            neighbours[b].append(a)
        path = [0]
        for _ in range(2):
            parent, queue = {path[0]: -1}, [path[0]]
            for node in queue:
                for other in neighbours[node]:
                    if other not in parent:
                        parent[other] = node
                        queue.append(other)
            path = [queue[-1]]
            while parent[path[-1]] != -1:
                path.append(parent[path[-1]])
        return path[(len(path) - 1) // 2 : len(path) // 2 + 1]
