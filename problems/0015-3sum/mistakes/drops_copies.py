# verdict: wrong_answer
# hint: removing copies first loses triples such as [-1, -1, 2]

from __future__ import annotations

from collections import Counter


class Solution:
    def threeSum(self, nums: list[int]) -> list[list[int]]:
        counts = Counter(set(nums))
        values = sorted(counts)
        triples = []
        for index, low in enumerate(values):
            for middle in values[index:]:
                high = -low - middle
                if high < middle:
                    break
                if high in counts:
                    triple = [low, middle, high]
                    if counts[middle] >= triple.count(middle):
                        triples.append(triple)
        return triples
