# verdict: wrong_answer
# hint: when values are stored in place of indexes, equal ones must all be kept

from __future__ import annotations

from collections import deque


class Solution:
    def maxSlidingWindow(self, nums: list[int], k: int) -> list[int]:
        candidates: deque[int] = deque()
        maxima = []
        for index, number in enumerate(nums):
            if index >= k and candidates[0] == nums[index - k]:
                candidates.popleft()
            while candidates and candidates[-1] <= number:
                candidates.pop()
            candidates.append(number)
            maxima.append(candidates[0])
        return maxima[k - 1 :]
