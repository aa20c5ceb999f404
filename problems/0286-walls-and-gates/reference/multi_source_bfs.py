"""One search from all the gates at once. O(m·n)."""

from __future__ import annotations

from collections import deque

EMPTY = 2**31 - 1


class Solution:
    def wallsAndGates(self, rooms: list[list[int]]) -> None:
        rows, cols = len(rooms), len(rooms[0])
        queue = deque((row, col) for row in range(rows) for col in range(cols) if rooms[row][col] == 0)
        while queue:
            row, col = queue.popleft()
            for r, c in ((row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1)):
                if 0 <= r < rows and 0 <= c < cols and rooms[r][c] == EMPTY:
                    rooms[r][c] = rooms[row][col] + 1  # This also marks it as seen.
                    queue.append((r, c))
