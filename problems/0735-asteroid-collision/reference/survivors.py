"""Lets each left-mover fight the top of a stack. O(n)."""

from __future__ import annotations


class Solution:
    def asteroidCollision(self, asteroids: list[int]) -> list[int]:
        survivors: list[int] = []
        for rock in asteroids:
            is_alive = True
            # Only a left-mover that follows a right-mover collides.
            while is_alive and rock < 0 and survivors and survivors[-1] > 0:
                top = survivors[-1]
                if top <= -rock:
                    survivors.pop()
                is_alive = top < -rock
            if is_alive:
                survivors.append(rock)
        return survivors
