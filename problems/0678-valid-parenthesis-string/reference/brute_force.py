"""Try every meaning of every star. O(3^n)."""

from __future__ import annotations


class Solution:
    def checkValidString(self, s: str) -> bool:
        changes = {"(": [1], ")": [-1], "*": [1, 0, -1]}

        def balances(at: int, depth: int) -> bool:
            if depth < 0 or at == len(s):
                return depth == 0
            return any(balances(at + 1, depth + change) for change in changes[s[at]])

        return balances(0, 0)
