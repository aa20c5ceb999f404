"""Looks for each subsequence of the shorter string in the longer. Exponential."""

from __future__ import annotations

from itertools import combinations


class Solution:
    def longestCommonSubsequence(self, text1: str, text2: str) -> int:
        short, long = sorted((text1, text2), key=len)
        for size in range(len(short), 0, -1):
            for letters in combinations(short, size):
                rest = iter(long)
                if all(letter in rest for letter in letters):
                    return size
        return 0
