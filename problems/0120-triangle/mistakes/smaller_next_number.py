# verdict: wrong_answer
# hint: the smaller next number may lead somewhere expensive

from __future__ import annotations


class Solution:
    def minimumTotal(self, triangle: list[list[int]]) -> int:
        total, at = triangle[0][0], 0
        for row in triangle[1:]:
            at += row[at + 1] < row[at]
            total += row[at]
        return total
