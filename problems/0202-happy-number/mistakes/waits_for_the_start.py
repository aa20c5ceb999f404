# verdict: time_limit
# hint: the loop that the values fall into need not include the first number

from __future__ import annotations


class Solution:
    def isHappy(self, n: int) -> bool:
        start = n
        while n != 1:
            n = sum(int(digit) ** 2 for digit in str(n))
            if n == start:
                return False
        return True
