"""Tests every string of brackets. O(n · 4ⁿ)."""

from __future__ import annotations

from itertools import accumulate, product


class Solution:
    def generateParenthesis(self, n: int) -> list[str]:
        found = []
        for brackets in product("()", repeat=2 * n):
            depths = list(accumulate(1 if bracket == "(" else -1 for bracket in brackets))
            if min(depths) >= 0 and depths[-1] == 0:
                found.append("".join(brackets))
        return found
