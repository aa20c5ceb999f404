"""A deque of the numbers that can still win. O(n)."""

from __future__ import annotations

from collections import deque


class Solution:
    def maxSlidingWindow(self, nums: list[int], k: int) -> list[int]:
        candidates: deque[int] = deque()  # Indices, whose values fall from front to back.
        maxima = []
        for index, number in enumerate(nums):
            while candidates and nums[candidates[-1]] <= number:
                candidates.pop()
            candidates.append(index)
            if candidates[0] == index - k:  # It has just left the window.
                candidates.popleft()
            if index >= k - 1:
                maxima.append(nums[candidates[0]])
        return maxima
