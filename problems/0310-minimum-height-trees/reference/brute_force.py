"""Measure the height from every root. O(n²)."""

from __future__ import annotations

from collections import defaultdict


class Solution:
    def findMinHeightTrees(self, n: int, edges: list[list[int]]) -> list[int]:
        neighbours = defaultdict(list)
        for a, b in edges:
            neighbours[a].append(b)
            neighbours[b].append(a)

        def height(root: int) -> int:
            depth, queue = {root: 0}, [root]
            for node in queue:
                for other in neighbours[node]:
                    if other not in depth:
                        depth[other] = depth[node] + 1
                        queue.append(other)
            return depth[queue[-1]]

        heights = [height(root) for root in range(n)]
        least = min(heights)
        return [root for root in range(n) if heights[root] == least]
