# verdict: wrong_answer
# hint: the largest gain now may give the opponent more

from __future__ import annotations

from itertools import accumulate


class Solution:
    def stoneGameIII(self, stoneValue: list[int]) -> str:
        n = len(stoneValue)
        lead = [0] * (n + 1)
        for start in reversed(range(n)):
            taken, options = 0, []
            for last in range(start, min(start + 3, n)):
                taken += stoneValue[last]
                options.append(taken - lead[last + 1])
            sums = list(accumulate(stoneValue[start : start + 3]))
            lead[start] = options[sums.index(max(sums))]
        return "Alice" if lead[0] > 0 else "Bob" if lead[0] < 0 else "Tie"
