from __future__ import annotations

from collections import Counter


class Solution:
    def sortedSquares(self, nums: list[int]) -> list[int]:
        counts = Counter(map(abs, nums))
        return [size * size for size in range(max(counts) + 1) for _ in range(counts[size])]
