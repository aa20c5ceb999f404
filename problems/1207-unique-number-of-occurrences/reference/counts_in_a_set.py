"""Counts the values, then looks for a repeated count. O(n)."""

from __future__ import annotations

from collections import Counter


class Solution:
    def uniqueOccurrences(self, arr: list[int]) -> bool:
        counts = Counter(arr)
        # The counts are compared only once they are final.
        seen: set[int] = set()
        for count in counts.values():
            if count in seen:
                return False
            seen.add(count)
        return True
