"""Try every prefix. O(n·k²)."""

from __future__ import annotations


class Solution:
    def longestCommonPrefix(self, strs: list[str]) -> str:
        for length in range(len(strs[0]), 0, -1):
            prefix = strs[0][:length]
            if all(other.startswith(prefix) for other in strs):
                return prefix
        return ""
