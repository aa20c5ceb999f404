# verdict: runtime_error
# hint: with one step, the table has no entry for step 2

from __future__ import annotations


class Solution:
    def climbStairs(self, n: int) -> int:
        ways = [0] * (n + 1)
        ways[1], ways[2] = 1, 2
        for step in range(3, n + 1):
            ways[step] = ways[step - 1] + ways[step - 2]
        return ways[n]
