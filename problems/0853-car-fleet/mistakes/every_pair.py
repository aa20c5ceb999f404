# verdict: time_limit
# hint: after sorting by position, only the latest arrival ahead matters

from __future__ import annotations


class Solution:
    def carFleet(self, target: int, position: list[int], speed: list[int]) -> int:
        cars = [(target - start, pace) for start, pace in zip(position, speed)]
        return sum(
            not any([ahead < distance and ahead * pace >= distance * other for ahead, other in cars])
            for distance, pace in cars
        )
