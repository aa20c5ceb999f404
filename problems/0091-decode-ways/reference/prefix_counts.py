"""Counts the decodings of each prefix from the two shorter prefixes. O(n)."""

from __future__ import annotations


class Solution:
    def numDecodings(self, s: str) -> int:
        # Before each digit, ways counts the prefix so far, and shorter the prefix one digit shorter.
        shorter, ways = 0, 1
        for i, digit in enumerate(s):
            alone = ways if digit != "0" else 0
            paired = shorter if i > 0 and 10 <= int(s[i - 1 : i + 1]) <= 26 else 0
            shorter, ways = ways, alone + paired
        return ways
