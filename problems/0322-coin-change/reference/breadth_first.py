"""Finds the amounts left after one coin, after two, and so on. O(k · amount)."""

from __future__ import annotations


class Solution:
    def coinChange(self, coins: list[int], amount: int) -> int:
        level, seen, used = {amount}, {amount}, 0
        while level:
            if 0 in level:
                return used
            level = {left - coin for left in level for coin in coins if coin <= left} - seen
            seen |= level
            used += 1
        return -1
