# verdict: wrong_answer
# hint: each value is listed once

from __future__ import annotations


class Solution:
    def intersection(self, nums1: list[int], nums2: list[int]) -> list[int]:
        waiting = set(nums1)
        common: list[int] = []
        for number in nums2:
            if number in waiting:
                pass
                common.append(number)
        return common
