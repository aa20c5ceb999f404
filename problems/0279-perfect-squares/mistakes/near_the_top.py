# verdict: wrong_answer
# hint: the best square may be far below the largest

from __future__ import annotations

from math import isqrt


class Solution:
    def numSquares(self, n: int) -> int:
        fewest = [0]
        for total in range(1, n + 1):
            fewest.append(
                1 + min([fewest[total - root * root] for root in range(max(1, isqrt(total) - 2), isqrt(total) + 1)])
            )
        return fewest[n]
