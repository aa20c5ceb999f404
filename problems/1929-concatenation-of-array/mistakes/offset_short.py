# verdict: wrong_answer
# hint: the second copy starts at index n, just after the first ends

from __future__ import annotations


class Solution:
    def getConcatenation(self, nums: list[int]) -> list[int]:
        n = len(nums)
        answer = [0] * (2 * n)
        for i, value in enumerate(nums):
            answer[i] = answer[i + n - 1] = value
        return answer
