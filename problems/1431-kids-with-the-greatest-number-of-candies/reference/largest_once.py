"""Find the largest count once. O(n)."""

from __future__ import annotations


class Solution:
    def kidsWithCandies(self, candies: list[int], extraCandies: int) -> list[bool]:
        most = max(candies)
        answers = []
        for count in candies:
            answers.append(count + extraCandies >= most)  # A tie counts.
        return answers
