"""Try every place for the last cut. O(k·n²)."""

from __future__ import annotations

import itertools


class Solution:
    def splitArray(self, nums: list[int], k: int) -> int:
        prefix = [0, *itertools.accumulate(nums)]
        best = prefix  # With one piece, it is the whole sum.
        for _ in range(k - 1):
            best = [min(max(best[j], prefix[i] - prefix[j]) for j in range(i + 1)) for i in range(len(prefix))]
        return best[-1]
