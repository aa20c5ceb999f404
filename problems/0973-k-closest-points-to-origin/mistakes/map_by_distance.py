# verdict: wrong_answer
# hint: different points can be equally far away

from __future__ import annotations


class Solution:
    def kClosest(self, points: list[list[int]], k: int) -> list[list[int]]:
        by_distance = {x * x + y * y: [x, y] for x, y in points}
        return [by_distance[distance] for distance in sorted(by_distance)[:k]]
