# verdict: wrong_answer
# hint: a 9 becomes 0 and carries into the digit before it

from __future__ import annotations


class Solution:
    def plusOne(self, digits: list[int]) -> list[int]:
        return digits[:-1] + ([1, 0] if digits[-1] == 9 else [digits[-1] + 1])
