# verdict: wrong_answer
# hint: the squares of negative numbers come in falling order

from __future__ import annotations


class Solution:
    def sortedSquares(self, nums: list[int]) -> list[int]:
        return [number * number for number in nums]
