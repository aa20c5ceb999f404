# verdict: wrong_answer
# hint: a common value may be at different indices

from __future__ import annotations


class Solution:
    def intersection(self, nums1: list[int], nums2: list[int]) -> list[int]:
        waiting = {a for a, b in zip(nums1, nums2) if a == b}
        common: list[int] = []
        for number in nums2:
            if number in waiting:
                waiting.remove(number)
                common.append(number)
        return common
