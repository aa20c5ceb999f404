# verdict: wrong_answer
# hint: a tie for the most counts

from __future__ import annotations


class Solution:
    def kidsWithCandies(self, candies: list[int], extraCandies: int) -> list[bool]:
        enough = max(candies) - extraCandies
        return [count > enough for count in candies]
