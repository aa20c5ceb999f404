# verdict: wrong_answer
# hint: several numbers at the top of the heap may have left the window

from __future__ import annotations

from heapq import heappop, heappush


class Solution:
    def maxSlidingWindow(self, nums: list[int], k: int) -> list[int]:
        heap: list[tuple[int, int]] = []
        maxima = []
        for index, number in enumerate(nums):
            heappush(heap, (-number, index))
            if heap[0][1] <= index - k:
                heappop(heap)
            if index >= k - 1:
                maxima.append(-heap[0][0])
        return maxima
