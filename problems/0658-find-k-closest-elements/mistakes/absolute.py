# verdict: wrong_answer
# hint: compare signed differences: when a window's ends are equal, absolute ones cannot tell on which side `x` lies

from __future__ import annotations


class Solution:
    def findClosestElements(self, arr: list[int], k: int, x: int) -> list[int]:
        low, high = 0, len(arr) - k
        while low < high:
            middle = (low + high) // 2
            if abs(x - arr[middle]) > abs(arr[middle + k] - x):
                low = middle + 1
            else:
                high = middle
        return arr[low : low + k]
