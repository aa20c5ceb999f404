"""Place the longest sticks first, and skip equal sides. O(4^n)."""

from __future__ import annotations


class Solution:
    def makesquare(self, matchsticks: list[int]) -> bool:
        total = sum(matchsticks)
        if total % 4 != 0:
            return False
        length = total // 4
        matchsticks.sort(reverse=True)  # Long sticks fail soonest.
        sides = [0, 0, 0, 0]

        def place(i: int) -> bool:
            if i == len(matchsticks):
                return True
            stick = matchsticks[i]
            for side in range(4):
                if sides[side] + stick > length or sides[side] in sides[:side]:
                    continue  # It is too long, or an equal side has been tried.
                sides[side] += stick
                if place(i + 1):
                    return True
                sides[side] -= stick
            return False

        return place(0)
