"""Settles one collision at a time. O(n²)."""

from __future__ import annotations


class Solution:
    def asteroidCollision(self, asteroids: list[int]) -> list[int]:
        while meetings := [at for at in range(len(asteroids) - 1) if asteroids[at] > 0 > asteroids[at + 1]]:
            at = meetings[-1]
            left, right = asteroids[at : at + 2]
            asteroids[at : at + 2] = [] if left == -right else [max(left, right, key=abs)]
        return asteroids
