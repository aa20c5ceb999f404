"""Tries each coin, and solves what is left in the same way. Exponential."""

from __future__ import annotations


class Solution:
    def coinChange(self, coins: list[int], amount: int) -> int:
        if amount == 0:
            return 0
        rests = [self.coinChange(coins, amount - coin) for coin in coins if coin <= amount]
        return min((rest + 1 for rest in rests if rest >= 0), default=-1)
