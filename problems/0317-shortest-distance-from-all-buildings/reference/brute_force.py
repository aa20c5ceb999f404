"""Searches from every empty cell. O((mn)²)."""

from __future__ import annotations


class Solution:
    def shortestDistance(self, grid: list[list[int]]) -> int:
        cells = {(r, c): cell for r, row in enumerate(grid) for c, cell in enumerate(row)}
        buildings = [place for place in cells if cells[place] == 1]
        totals = []
        for house in (place for place in cells if cells[place] == 0):
            steps, order = {house: 0}, [house]
            for r, c in order:
                for place in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                    if place in cells and place not in steps:
                        steps[place] = steps[r, c] + 1
                        if cells[place] == 0:
                            order.append(place)
            if all(place in steps for place in buildings):
                totals.append(sum(steps[place] for place in buildings))
        return min(totals, default=-1)
