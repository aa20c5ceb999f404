"""Grow until nothing is missing, then shrink. O(m + n)."""

from __future__ import annotations

from collections import Counter


class Solution:
    def minWindow(self, s: str, t: str) -> str:
        needed = Counter(t)  # Negative for a letter that the window has to spare.
        missing = len(t)
        start = best_start = 0
        best_length = len(s) + 1
        for end, letter in enumerate(s):
            if needed[letter] > 0:
                missing -= 1
            needed[letter] -= 1
            while missing == 0:
                if end - start + 1 < best_length:
                    best_start, best_length = start, end - start + 1
                needed[s[start]] += 1
                if needed[s[start]] > 0:
                    missing += 1
                start += 1
        if best_length > len(s):
            return ""
        return s[best_start : best_start + best_length]
