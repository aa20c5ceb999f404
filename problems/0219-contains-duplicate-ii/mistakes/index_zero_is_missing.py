# verdict: wrong_answer
# hint: a stored index of 0 is a real position

from __future__ import annotations


class Solution:
    def containsNearbyDuplicate(self, nums: list[int], k: int) -> bool:
        latest: dict[int, int] = {}
        for at, number in enumerate(nums):
            if latest.get(number) and at - latest[number] <= k:
                return True
            latest[number] = at
        return False
