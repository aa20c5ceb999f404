# verdict: wrong_answer
# hint: when the last balloon of a range bursts, its neighbours are the range's ends

from __future__ import annotations


class Solution:
    def maxCoins(self, nums: list[int]) -> int:
        row = [1, *nums, 1]
        best = [[0] * len(row) for _ in row]
        for width in range(2, len(row)):
            for left in range(len(row) - width):
                right = left + width
                from_left = best[left]
                from_left[right] = max(
                    [from_left[k] + best[k][right] + row[k - 1] * row[k] * row[k + 1] for k in range(left + 1, right)]
                )
        return best[0][-1]
