# verdict: wrong_answer
# hint: a lone negative number is its own answer

from __future__ import annotations


class Solution:
    def maxProduct(self, nums: list[int]) -> int:
        best = 0
        for side in (nums, nums[::-1]):
            running = 1
            for number in side:
                running = (running or 1) * number
                best = max(best, running)
        return best
