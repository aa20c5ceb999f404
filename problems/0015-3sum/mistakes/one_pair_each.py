# verdict: wrong_answer
# hint: one smallest number can belong to several triples

from __future__ import annotations

from collections import Counter


class Solution:
    def threeSum(self, nums: list[int]) -> list[list[int]]:
        counts = Counter(nums)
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
                        break
        return triples
