# verdict: wrong_answer
# hint: a limit that needs fewer than `k` pieces works too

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

        low, high = max(nums), sum(nums)
        while low < high:
            middle = (low + high) // 2
            if pieces(middle) == k:
                high = middle
            else:
                low = middle + 1
        return low
