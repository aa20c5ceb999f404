# verdict: wrong_answer
# hint: the search for a partner can find the number's own position

from __future__ import annotations

from bisect import bisect_left


class Solution:
    def twoSum(self, numbers: list[int], target: int) -> list[int]:
        for index, number in enumerate(numbers):
            partner = bisect_left(numbers, target - number)
            if partner < len(numbers) and numbers[partner] == target - number:
                return [index + 1, partner + 1]
        return []
