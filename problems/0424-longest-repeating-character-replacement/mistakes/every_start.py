# verdict: time_limit
# hint: when the right end moves on, the left end never needs to move back

from __future__ import annotations

from collections import Counter


class Solution:
    def characterReplacement(self, s: str, k: int) -> int:
        best = 0
        for start in range(len(s)):
            counts: Counter[str] = Counter()
            for length, letter in enumerate(s[start:], 1):
                counts[letter] += 1
                if length - max(counts.values()) <= k:
                    best = max(best, length)
        return best
