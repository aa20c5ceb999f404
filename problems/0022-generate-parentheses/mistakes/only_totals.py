# verdict: wrong_answer
# hint: a closer may not come before its opener

from __future__ import annotations

from itertools import accumulate, product


class Solution:
    def generateParenthesis(self, n: int) -> list[str]:
        found = []
        for brackets in product("()", repeat=2 * n):
            depths = list(accumulate(1 if bracket == "(" else -1 for bracket in brackets))
            if depths[-1] == 0:
                found.append("".join(brackets))
        return found
