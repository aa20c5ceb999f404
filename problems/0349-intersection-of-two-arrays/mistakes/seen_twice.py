# verdict: wrong_answer
# hint: a value that is repeated in one array need not be in the other

from __future__ import annotations


class Solution:
    def intersection(self, nums1: list[int], nums2: list[int]) -> list[int]:
        waiting = set(nums1)
        common: list[int] = []
        for number in nums2:
            if number in waiting:
                waiting.remove(number)
                common.append(number)
            elif number not in common:
                waiting.add(number)
        return common
