# verdict: wrong_answer
# hint: `k` limits the changes in the whole run, not those in each gap

from __future__ import annotations

from collections import defaultdict


class Solution:
    def characterReplacement(self, s: str, k: int) -> int:
        places = defaultdict(list)
        for index, letter in enumerate(s):
            places[letter].append(index)
        most = 0
        for indexes in places.values():
            first = 0
            for last, index in enumerate(indexes):
                if last and index - indexes[last - 1] - 1 > k:
                    first = last
                most = max(most, last - first + 1)
        return min(len(s), most + k)
