# verdict: wrong_answer
# hint: test both candidates before filling an empty place, or one value takes both

from __future__ import annotations


class Solution:
    def majorityElement(self, nums: list[int]) -> list[int]:
        first, second = 0, 1
        first_votes = second_votes = 0
        for value in nums:
            if value == first or first_votes == 0:
                first = value
                first_votes += 1
            elif value == second:
                second_votes += 1
            elif first_votes == 0:
                first, first_votes = value, 1
            elif second_votes == 0:
                second, second_votes = value, 1
            else:
                first_votes -= 1
                second_votes -= 1
        return [it for it in {first, second} if 3 * nums.count(it) > len(nums)]
