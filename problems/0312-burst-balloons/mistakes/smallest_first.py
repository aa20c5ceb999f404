# verdict: wrong_answer
# hint: bursting the smallest balloon first is not always best

from __future__ import annotations

from math import prod


class Solution:
    def maxCoins(self, nums: list[int]) -> int:
        row, total = [1, *nums, 1], 0
        while len(row) > 2:
            at = row.index(min(row[1:-1]), 1)
            total += prod(row[at - 1 : at + 2])
            del row[at]
        return total
