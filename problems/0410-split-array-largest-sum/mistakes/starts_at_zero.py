# verdict: wrong_answer
# hint: the search starts below the largest element, which then fits in no piece

from __future__ import annotations


class Solution:
    def splitArray(self, nums: list[int], k: int) -> int:
        def pieces(limit: int) -> int:
            count, total = 1, 0
            for value in nums:
                if total + value > limit:
                    count, total = count + 1, 0
                total += value
            return count

        low, high = 0, sum(nums)
        while low < high:
            middle = (low + high) // 2
            if pieces(middle) <= k:
                high = middle
            else:
                low = middle + 1
        return low
