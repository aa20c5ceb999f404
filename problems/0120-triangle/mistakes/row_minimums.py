# verdict: wrong_answer
# hint: a row's smallest number may be out of reach

from __future__ import annotations


class Solution:
    def minimumTotal(self, triangle: list[list[int]]) -> int:
        return sum(map(min, triangle))
