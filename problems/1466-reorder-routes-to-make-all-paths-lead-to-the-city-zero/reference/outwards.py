"""Search from city 0, paying for roads that point outwards. O(n)."""

from __future__ import annotations


class Solution:
    def minReorder(self, n: int, connections: list[list[int]]) -> int:
        roads: list[list[tuple[int, int]]] = [[] for _ in range(n)]
        for start, end in connections:
            roads[start].append((end, 1))  # If we walk it this way, it points away from 0.
            roads[end].append((start, 0))

        turned = 0
        stack = [(0, -1)]
        while stack:
            city, parent = stack.pop()
            for other, cost in roads[city]:
                if other != parent:
                    turned += cost
                    stack.append((other, city))
        return turned
