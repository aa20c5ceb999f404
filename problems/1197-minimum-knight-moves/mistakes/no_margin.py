# verdict: wrong_answer
# hint: a shortest path may step outside the rectangle

from __future__ import annotations

from collections import deque

JUMPS = [(1, 2), (2, 1), (-1, 2), (-2, 1), (1, -2), (2, -1), (-1, -2), (-2, -1)]


class Solution:
    def minKnightMoves(self, x: int, y: int) -> int:
        x, y = abs(x), abs(y)
        queue = deque([(0, 0, 0)])
        seen = {(0, 0)}
        while queue:
            col, row, moves = queue.popleft()
            if col == x and row == y:
                return moves
            for a, b in JUMPS:
                c, r = col + a, row + b
                if 0 <= c <= x + 2 and 0 <= r <= y + 2 and (c, r) not in seen:
                    seen.add((c, r))
                    queue.append((c, r, moves + 1))
        return -1
