# verdict: wrong_answer
# hint: an amount of zero takes zero coins

from __future__ import annotations


class Solution:
    def coinChange(self, coins: list[int], amount: int) -> int:
        level, seen, used = {amount}, {amount}, 0
        while level:
            if 0 in level:
                return used or -1
            level = {left - coin for left in level for coin in coins if coin <= left} - seen
            seen |= level
            used += 1
        return -1
