# verdict: wrong_answer
# hint: 1 + 2 and 2 + 1 are different ways

from __future__ import annotations


class Solution:
    def climbStairs(self, n: int) -> int:
        return n // 2 + 1
