# verdict: wrong_answer
# hint: the leftmost place that can be raised matters most

from __future__ import annotations


class Solution:
    def maximumSwap(self, num: int) -> int:
        digits = list(str(num))
        greatest, pair = len(digits) - 1, (0, 0)
        for at in reversed(range(len(digits))):
            if digits[at] > digits[greatest]:
                greatest = at
            elif digits[at] < digits[greatest] and pair == (0, 0):
                pair = (at, greatest)
        i, j = pair
        digits[i], digits[j] = digits[j], digits[i]
        return int("".join(digits))
