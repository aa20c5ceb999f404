"""Write each element in both halves. O(n)."""

from __future__ import annotations


class Solution:
    def getConcatenation(self, nums: list[int]) -> list[int]:
        n = len(nums)
        answer = [0] * (2 * n)
        for i, value in enumerate(nums):
            answer[i] = answer[i + n] = value  # The second copy starts at n.
        return answer
