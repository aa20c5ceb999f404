# verdict: wrong_answer
# hint: a coin may be used many times, so go through the amounts upwards

from __future__ import annotations


class Solution:
    def change(self, amount: int, coins: list[int]) -> int:
        ways = [0] * amount + [1]
        for coin in coins:
            for left in range(amount - coin + 1):
                ways[left] += ways[left + coin]
        return ways[0]
