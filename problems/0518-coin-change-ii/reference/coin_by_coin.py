"""Brings in one kind of coin at a time. O(n·amount)."""

from __future__ import annotations


class Solution:
    def change(self, amount: int, coins: list[int]) -> int:
        ways = [1] + [0] * amount
        # With the coins in the outer loop, each handful is built in only one order.
        for coin in coins:
            for total in range(coin, amount + 1):
                ways[total] += ways[total - coin]
        return ways[amount]
