"""The fewest extra letters in each suffix. O(n³)."""

from __future__ import annotations


class Solution:
    def minExtraChar(self, s: str, dictionary: list[str]) -> int:
        words, n = set(dictionary), len(s)
        extra = [0] * (n + 1)  # extra[i] is the answer for s[i:].
        for start in reversed(range(n)):
            extra[start] = 1 + extra[start + 1]
            for end in range(start + 1, n + 1):
                if s[start:end] in words:
                    extra[start] = min(extra[start], extra[end])
        return extra[0]
