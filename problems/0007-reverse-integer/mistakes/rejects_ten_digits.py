# verdict: wrong_answer
# hint: some results with ten digits do fit

from __future__ import annotations


class Solution:
    def reverse(self, x: int) -> int:
        limit = 10**9
        left, result = abs(x), 0
        while left:
            left, digit = divmod(left, 10)
            if result > (limit - digit) // 10:
                return 0
            result = result * 10 + digit
        return -result if x < 0 else result
