# verdict: wrong_answer
# hint: equal counts can belong to any two values

from __future__ import annotations

from collections import Counter


class Solution:
    def uniqueOccurrences(self, arr: list[int]) -> bool:
        counts = list(Counter(arr).values())
        return all(a != b for a, b in zip(counts, counts[1:]))
