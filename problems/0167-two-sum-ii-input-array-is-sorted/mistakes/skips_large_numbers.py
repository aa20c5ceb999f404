# verdict: wrong_answer
# hint: a number above the target can still pair with a negative one

from __future__ import annotations


class Solution:
    def twoSum(self, numbers: list[int], target: int) -> list[int]:
        low, high = 0, len(numbers) - 1
        while low < high:
            total = numbers[low] + numbers[high]
            if total > target or numbers[high] > target:
                high -= 1
            elif total < target:
                low += 1
            else:
                break
        return [low + 1, high + 1]
