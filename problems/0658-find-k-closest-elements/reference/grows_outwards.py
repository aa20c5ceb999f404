from __future__ import annotations

from bisect import bisect_left


class Solution:
    def findClosestElements(self, arr: list[int], k: int, x: int) -> list[int]:
        left = right = bisect_left(arr, x)
        for _ in range(k):
            if right == len(arr) or (left > 0 and x - arr[left - 1] <= arr[right] - x):
                left -= 1
            else:
                right += 1
        return arr[left:right]
