"""Checks the template the slow way."""

from __future__ import annotations


class Solution:
    def longestShared(self, a: str, b: str) -> int:
        return max(j - i for j in range(len(a) + 1) for i in range(j + 1) if a[i:j] in b)
