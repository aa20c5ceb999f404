from __future__ import annotations


class Solution:
    def mostBought(self, prices: list[int], money: int) -> int:
        bought = 0
        for price in sorted(prices):  # The cheapest item is always a safe choice.
            if price > money:
                break
            money -= price
            bought += 1
        return bought
