from __future__ import annotations


class Solution:
    def bestValue(self, items: list[list[int]], capacity: int) -> int:
        best = [0] * (capacity + 1)
        for weight, value in items:
            # Downwards, so that best[room - weight] does not hold this item yet.
            for room in range(capacity, weight - 1, -1):
                best[room] = max(best[room], best[room - weight] + value)
        return best[capacity]
