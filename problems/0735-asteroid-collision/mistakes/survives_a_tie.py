# verdict: wrong_answer
# hint: two asteroids of one size are both destroyed

from __future__ import annotations


class Solution:
    def asteroidCollision(self, asteroids: list[int]) -> list[int]:
        escaped = []
        rightward = []
        for rock in asteroids:
            if rock > 0:
                rightward.append(rock)
                continue
            while rightward and rightward[-1] <= -rock:
                rightward.pop()
            if not rightward:
                escaped.append(rock)
            elif rightward[-1] == -rock:
                rightward.pop()
        return escaped + rightward
