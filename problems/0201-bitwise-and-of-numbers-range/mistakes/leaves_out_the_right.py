# verdict: wrong_answer
# hint: the right end is part of the range

from __future__ import annotations


class Solution:
    def rangeBitwiseAnd(self, left: int, right: int) -> int:
        right = max(left, right - 1)
        while right > left:
            right &= right - 1
        return right
