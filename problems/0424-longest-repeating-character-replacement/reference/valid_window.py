"""A window that needs at most k changes. O(n)."""

from __future__ import annotations


class Solution:
    def characterReplacement(self, s: str, k: int) -> int:
        counts: dict[str, int] = {}
        start = best = 0
        for end, letter in enumerate(s):
            counts[letter] = counts.get(letter, 0) + 1
            # Everything but the most common letter must be changed.
            while end - start + 1 - max(counts.values()) > k:
                counts[s[start]] -= 1
                start += 1
            best = max(best, end - start + 1)
        return best
