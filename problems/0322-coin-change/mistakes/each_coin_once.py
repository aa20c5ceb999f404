# verdict: wrong_answer
# hint: a value may be used any number of times

from __future__ import annotations


class Solution:
    def coinChange(self, coins: list[int], amount: int) -> int:
        fewest = [0] + [amount + 1] * amount
        for coin in coins:
            for total in range(amount, coin - 1, -1):
                fewest[total] = min(fewest[total], fewest[total - coin] + 1)
        return fewest[amount] if fewest[amount] <= amount else -1
