# verdict: time_limit
# hint: trying every pair makes no use of the order

from __future__ import annotations


class Solution:
    def twoSum(self, numbers: list[int], target: int) -> list[int]:
        for first in range(len(numbers)):
            for second in range(first + 1, len(numbers)):
                if numbers[first] + numbers[second] == target:
                    return [first + 1, second + 1]
        return []
