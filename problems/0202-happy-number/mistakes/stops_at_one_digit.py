# verdict: wrong_answer
# hint: a single digit can still lead to 1, as 7 does

from __future__ import annotations


class Solution:
    def isHappy(self, n: int) -> bool:
        while n > 9:
            n = sum(int(digit) ** 2 for digit in str(n))
        return n == 1
