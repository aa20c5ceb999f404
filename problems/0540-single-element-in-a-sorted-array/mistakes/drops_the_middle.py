# verdict: wrong_answer
# hint: a pair that does not match may hold the answer

from __future__ import annotations


class Solution:
    def singleNonDuplicate(self, nums: list[int]) -> int:
        low, high = 0, len(nums) // 2
        while low < high:
            middle = (low + high) // 2
            if nums[2 * middle] == nums[2 * middle + 1]:
                low = middle + 1
            else:
                high = middle - 1
        return nums[2 * low]
