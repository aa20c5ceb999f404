"""Jump past the earlier copy. O(n)."""

from __future__ import annotations


class Solution:
    def lengthOfLongestSubstring(self, s: str) -> int:
        last_seen: dict[str, int] = {}
        start = best = 0
        for end, character in enumerate(s):
            if character in last_seen:
                start = max(start, last_seen[character] + 1)
            last_seen[character] = end
            best = max(best, end - start + 1)
        return best
