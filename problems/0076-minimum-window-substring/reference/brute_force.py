"""Counts the letters of every piece, shortest first. O(m³)."""

from __future__ import annotations

from collections import Counter


class Solution:
    def minWindow(self, s: str, t: str) -> str:
        wanted = Counter(t)
        for length in range(len(t), len(s) + 1):
            for start in range(len(s) - length + 1):
                if not wanted - Counter(s[start : start + length]):
                    return s[start : start + length]
        return ""
