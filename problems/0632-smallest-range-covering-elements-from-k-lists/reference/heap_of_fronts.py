"""Keep one value of each list, and advance the least. O(N log k)."""

from __future__ import annotations

from heapq import heapify, heappop, heappush


class Solution:
    def smallestRange(self, nums: list[list[int]]) -> list[int]:
        heap = [(values[0], owner, 0) for owner, values in enumerate(nums)]
        heapify(heap)
        high = max(values[0] for values in nums)
        best = [heap[0][0], high]
        while True:
            low, owner, at = heappop(heap)
            if high - low < best[1] - best[0]:
                best = [low, high]
            if at + 1 == len(nums[owner]):  # No later range can include this list.
                return best
            following = nums[owner][at + 1]
            heappush(heap, (following, owner, at + 1))
            high = max(high, following)
