# verdict: time_limit
# hint: the same terms are computed again and again; compute each once

from __future__ import annotations


class Solution:
    def tribonacci(self, n: int) -> int:
        return min(n, 1) if n < 3 else sum(self.tribonacci(n - back) for back in (1, 2, 3))
