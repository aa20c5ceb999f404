# verdict: wrong_answer
# hint: if both sides hold the target, the lesser index is wanted

from __future__ import annotations


class Solution:
    def findInMountainArray(self, target: int, mountainArr: MountainArray) -> int:
        def search(low: int, high: int, sign: int) -> int:
            """The sign is 1 on the rising side, and -1 on the falling side."""
            while low <= high:
                middle = (low + high) // 2
                gap = sign * (mountainArr.get(middle) - target)
                if gap == 0:
                    return middle
                if gap < 0:
                    low = middle + 1
                else:
                    high = middle - 1
            return -1

        last = mountainArr.length() - 1
        peak, end = 0, last
        while peak < end:
            middle = (peak + end) // 2
            if mountainArr.get(middle) < mountainArr.get(middle + 1):
                peak = middle + 1
            else:
                end = middle
        found = search(peak, last, -1)
        return found if found != -1 else search(0, peak, 1)
