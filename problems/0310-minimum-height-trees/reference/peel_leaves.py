"""Remove the leaves, layer by layer. O(n)."""

from __future__ import annotations


class Solution:
    def findMinHeightTrees(self, n: int, edges: list[list[int]]) -> list[int]:
        neighbours: list[list[int]] = [[] for _ in range(n)]
        for a, b in edges:
            neighbours[a].append(b)
            neighbours[b].append(a)
        degree = [len(others) for others in neighbours]
        leaves = [node for node in range(n) if degree[node] <= 1]
        remaining = n
        while remaining > 2:  # A tree has one centre or two.
            remaining -= len(leaves)
            inner = []
            for leaf in leaves:
                for other in neighbours[leaf]:
                    degree[other] -= 1
                    if degree[other] == 1:
                        inner.append(other)
            leaves = inner
        return leaves
