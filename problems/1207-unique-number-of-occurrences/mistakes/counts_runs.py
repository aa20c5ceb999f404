# verdict: wrong_answer
# hint: copies of a value need not be next to each other

from __future__ import annotations

from itertools import groupby


class Solution:
    def uniqueOccurrences(self, arr: list[int]) -> bool:
        counts = sorted(len(list(run)) for _, run in groupby(arr))
        return all(a != b for a, b in zip(counts, counts[1:]))
