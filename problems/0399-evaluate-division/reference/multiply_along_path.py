"""Multiply the ratios along a path. O(q·(V + E))."""

from __future__ import annotations

from collections import defaultdict


class Solution:
    def calcEquation(self, equations: list[list[str]], values: list[float], queries: list[list[str]]) -> list[float]:
        edges: dict[str, list[tuple[str, float]]] = defaultdict(list)
        for (top, bottom), value in zip(equations, values):
            edges[top].append((bottom, value))
            edges[bottom].append((top, 1 / value))

        def divide(top: str, bottom: str) -> float:
            if top not in edges:
                return -1.0
            seen = {top}
            stack = [(top, 1.0)]
            while stack:
                name, ratio = stack.pop()  # ratio is top / name.
                if name == bottom:
                    return ratio
                for other, weight in edges[name]:
                    if other not in seen:
                        seen.add(other)
                        stack.append((other, ratio * weight))
            return -1.0

        return [divide(top, bottom) for top, bottom in queries]
