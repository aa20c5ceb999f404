from __future__ import annotations


class Solution:
    def cheapestHops(self, tolls: list[int], reach: int) -> int:
        best = [tolls[0]]  # best[i] is the least toll for a trip that ends on stone i.
        for i in range(1, len(tolls)):
            best.append(tolls[i] + min(best[max(0, i - reach) : i]))  # Try each last hop.
        return best[-1]
