"""Tries every count of every coin. Exponential."""

from __future__ import annotations


class Solution:
    def coinChange(self, coins: list[int], amount: int) -> int:
        if not coins:
            return -1 if amount else 0
        totals = []
        for count in range(amount // coins[0] + 1):
            rest = self.coinChange(coins[1:], amount - count * coins[0])
            if rest >= 0:
                totals.append(count + rest)
        return min(totals, default=-1)
