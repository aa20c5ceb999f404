# verdict: wrong_answer
# hint: the smallest product becomes the largest after a negative number

from __future__ import annotations


class Solution:
    def maxProduct(self, nums: list[int]) -> int:
        best = high = nums[0]
        for number in nums[1:]:
            high = max(number, high * number)
            best = max(best, high)
        return best
