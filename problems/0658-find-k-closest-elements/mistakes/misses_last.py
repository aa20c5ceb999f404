# verdict: wrong_answer
# hint: the last window may be the answer

from __future__ import annotations


class Solution:
    def findClosestElements(self, arr: list[int], k: int, x: int) -> list[int]:
        low, high = 0, max(0, len(arr) - k - 1)
        while low < high:
            middle = (low + high) // 2
            if x - arr[middle] > arr[middle + k] - x:
                low = middle + 1
            else:
                high = middle
        return arr[low : low + k]
