"""Counts the cars that no car ahead holds up. O(n²)."""

from __future__ import annotations


class Solution:
    def carFleet(self, target: int, position: list[int], speed: list[int]) -> int:
        cars = [(target - start, pace) for start, pace in zip(position, speed)]
        return sum(
            not any([ahead < distance and ahead * pace >= distance * other for ahead, other in cars])
            for distance, pace in cars
        )
