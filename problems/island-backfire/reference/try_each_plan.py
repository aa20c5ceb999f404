"""Try every place to take the brand and to light it. O(length²)."""

from __future__ import annotations

from math import inf


class Solution:
    def escapeIsland(self, length: int, start: int, pace: int, burn: int) -> int:
        best = inf
        for fetch in range(1, length):
            # He must have walked here, and the cell to the west must be alight.
            has_brand = max(abs(start - fetch), (fetch - 1) * pace) + 1
            if has_brand >= fetch * pace:
                continue
            for stand in range(fetch, length - 1):
                ash_at = has_brand + (stand - fetch) + 1 + burn
                if ash_at <= stand * pace:  # He may leave in the minute that his cell ignites.
                    best = min(best, ash_at)
        return -1 if best == inf else int(best)
