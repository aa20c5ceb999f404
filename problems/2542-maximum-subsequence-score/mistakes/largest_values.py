# verdict: wrong_answer
# hint: a smaller sum can win with a larger minimum

from __future__ import annotations


class Solution:
    def maxScore(self, nums1: list[int], nums2: list[int], k: int) -> int:
        chosen = sorted(zip(nums1, nums2))[-k:]
        return sum(value for value, _ in chosen) * min(other for _, other in chosen)
