# verdict: time_limit
# hint: the same steps are counted again and again; remember each step's count

from __future__ import annotations


class Solution:
    def climbStairs(self, n: int) -> int:
        if n <= 1:
            return 1
        return self.climbStairs(n - 1) + self.climbStairs(n - 2)
