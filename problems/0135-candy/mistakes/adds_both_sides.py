# verdict: wrong_answer
# hint: a peak needs the larger of its two sides, not both

from __future__ import annotations


class Solution:
    def candy(self, ratings: list[int]) -> int:
        def climbs(row: list[int]) -> list[int]:
            lengths = [1]
            for before, rating in zip(row, row[1:]):
                lengths.append(lengths[-1] + 1 if rating > before else 1)
            return lengths

        return sum(left + right - 1 for left, right in zip(climbs(ratings), reversed(climbs(ratings[::-1]))))
