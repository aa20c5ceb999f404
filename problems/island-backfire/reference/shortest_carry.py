"""For each place to take the brand, works out how far it must be carried. O(length)."""

from __future__ import annotations


class Solution:
    def escapeIsland(self, length: int, start: int, pace: int, burn: int) -> int:
        times = []
        for cell in range(1, length):
            has_brand = max(abs(start - cell), (cell - 1) * pace) + 1
            if has_brand >= cell * pace:
                continue
            ash_if_lit_here = has_brand + 1 + burn
            shortfall = max(ash_if_lit_here - cell * pace, 0)
            # Each step east gains pace - 1 minutes on the fire.
            steps = (shortfall + pace - 2) // (pace - 1)
            if cell + steps + 1 < length:
                times.append(ash_if_lit_here + steps)
        return min(times, default=-1)
