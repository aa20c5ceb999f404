# verdict: time_limit
# hint: only the number of open brackets matters, and many choices give the same number

from __future__ import annotations


class Solution:
    def checkValidString(self, s: str) -> bool:
        def balances(at: int, depth: int) -> bool:
            if depth < 0 or at == len(s):
                return depth == 0
            return any(balances(at + 1, depth + change) for change in {"(": [1], ")": [-1], "*": [1, 0, -1]}[s[at]])

        return balances(0, 0)
