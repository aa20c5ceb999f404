# verdict: wrong_answer
# hint: do not give up after a few steps; stop at a repeat instead

from __future__ import annotations


class Solution:
    def isHappy(self, n: int) -> bool:
        for _ in range(5):
            n = sum(int(digit) ** 2 for digit in str(n))
        return n == 1
