# verdict: wrong_answer
# hint: two Ls can have flat dominoes between them

from __future__ import annotations


class Solution:
    def numTilings(self, n: int) -> int:
        ways = [1, 1, 2]
        while len(ways) <= n:
            ways.append((ways[-1] + ways[-2] + 2 * ways[-3]) % 1_000_000_007)
        return ways[n]
