# verdict: wrong_answer
# hint: a path cannot move to a lower index

from __future__ import annotations


class Solution:
    def minimumTotal(self, triangle: list[list[int]]) -> int:
        best = triangle[0]
        for row in triangle[1:]:
            best = [number + min(best[max(0, at - 1) : at + 2]) for at, number in enumerate(row)]
        return min(best)
