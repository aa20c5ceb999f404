"""Count, and then find the first count of one. O(n)."""

from __future__ import annotations

from collections import Counter


class Solution:
    def firstUniqChar(self, s: str) -> int:
        counts = Counter(s)
        for i, letter in enumerate(s):  # In the string's order, so the first is found first.
            if counts[letter] == 1:
                return i
        return -1
