# verdict: wrong_answer
# hint: start the search at the largest element, which fits in no piece under a lower limit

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
