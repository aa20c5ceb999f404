"""Search over whole boards. O((m·n)!)."""

from __future__ import annotations

from collections import deque

# The positions beside each one, with 0 1 2 above 3 4 5.
NEIGHBOURS = [(1, 3), (0, 2, 4), (1, 5), (0, 4), (1, 3, 5), (2, 4)]


class Solution:
    def slidingPuzzle(self, board: list[list[int]]) -> int:
        start = "".join(str(tile) for tile in board[0] + board[1])
        seen = {start}
        queue = deque([(start, 0)])
        while queue:
            tiles, moves = queue.popleft()
            if tiles == "123450":
                return moves
            gap = tiles.index("0")
            for other in NEIGHBOURS[gap]:
                cells = list(tiles)
                cells[gap], cells[other] = cells[other], cells[gap]
                slid = "".join(cells)
                if slid not in seen:
                    seen.add(slid)
                    queue.append((slid, moves + 1))
        return -1
