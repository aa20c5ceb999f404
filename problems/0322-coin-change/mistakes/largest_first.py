# verdict: wrong_answer
# hint: the largest coin is not always part of the best answer

from __future__ import annotations


class Solution:
    def coinChange(self, coins: list[int], amount: int) -> int:
        used = 0
        for coin in sorted(coins, reverse=True):
            used += amount // coin
            amount %= coin
        return -1 if amount else used
