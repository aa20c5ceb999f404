# verdict: wrong_answer
# hint: each of the three places needs its own match

from __future__ import annotations


class Solution:
    def mergeTriplets(self, triplets: list[list[int]], target: list[int]) -> bool:
        x, y, z = target
        matched: list[int] = []
        for triplet in triplets:
            if triplet[0] <= x and triplet[1] <= y and triplet[2] <= z:
                matched.extend(place for place in range(3) if triplet[place] == target[place])
        return len(matched) >= 3
