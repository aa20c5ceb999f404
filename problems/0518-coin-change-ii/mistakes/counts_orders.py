# verdict: wrong_answer
# hint: 1 + 2 and 2 + 1 are the same way, so the coins belong in the outer loop

from __future__ import annotations


class Solution:
    def change(self, amount: int, coins: list[int]) -> int:
        ways = [1]
        for total in range(1, amount + 1):
            ways.append(min(sum(ways[total - coin] for coin in coins if coin <= total), 2**31 - 1))
        return ways[amount]
