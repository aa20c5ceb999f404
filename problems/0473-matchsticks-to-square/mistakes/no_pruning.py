# verdict: time_limit
# hint: trying all four sides for every stick is a billion attempts; stop when a side is too long

from __future__ import annotations


class Solution:
    def makesquare(self, matchsticks: list[int]) -> bool:
        def place(i: int, sides: list[int]) -> bool:
            if i == len(matchsticks):
                return len(set(sides)) == 1
            for side in range(4):
                longer = sides.copy()
                longer[side] += matchsticks[i]
                if place(i + 1, longer):
                    return True
            return False

        return place(0, [0, 0, 0, 0])
