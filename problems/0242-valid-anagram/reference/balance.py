"""Counts each letter up for one word and down for the other. O(n)."""

from __future__ import annotations

from collections import defaultdict


class Solution:
    def isAnagram(self, s: str, t: str) -> bool:
        if len(s) != len(t):
            return False
        # How many more of each letter s has than t.
        counts: dict[str, int] = defaultdict(int)
        for i in range(len(s)):
            counts[s[i]] += 1
            counts[t[i]] -= 1
        return all(count == 0 for count in counts.values())
