"""Compare one column at a time. O(n·k)."""

from __future__ import annotations


class Solution:
    def longestCommonPrefix(self, strs: list[str]) -> str:
        first = strs[0]
        for column, letter in enumerate(first):
            for other in strs:
                if column == len(other) or other[column] != letter:
                    return first[:column]
        return first
