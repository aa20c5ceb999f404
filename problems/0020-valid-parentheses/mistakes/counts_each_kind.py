# verdict: wrong_answer
# hint: each kind can balance while the pairs cross, as in "([)]"

from __future__ import annotations

from itertools import accumulate


class Solution:
    def isValid(self, s: str) -> bool:
        for opener, closer in ("()", "[]", "{}"):
            depths = list(accumulate((bracket == opener) - (bracket == closer) for bracket in s))
            if min(depths) < 0 or depths[-1]:
                return False
        return True
