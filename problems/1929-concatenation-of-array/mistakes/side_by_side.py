# verdict: wrong_answer
# hint: repeat the whole array, not each element where it stands

from __future__ import annotations


class Solution:
    def getConcatenation(self, nums: list[int]) -> list[int]:
        n = len(nums)
        answer = [0] * (2 * n)
        for i, value in enumerate(nums):
            answer[2 * i] = answer[2 * i + 1] = value
        return answer
