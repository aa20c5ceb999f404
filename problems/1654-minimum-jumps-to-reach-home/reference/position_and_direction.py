"""Search over a position and the last direction. O(limit)."""

from __future__ import annotations

from collections import deque
from itertools import product


class Solution:
    def minimumJumps(self, forbidden: list[int], a: int, b: int, x: int) -> int:
        limit = max(x, *forbidden) + a + b
        closed = set(product(forbidden, (False, True)))  # Forbidden or queued states.
        closed.add((0, False))
        queue = deque([(0, False, 0)])
        while queue:
            position, came_back, jumps = queue.popleft()
            if position == x:
                return jumps
            moves = [(position + a, False)]
            if not came_back:
                moves.append((position - b, True))
            for to, back in moves:
                if 0 <= to <= limit and (to, back) not in closed:
                    closed.add((to, back))
                    queue.append((to, back, jumps + 1))
        return -1
