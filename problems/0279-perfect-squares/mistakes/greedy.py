# verdict: wrong_answer
# hint: the largest square is not always the best

from __future__ import annotations

from math import isqrt


class Solution:
    def numSquares(self, n: int) -> int:
        fewest = [0]
        for total in range(1, n + 1):
            fewest.append(1 + min([fewest[total - root * root] for root in [isqrt(total)]]))
        return fewest[n]
