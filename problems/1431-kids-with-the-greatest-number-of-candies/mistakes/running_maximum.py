# verdict: wrong_answer
# hint: a child further on may have more

from __future__ import annotations

from itertools import accumulate


class Solution:
    def kidsWithCandies(self, candies: list[int], extraCandies: int) -> list[bool]:
        return [count + extraCandies >= most for count, most in zip(candies, accumulate(candies, max))]
