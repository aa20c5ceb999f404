# verdict: wrong_answer
# hint: the total must be a multiple of 4

from __future__ import annotations


class Solution:
    def makesquare(self, matchsticks: list[int]) -> bool:
        total = sum(matchsticks)
        if total < 4:
            return False
        length = (total + 3) // 4
        matchsticks.sort(reverse=True)
        sides = [0, 0, 0, 0]

        def place(i: int) -> bool:
            if i == len(matchsticks):
                return True
            stick = matchsticks[i]
            for side in range(4):
                if sides[side] + stick > length or sides[side] in sides[:side]:
                    continue
                sides[side] += stick
                if place(i + 1):
                    return True
                sides[side] -= stick
            return False

        return place(0)
