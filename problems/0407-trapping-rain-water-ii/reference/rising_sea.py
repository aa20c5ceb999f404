"""Raises a sea round the board, and notes its level as it enters each cell. O(mn log mn)."""

from __future__ import annotations

from heapq import heapify, heappop, heappush
from itertools import product


class Solution:
    def trapRainWater(self, heightMap: list[list[int]]) -> int:
        rows, columns = len(heightMap), len(heightMap[0])
        inland = set(product(range(1, rows - 1), range(1, columns - 1)))
        shore = [(heightMap[r][c], r, c) for r in range(rows) for c in range(columns) if (r, c) not in inland]
        heapify(shore)
        sea = volume = 0
        while shore:
            height, r, c = heappop(shore)
            sea = max(sea, height)
            volume += sea - height
            for y, x in inland.intersection(((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1))):
                inland.remove((y, x))
                heappush(shore, (heightMap[y][x], y, x))
        return volume
