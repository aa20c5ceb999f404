from __future__ import annotations


class Solution:
    def minKnightMoves(self, x: int, y: int) -> int:
        short, long = sorted([abs(x), abs(y)])
        least = {(0, 1): 3, (2, 2): 4}.get((short, long), max((long + 1) // 2, (long + short + 2) // 3))
        return least + (least + x + y) % 2
