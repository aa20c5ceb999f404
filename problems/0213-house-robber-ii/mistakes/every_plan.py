# verdict: time_limit
# hint: the same remaining houses are solved many times; remember each answer

from __future__ import annotations


class Solution:
    def rob(self, nums: list[int]) -> int:
        def best(house: int, first_robbed: bool) -> int:
            if house >= len(nums) or (first_robbed and house == len(nums) - 1):
                return 0
            return max(best(house + 1, first_robbed), nums[house] + best(house + 2, first_robbed or house == 0))

        return best(0, False)
