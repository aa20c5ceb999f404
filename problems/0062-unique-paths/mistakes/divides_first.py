# verdict: wrong_answer
# hint: dividing before multiplying throws away a remainder

from __future__ import annotations


class Solution:
    def uniquePaths(self, m: int, n: int) -> int:
        routes = 1
        for down in range(1, m):
            routes = routes // down * (n - 1 + down)
        return routes
