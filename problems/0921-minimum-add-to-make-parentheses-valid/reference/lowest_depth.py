from __future__ import annotations

from itertools import accumulate


class Solution:
    def minAddToMakeValid(self, s: str) -> int:
        depths = [0, *accumulate(1 if bracket == "(" else -1 for bracket in s)]
        return depths[-1] - 2 * min(depths)
