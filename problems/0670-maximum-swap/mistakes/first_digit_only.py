# verdict: wrong_answer
# hint: a later digit may be the first that can be raised

from __future__ import annotations

from itertools import product


class Solution:
    def maximumSwap(self, num: int) -> int:
        digits, best = list(str(num)), num
        for i, j in product([0], range(len(digits))):
            swapped = digits.copy()
            swapped[i], swapped[j] = swapped[j], swapped[i]
            best = max(best, int("".join(swapped)))
        return best
