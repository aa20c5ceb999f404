from __future__ import annotations

from collections import defaultdict


class Solution:
    def findCriticalAndPseudoCriticalEdges(self, n: int, edges: list[list[int]]) -> list[list[int]]:
        def joins(index: int, most: int) -> bool:
            start, goal, _ = edges[index]
            neighbours = defaultdict(list)
            for other, (a, b, weight) in enumerate(edges):
                if other != index and weight <= most:
                    neighbours[a].append(b)
                    neighbours[b].append(a)
            reached = [start]
            for node in reached:
                reached += neighbours.pop(node, ())
            return goal in reached

        lists: list[list[int]] = [[], []]
        for index, (_, _, weight) in enumerate(edges):
            if not joins(index, weight - 1):
                lists[joins(index, weight)].append(index)
        return lists
