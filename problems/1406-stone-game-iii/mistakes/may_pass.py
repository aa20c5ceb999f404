# verdict: wrong_answer
# hint: a player must take a stone, even at a loss

from __future__ import annotations


class Solution:
    def stoneGameIII(self, stoneValue: list[int]) -> str:
        n = len(stoneValue)
        lead = [0] * (n + 1)
        for start in reversed(range(n)):
            taken, options = 0, []
            for last in range(start, min(start + 3, n)):
                taken += stoneValue[last]
                options.append(taken - lead[last + 1])
            lead[start] = max(0, *options)
        return "Alice" if lead[0] > 0 else "Bob" if lead[0] < 0 else "Tie"
