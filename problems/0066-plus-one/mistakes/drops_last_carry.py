# verdict: wrong_answer
# hint: when every digit is 9, the result is one digit longer

from __future__ import annotations


class Solution:
    def plusOne(self, digits: list[int]) -> list[int]:
        carry, result = 1, []
        for digit in reversed(digits):
            carry, written = divmod(digit + carry, 10)
            result.append(written)
        return result[::-1]
