# verdict: time_limit
# hint: many routes pass through each cell; count from each cell once

from __future__ import annotations


class Solution:
    def uniquePaths(self, m: int, n: int) -> int:
        if m == 1 or n == 1:
            return 1
        return self.uniquePaths(m - 1, n) + self.uniquePaths(m, n - 1)
