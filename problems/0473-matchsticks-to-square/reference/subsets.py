from __future__ import annotations


class Solution:
    def makesquare(self, matchsticks: list[int]) -> bool:
        length, spare = divmod(sum(matchsticks), 4)
        reached = {} if spare else {0: 0}
        for _ in matchsticks:
            reached = {
                used | 1 << i: (filled + stick) % length
                for used, filled in reached.items()
                for i, stick in enumerate(matchsticks)
                if not used >> i & 1 and filled + stick <= length
            }
        return bool(reached)
