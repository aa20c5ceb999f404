"""Slides a window, counting the different letters of which it has enough. O(m + n)."""

from __future__ import annotations

from collections import Counter


class Solution:
    def minWindow(self, s: str, t: str) -> str:
        wanted = Counter(t)
        held: Counter[str] = Counter()
        satisfied = start = 0
        best_start, best_length = 0, len(s) + 1
        for end, letter in enumerate(s, 1):
            held[letter] += 1
            satisfied += held[letter] == wanted[letter]
            while satisfied == len(wanted):
                if end - start < best_length:
                    best_start, best_length = start, end - start
                satisfied -= held[s[start]] == wanted[s[start]]
                held[s[start]] -= 1
                start += 1
        return s[best_start : best_start + best_length] if best_length <= len(s) else ""
