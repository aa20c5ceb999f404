"""Compare each child with every other. O(n²)."""

from __future__ import annotations


class Solution:
    def kidsWithCandies(self, candies: list[int], extraCandies: int) -> list[bool]:
        answers = []
        for count in candies:
            answers.append(all(count + extraCandies >= other for other in candies))
        return answers
