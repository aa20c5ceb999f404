"""Searches the list of points for the corners of each possible square. O(n²) a query."""

from __future__ import annotations


class DetectSquares:
    def __init__(self) -> None:
        self.points: list[list[int]] = []

    def add(self, point: list[int]) -> None:
        self.points.append(point)

    def count(self, point: list[int]) -> int:
        x, y = point
        opposite = [(a, b) for a, b in self.points if abs(a - x) == abs(b - y) != 0]
        return sum(self.points.count([a, y]) * self.points.count([x, b]) for a, b in opposite)
