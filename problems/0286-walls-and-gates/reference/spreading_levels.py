"""Fills the rooms one step from any gate, then two steps, and so on. O(cells)."""

from __future__ import annotations


class Solution:
    def wallsAndGates(self, rooms: list[list[int]]) -> None:
        empty = 2**31 - 1
        level = [(r, c) for r, row in enumerate(rooms) for c, cell in enumerate(row) if cell == 0]
        while level:
            following = []
            for r, c in level:
                for y, x in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                    if 0 <= y < len(rooms) and 0 <= x < len(rooms[0]) and rooms[y][x] == empty:
                        rooms[y][x] = rooms[r][c] + 1
                        following.append((y, x))
            level = following
