# verdict: time_limit
# hint: looking a number up in a list reads the whole list; a set answers at once

from __future__ import annotations


class Solution:
    def containsDuplicate(self, nums: list[int]) -> bool:
        seen = []
        for number in nums:
            if number in seen:
                return True
            seen.append(number)
        return False
