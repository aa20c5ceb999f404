"""Finds the fewest coins for every amount up to the target. O(n·amount)."""

from __future__ import annotations


class Solution:
    def coinChange(self, coins: list[int], amount: int) -> int:
        # No answer needs more than amount coins, so amount + 1 can stand for impossible.
        fewest = [0] + [amount + 1] * amount
        for total in range(1, amount + 1):
            for coin in coins:
                if coin <= total:
                    fewest[total] = min(fewest[total], fewest[total - coin] + 1)
        return fewest[amount] if fewest[amount] <= amount else -1
