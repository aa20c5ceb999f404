# verdict: wrong_answer
# hint: the second copy is in the same order as the first

from __future__ import annotations


class Solution:
    def getConcatenation(self, nums: list[int]) -> list[int]:
        n = len(nums)
        answer = [0] * (2 * n)
        for i, value in enumerate(nums):
            answer[i] = answer[2 * n - 1 - i] = value
        return answer
