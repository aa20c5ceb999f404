from __future__ import annotations


class Solution:
    def stoneGameIII(self, stoneValue: list[int]) -> str:
        total, scores = 0, [0, 0, 0]
        for value in reversed(stoneValue):
            total += value
            scores = [total - min(scores), *scores[:2]]
        return "Tie" if 2 * scores[0] == total else "Alice" if 2 * scores[0] > total else "Bob"
