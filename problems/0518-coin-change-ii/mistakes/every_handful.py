# verdict: time_limit
# hint: many choices leave the same amount and the same coins; count each such state once

from __future__ import annotations


class Solution:
    def change(self, amount: int, coins: list[int]) -> int:
        if not coins:
            return int(amount == 0)
        return sum(self.change(left, coins[1:]) for left in range(amount, -1, -coins[0]))
