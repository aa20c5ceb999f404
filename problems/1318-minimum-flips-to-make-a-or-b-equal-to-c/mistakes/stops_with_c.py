# verdict: wrong_answer
# hint: `a` or `b` may have more bits than `c`

from __future__ import annotations


class Solution:
    def minFlips(self, a: int, b: int, c: int) -> int:
        flips = 0
        while c:
            ones = a % 2 + b % 2
            flips += int(ones == 0) if c % 2 else ones
            a, b, c = a // 2, b // 2, c // 2
        return flips
