"""Keep taking a number that nothing must precede. O(k·e)."""

from __future__ import annotations


class Solution:
    def buildMatrix(self, k: int, rowConditions: list[list[int]], colConditions: list[list[int]]) -> list[list[int]]:
        def ordered(conditions: list[list[int]]) -> list[int]:
            left, order = set(range(1, k + 1)), []
            while free := left - {b for a, b in conditions if a in left}:
                order.append(min(free))
                left.remove(order[-1])
            return order

        rows, cols = ordered(rowConditions), ordered(colConditions)
        if len(rows) < k or len(cols) < k:
            return []
        return [[number if number == other else 0 for other in cols] for number in rows]
