# verdict: wrong_answer
# hint: the total may be a square itself

from __future__ import annotations

from math import isqrt


class Solution:
    def numSquares(self, n: int) -> int:
        fewest = [0]
        for total in range(1, n + 1):
            fewest.append(1 + min([fewest[total - root * root] for root in range(1, max(1, isqrt(total - 1)) + 1)]))
        return fewest[n]
