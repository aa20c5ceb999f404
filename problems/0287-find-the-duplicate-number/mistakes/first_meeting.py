# verdict: wrong_answer
# hint: the pointers first meet somewhere on the cycle, not always at its entrance

from __future__ import annotations


class Solution:
    def findDuplicate(self, nums: list[int]) -> int:
        slow, fast = nums[0], nums[nums[0]]
        while slow != fast:
            slow, fast = nums[slow], nums[nums[fast]]
        return slow
